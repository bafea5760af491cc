#include <fmt/format.h>

#include "app/storage/backups.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {
namespace {

namespace setting = app::setting;

class SettingsScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    PageLayout page(ui, "Settings", {}, 680);
    draw_looks(page.column);
    draw_play(page.column);
    draw_data(page.column);
  }

 private:
  std::function<void(int)> setter(const app::Setting& which) {
    return [this, which](int value) { app.settings.set(which, value); };
  }

  void switch_for(Column& column, const app::Setting& which, const std::string& label, const std::string& detail) {
    on_off(ui, column, label, detail, app.settings.on(which), setter(which));
  }

  void slider_for(Column& column, const app::Setting& which, int step, const std::string& label, std::string_view unit,
                  std::string_view symbol) {
    const int value = app.settings.get(which);
    Rect caption = column.take(24);
    ui.painter().text(caption.cut_right(80), fmt::format("{} {}", value, symbol), font::body, ui.theme().muted,
                      Align::right);
    ui.painter().text(caption, label, font::strong, ui.theme().text);
    slider(ui, column.take(control_height), label, fmt::format("{} {}", value, unit), {which.least, which.most, step},
           value, setter(which));
  }

  void draw_looks(Column& column) {
    Card card(ui, column, "Looks");
    choice(ui, card.inside.take(control_height, 12), "Theme", {"System", "Light", "Dark"},
           app.settings.get(setting::theme), setter(setting::theme));
    switch_for(card.inside, setting::high_contrast, "High contrast", "Also on when your system asks for it.");
    switch_for(card.inside, setting::reduced_motion, "Reduce motion",
               "No animations. Also on when your system asks for it.");
    slider_for(card.inside, setting::largest_cell, 2, "Largest cell size", "pixels", "px");
  }

  void draw_play(Column& column) {
    Card card(ui, column, "Play");
    switch_for(card.inside, setting::first_click_opens, "First click opens an area",
               "When off, it is only sure to be safe.");
    switch_for(card.inside, setting::left_click_chords, "Left click on a number chords",
               "Both buttons, or the middle one, always do.");
    slider_for(card.inside, setting::long_press_ms, 25, "Long press time", "milliseconds", "ms");
  }

  void draw_data(Column& column) {
    Card card(ui, column, "Backup");
    note(ui, card.inside,
         "Everything is kept on this device alone, and a browser may clear its storage. A backup is one file with your "
         "boards, games, cards, coins, settings and email. Restoring merges it with what is here.");
    button_row(ui, card.inside,
               {{"Save a backup", [this] { app::save_backup(app.services()); }, icon::download, Emphasis::primary},
                {"Restore a backup", [this] { pick_file(ui); }, icon::upload}});
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Ui& ui) { return std::make_unique<SettingsScreen>(ui); }

}  // namespace uncover::ui
