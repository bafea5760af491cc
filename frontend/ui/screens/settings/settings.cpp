#include "app/shelf/backups.hpp"
#include "app/text/validation.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/settings/skin_choice.hpp"

namespace uncover::ui {
namespace {

namespace setting = app::setting;

class SettingsScreen : public ScreenOf<app::PlainVisit<app::Page::settings>> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("Settings"), {}, measure::prose);
    draw_language(page.column);
    draw_looks(page.column);
    draw_feedback(page.column);
    draw_play(page.column);
    draw_aids(page.column);
    draw_speed(page.column);
    draw_data(page.column);
    draw_storage(page.column);
  }

 private:
  std::function<void(int)> setter(const app::Setting& which) {
    return [this, which](int value) { services.settings.set(which, value); };
  }

  void switch_for(Column& column, const app::Setting& which, const std::string& label, const std::string& detail) {
    on_off(ui, column, std::to_string(which.id), label, detail, services.settings.on(which), setter(which));
  }

  void slider_for(Column& column, const app::Setting& which, int step, const std::string& label,
                  const std::string& spoken, const std::string& shown) {
    Rect line = column.line(font::body);
    ui.painter().text(line.cut_right(ui.painter().text_width(shown, font::body), space::s), shown, font::body,
                      ui.theme().muted);
    ui.painter().fitted_text(line, label, font::strong, ui.theme().text);
    slider(ui, column.take(control_height),
           {std::to_string(which.id), label, spoken, which.least, which.most, step, services.settings.get(which),
            setter(which)});
  }

  void draw_language(Column& column) {
    Card card(ui, column, "language", tr("Language"));
    const auto choose = [this](int index) {
      services.language.choose(index > 0 ? &all_languages()[index - 1] : nullptr);
    };
    Choice languages{"language", tr("Language"), {tr("System")}, 0, choose};
    for (const Language& each : all_languages()) {
      if (&each == services.language.chosen()) languages.chosen = static_cast<int>(languages.options.size());
      languages.options.emplace_back(each.name);
    }
    choice_grid(ui, card.inside, languages, /*across=*/4);
  }

  void draw_looks(Column& column) {
    Card card(ui, column, "looks", tr("Looks"));
    skin_choice(ui, card.inside, setter(setting::skin));
    choice(ui, card.inside.take(control_height, space::m),
           {"theme",
            tr("Theme"),
            {tr("System"), tr("Light"), tr("Dark")},
            services.settings.get(setting::theme),
            setter(setting::theme)});
    switch_for(card.inside, setting::high_contrast, tr("High contrast"), tr("Also on when your system asks for it."));
    switch_for(card.inside, setting::reduced_motion, tr("Reduce motion"),
               tr("No animations. Also on when your system asks for it."));
    const int size = services.settings.get(setting::largest_cell);
    slider_for(card.inside, setting::largest_cell, 2, tr("Largest cell size"),
               tr_n("{count} pixel", "{count} pixels", size), tr("{count} px", {{"count", size}}));
  }

  void draw_feedback(Column& column) {
    Card card(ui, column, "feedback", tr("Sound and touch"));
    switch_for(card.inside, setting::sound, tr("Sound"), tr("Short, quiet sounds for your moves."));
    switch_for(card.inside, setting::haptics, tr("Vibration"), tr("On a device that can."));
  }

  void draw_aids(Column& column) {
    Card card(ui, column, "aids", tr("Aids"));
    switch_for(card.inside, setting::dim_done_numbers, tr("Dim finished numbers"),
               tr("Those with all their flags and nothing left to open."));
    switch_for(card.inside, setting::flag_obvious_mines, tr("Flag obvious mines"),
               tr("Those that one number proves. The game then counts as assisted."));
    switch_for(card.inside, setting::hide_clock, tr("Hide the clock"), tr("Your time shows when the game is over."));
  }

  void draw_play(Column& column) {
    Card card(ui, column, "play", tr_in("heading", "Play"));
    switch_for(card.inside, setting::first_click_opens, tr("First click opens an area"),
               tr("When off, it is only sure to be safe."));
    switch_for(card.inside, setting::left_click_chords, tr("Left click on a number chords"),
               tr("Both buttons, or the middle one, always do."));
    const int time = services.settings.get(setting::long_press_ms);
    slider_for(card.inside, setting::long_press_ms, 25, tr("Long press time"),
               tr_n("{count} millisecond", "{count} milliseconds", time), tr("{count} ms", {{"count", time}}));
  }

  void draw_speed(Column& column) {
    Card card(ui, column, "speed", tr("Speed play"));
    switch_for(card.inside, setting::live_counters, tr("Counters"),
               tr("Beside the board. Those that would give it away wait for the end."));
    switch_for(card.inside, setting::bare_mode, tr("Bare mode"),
               tr("No hints, odds, undo or flags set for you, so a run stays unassisted."));
    switch_for(card.inside, setting::clock_hundredths, tr("Clock in hundredths"), tr("It uses more power."));
    fields(ui, card.inside,
           {{.id = "player",
             .label = tr("Your name in exported replays"),
             .value = typed_name_.value_or(services.settings.text(setting::player_name)),
             .on_edit = [this](const std::string& typed) { rename_player(typed); },
             .error = name_error_,
             .placeholder = tr("Optional")}});
  }

  void rename_player(const std::string& typed) {
    typed_name_ = typed;
    // With no words for it, the error is that the name is blank, which it may be.
    const Result<std::string> name = app::check_name(typed, /*if_empty=*/"");
    name_error_ = name ? "" : name.error().message;
    if (name_error_.empty()) services.settings.set_text(setting::player_name, name.value_or(""));
  }

  void draw_data(Column& column) {
    Card card(ui, column, "backup", tr("Backup"));
    note(ui, card.inside,
         tr("Everything is kept on this device alone, and a browser may clear its storage. A backup is one file with "
            "your boards, games, cards, coins, settings and email. Restoring merges it with what is here."));
    button_rows(
        ui, card.inside,
        {{"backup", tr("Save a backup"), [this] { app::save_backup(services); }, icon::download, Emphasis::primary},
         file_button(services, tr("Restore a backup"))});
  }

  void draw_storage(Column& column) {
    Card card(ui, column, "storage", tr("Storage"));
    note(ui, card.inside, tr("See what takes the space, drop old games' moves, or bring back what you deleted."));
    button_rows(ui, card.inside, {link("storage", tr("Manage storage"), address_of(app::Page::storage), icon::bin)});
  }

  std::optional<std::string> typed_name_;
  std::string name_error_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Ui& ui, app::PlainVisit<app::Page::settings>& visit) {
  return std::make_unique<SettingsScreen>(ui, visit);
}

}  // namespace uncover::ui
