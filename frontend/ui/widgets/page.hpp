// What screens have in common: the header, the title, word of storage trouble, the footer and the notice.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {

inline constexpr float header_height = 64;

/// A scrolling page. Put its content in `column` while this lives.
class PageLayout {
 public:
  PageLayout(Ui& ui, const std::string& title, const std::string& subtitle = {}, float most_width = 1120);
  PageLayout(const PageLayout&) = delete;
  PageLayout& operator=(const PageLayout&) = delete;
  ~PageLayout();

  Column column;

 private:
  Ui& ui_;
  std::optional<Ui::Group> main_;
};

/// Splits a column in two while this lives. Where there is no room for that, both are the column itself.
class TwoColumns {
 public:
  /// Equal halves, unless `left_width` is given.
  explicit TwoColumns(Column& whole, std::optional<float> left_width = {});
  TwoColumns(const TwoColumns&) = delete;
  TwoColumns& operator=(const TwoColumns&) = delete;
  ~TwoColumns();

  bool side_by_side() const { return whole_.width >= 860; }
  Column& left() { return side_by_side() ? left_ : whole_; }
  Column& right() { return side_by_side() ? right_ : whole_; }

 private:
  Column& whole_;
  Column left_;
  Column right_;
};

/// A page that only says why there is nothing to show, and leads home.
void problem_page(Ui& ui, const std::string& title, const std::string& problem);
void loading_page(Ui& ui, const std::string& title);

/// The column at the middle of the window.
Column centred_column(const Ui& ui, float top, float most_width);
void draw_header(Ui& ui);
/// Says so if changes are not being stored.
void draw_storage_warning(Ui& ui, Column& column);
/// "Saved", "Saving" or "Not saved".
std::string save_state(const Ui& ui);
void draw_notice(Ui& ui);

/// In the player's time zone.
std::string local_time(const Ui& ui, std::int64_t time);
/// Opens the platform's file picker, or says what to do without one.
void pick_file(Ui& ui);

}  // namespace uncover::ui
