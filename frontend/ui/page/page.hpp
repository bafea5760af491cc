// What screens have in common: the header, the title, word of storage trouble, the footer and the notice.
#pragma once

#include "ui/page/screen.hpp"

namespace uncover::ui {

inline constexpr float header_height = 64;
inline constexpr float thumb_bar_height = 56;

/// A scrolling page. Put its content in `column` while this lives.
class PageLayout {
 public:
  PageLayout(Ui& ui, app::Services services, const std::string& title, const std::string& subtitle = {},
             float most_width = measure::page);
  PageLayout(const PageLayout&) = delete;
  PageLayout& operator=(const PageLayout&) = delete;
  ~PageLayout();

  Column column;

 private:
  Ui& ui_;
  app::Services services_;
  std::optional<Ui::Group> main_;
};

/// A page that only says why there is nothing to show, and leads home.
void problem_page(Ui& ui, app::Services services, const app::Problem& problem);
void loading_page(Ui& ui, app::Services services, const std::string& title);

void draw_header(Ui& ui, app::Page here);
/// The navigation of a compact page, along the bottom of the window.
void draw_thumb_bar(Ui& ui, app::Page here);
void draw_notice(Ui& ui, app::Notices& notices);

/// "Saved", "Saving" or "Not saved".
std::string save_state(const app::Store& store);
/// Empty while changes are being stored.
std::string storage_warning(const app::Store& store);
/// In the player's time zone.
std::string local_time(app::Host& host, std::int64_t time);
/// Opens the platform's file picker, or says what to do without one.
Button file_button(app::Services services, std::string label);
/// A list of boards, in two columns where there is room.
void board_rows(Ui& ui, app::Services services, Column& column, const std::string& label,
                const std::vector<records::Id>& boards);

}  // namespace uncover::ui
