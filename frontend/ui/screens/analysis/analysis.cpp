#include <algorithm>

#include "app/analysis/survey_words.hpp"
#include "app/core/position_route.hpp"
#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/analysis/analysis_parts.hpp"
#include "ui/screens/analysis/position_picture.hpp"

namespace uncover::ui {
namespace {

class AnalysisScreen : public ScreenOf<app::AnalysisVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    PageLayout page(ui, services, visit.source().name.value_or(tr("Analyse")),
                    tr("Paste a screenshot or a grid, or type one."));
    TwoColumns columns(ui, page.column, page.column.width - measure::aside - 2 * space::xl);
    const app::Screenshot* screenshot = visit.screenshot();
    if (screenshot != nullptr && (!std::exchange(uploaded_, true) || !graphics.screenshot))
      upload_screenshot(ui, graphics, screenshot->cells);
    draw_form(columns.left());
    const bool shares_line = screenshot != nullptr && has_room_for_two(columns.left());
    draw_board(graphics, columns.left(), shares_line);
    keypad(ui, columns.left(), visit);
    draw_view_tools(columns.left());
    if (screenshot != nullptr) draw_screenshot(*graphics.screenshot, columns.right(), !shares_line);
    draw_doubts(columns.right());
    answer_card(ui, columns.right(), visit);
    cell_card(ui, columns.right(), visit);
    draw_tools(columns.left());
    draw_sources(columns.left());
    ui.frame.on_key = [this](const KeyEvent& event) { return visit.key(event); };
  }

 private:
  void draw_form(Column& column) {
    app::SpecForm& form = visit.form;
    const Handler resize = [this] { visit.size_typed(); };
    std::vector<Field> row{
        bound_field("width", tr("Width"), form.typed.width, resize, form.errors.width),
        bound_field("height", tr("Height"), form.typed.height, resize, form.errors.height),
        bound_field(
            "mines", tr("Mines"), form.typed.mines, [this] { visit.mines_typed(); }, form.errors.mines),
        bound_field("left", tr("Mines left"), form.left, [this] { visit.mines_left_typed(); }, form.left_error)};
    for (Field& field : row) {
      field.kind = "number";
      field.on_submit = [this] { ui.focus("board"); };
    }
    fields(ui, column, row);
  }

  bool has_room_for_two(const Column& column) const {
    constexpr float least_cell = 20;
    return column.part(0, 2, space::m).width >= least_cell * static_cast<float>(visit.position().spec.size.width);
  }

  /// Its height depends on the window and the size alone, so that no answer moves a cell from under the pointer.
  void draw_board(Graphics& graphics, Column& column, bool beside_screenshot) {
    constexpr float least_to_zoom_in = 5 * control_height;
    const int parts = beside_screenshot ? 2 : 1;
    const Size size = visit.position().spec.size;
    const float frame = 2 * ui.skin().frame_width();
    const float width = column.part(0, parts, space::m).width - frame;
    const float most = ui.view.height - measure::aside - (ui.compact() ? control_height : 0);
    const float cell = std::floor(std::min(width / static_cast<float>(size.width), main_control_height));
    const float height = std::clamp(cell * static_cast<float>(size.height) + frame + 1,
                                    cell < app::Camera::large_cell ? least_to_zoom_in : 0,
                                    std::max(most, least_to_zoom_in + control_height));
    const Rect line = column.take(height, space::m);
    visit.camera.set_largest_fitted(main_control_height);
    ui.frame.home_focus = analysis_board(ui, graphics, line.part(0, parts, space::m), visit);
    if (beside_screenshot)
      screenshot_view(ui, *graphics.screenshot, line.part(1, parts, space::m).inset(frame / 2), visit);
  }

  void draw_screenshot(const Texture& texture, Column& column, bool with_picture) {
    const Size size = visit.position().spec.size;
    const float height = column.width * static_cast<float>(size.height) / static_cast<float>(size.width);
    if (with_picture) screenshot_view(ui, texture, column.take(std::min(height, measure::aside), space::m), visit);
    screenshot_card(ui, texture, column, visit);
  }

  /// What had to be assumed about the source.
  void draw_doubts(Column& column) {
    const float top = column.y;
    const app::BoardFile& source = visit.source();
    if (const formats::Reading* reading = visit.reading()) {
      const bool several = source.readings.size() > 1;
      const bool also_layout = source.layout && !source.position;
      const std::string text =
          sentences({several ? tr("This grid can be read in more than one way.") : "", app::signs_text(*reading),
                     also_layout ? tr("It could also be a board that shows all its mines.") : "", source.warning});
      if (!text.empty()) callout(ui, column, text, several || also_layout ? Tone::warn : Tone::accent);
      Buttons buttons;
      if (several)
        buttons.push_back({"other-reading", tr("Read it another way"), [this] { visit.take_next_reading(); }});
      if (source.layout)
        buttons.push_back({"save", tr("Save as a board"), [this] { visit.save_layout(); }, icon::download});
      button_rows(ui, column, buttons);
    }
    if (const app::MineTotal total = visit.editor().total(); total != app::MineTotal::stated) {
      callout(
          ui, column,
          tr(total == app::MineTotal::standard
                 ? tr_later("No mine total was given, so the standard one for this size is assumed: {mines}.")
                 : tr_later("How many mines are there? No total was given, and the odds rest on a guess of {mines}."),
             {{"mines", visit.position().spec.mines}}),
          Tone::warn);
      button_rows(ui, column,
                  {{"set-total", tr("Set the mines"), [this] { ui.focus("mines"); }},
                   {"confirm-total", tr("That is right"), [this] { visit.confirm_total(); }}});
    }
    if (column.y > top) column.y += space::s;
  }

  void draw_view_tools(Column& column) {
    Buttons tools = zoom_buttons(visit.camera);
    tools.push_back({.id = "odds",
                     .label = tr("Odds"),
                     .handler = [this] { visit.odds_on = !visit.odds_on; },
                     .icon = icon::percent,
                     .pressed = visit.odds_on});
    tools.push_back({"clear", tr("Clear"), [this] { visit.clear(); }, icon::bin});
    button_rows(ui, column, fitted_to(ui, tools, column.width));
    column.y += space::xs;
  }

  void export_picture() {
    const Image image = picture_.of(visit.position());
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(image.pixels.data());
    visit.export_picture(image.width, image.height, {bytes, image.pixels.size() * sizeof(Colour)});
  }

  void draw_tools(Column& column) {
    picture_.prepare(ui, visit.position().spec.size);
    button_rows(ui, column,
                {{"copy-link", tr("Copy link"), [this] { visit.copy_link(); }, icon::share},
                 {"export", tr("Export .mine"), [this] { visit.export_text(); }, icon::download},
                 {"export-picture", tr("Export picture"), [this] { export_picture(); }, icon::download}});
    const bool by_touch = ui.attention.device == Device::touch || (!ui.attention.device && ui.compact());
    small_print(ui, column,
                visit.brush() ? tr("Choose a key, then press or drag on the board to paint with it.")
                : by_touch    ? tr("Tap a cell, then a key. A long press sets a flag.")
                              : tr("Point at a cell and type 0 to 8, F for a flag or C to cover it. N goes to the next "
                                      "safe cell, and U undoes."));
    column.y += space::m;
  }

  void draw_sources(Column& column) {
    Card card(ui, column, "sources", tr("Start from"));
    Column& inside = card.inside;
    note(ui, inside,
         tr("Paste or drop a screenshot, rows of digits with H or ? for covered cells and F for flags, a .mine file, a "
            "saved game of Simon Tatham's Mines, or a JSMinesweeper address."));
    Field text =
        bound_field("text", tr("Grid or address"), visit.text, [this] { visit.text_error.clear(); }, visit.text_error);
    text.lines = 3;
    text.placeholder = "01FH";
    fields(ui, inside, {text});
    button_rows(ui, inside,
                {{.id = "read",
                  .label = tr("Read the text"),
                  .handler = [this] { visit.read_text(); },
                  .disabled = visit.text.empty()},
                 file_button(services, tr("Open a file"))});
    small_print(ui, inside, tr("Or begin with an empty board:"));
    Buttons levels;
    for (const BoardSpec level : {beginner, intermediate, expert}) {
      const std::string address = app::route_of({level, {}}).fragment();
      levels.push_back(link(address, app::level_name(level), address));
    }
    button_rows(ui, inside, levels);
  }

  PositionPicture picture_;
  bool uploaded_ = false;
};

}  // namespace

std::unique_ptr<Screen> analysis_screen(Ui& ui, app::AnalysisVisit& visit) {
  return std::make_unique<AnalysisScreen>(ui, visit);
}

}  // namespace uncover::ui
