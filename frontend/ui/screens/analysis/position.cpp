#include <algorithm>

#include "app/analysis/position_visit.hpp"
#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/stage.hpp"

namespace uncover::ui {
namespace {

class PositionScreen : public ScreenOf<app::PositionVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    const std::optional<Panel> hint = hint_panel(visit.coach, visit.camera);
    Stage stage(
        ui, services, visit.camera,
        {*visit.file.name, dotted({app::spec_text(visit.file.position->spec), odds_elsewhere(visit, visit.coach)}),
         hint, visit.coach.subject()});
    stage.draw_home_link();
    const Button save{"save", tr("Save as a board"), [this] { visit.save(); }, icon::download};
    if (visit.file.layout) button(ui, stage.bar.cut_right(std::min(stage.bar.width, button_width(ui, save))), save);
    ui.frame.home_focus = board_view(ui, graphics, stage.board, visit,
                                     {.label = tr("Position"), .fills_screen = true, .coach = &visit.coach});
    stage.draw_panel();
    ui.frame.on_key = [this](const KeyEvent& event) {
      if (event.key == 'h') visit.hint();
      if (event.key == 'o') visit.toggle_odds();
      return event.key == 'h' || event.key == 'o';
    };
    if (!hint) draw_tools(stage);
  }

 private:
  void draw_tools(Stage& stage) {
    Buttons tools = coach_buttons(ui, visit.coach, [this] { visit.hint(); }, [this] { visit.toggle_odds(); });
    std::ranges::move(zoom_buttons(visit.camera), std::back_inserter(tools));
    if (stage.sideways()) return button_rows(ui, stage.tools, tools);
    const Rect line = stage.tools.take(control_height);
    button_line(ui, ui.compact() ? line : line.centred(buttons_width(ui, tools), line.height), tools);
  }
};

}  // namespace

std::unique_ptr<Screen> position_screen(Ui& ui, app::PositionVisit& visit) {
  return std::make_unique<PositionScreen>(ui, visit);
}

}  // namespace uncover::ui
