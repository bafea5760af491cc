#include "app/play/words.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/board_view.hpp"
#include "ui/widgets/stage.hpp"

namespace uncover::ui {
namespace {

class PositionScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    if (!study_.position()) return problem_page(ui, "No position", "A position is not kept. Open its file again.");
    const BoardSpec spec = study_.position()->spec;
    const std::optional<Panel> hint = hint_panel(study_.coach, study_.camera);
    Stage stage(ui, {app.transfer.opened().name.value_or("Position"), app::spec_text(spec), spec.size, hint});
    button(ui, stage.bar.cut_left(control_height, 8),
           {.label = "Home", .icon = icon::back, .route = app::Route{}, .icon_only = true});
    if (app.transfer.opened().layout) {
      button(ui, stage.bar.cut_right(std::min(stage.bar.width, 170.0F)),
             {"Save as a board", [this] { app.transfer.save_opened(); }, icon::download});
    }
    const std::optional<Analysis>& odds = study_.coach.odds();
    const auto marks = [this](const auto&) { mark_hint(ui, study_, study_.coach); };
    ui.frame.home_focus = board_view(ui, stage.board, study_,
                                     {.label = "Position",
                                      .fills_screen = true,
                                      .subject = study_.coach.subject(),
                                      .odds = odds ? &*odds : nullptr,
                                      .marks = marks});
    stage.draw_panel();
    ui.frame.on_key = [this](const app::KeyEvent& event) {
      if (event.key == 'h') study_.hint();
      if (event.key == 'o') study_.toggle_odds();
      return event.key == 'h' || event.key == 'o';
    };
    if (hint) return;

    std::vector<Action> tools{hint_action(ui, study_.coach, [this] { study_.hint(); }),
                              {.label = "Odds",
                               .handler = [this] { study_.toggle_odds(); },
                               .icon = icon::percent,
                               .pressed = study_.coach.odds_on()}};
    for (Action& zoom : zoom_actions(study_.camera)) tools.push_back(std::move(zoom));
    stage.draw_tools(tools);
  }

 private:
  app::PositionStudy& study_ = app.study;
};

}  // namespace

std::unique_ptr<Screen> position_screen(Ui& ui) { return std::make_unique<PositionScreen>(ui); }

}  // namespace uncover::ui
