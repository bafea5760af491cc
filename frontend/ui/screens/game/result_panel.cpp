#include "ui/screens/game/result_panel.hpp"

#include "app/core/words.hpp"
#include "solver/wording.hpp"

namespace uncover::ui {
namespace {

Panel win_panel(app::GameVisit& visit) {
  const records::GameSummary& summary = visit.recorder.record.summary;
  const auto copy_link = [&visit] {
    const records::GameData& record = visit.recorder.record;
    visit.services.exporter.copy_link(app::game_name(visit.services.library(), record), record.layout);
  };
  return {Tone::good,
          visit.outcome.is_best_time() ? tr("You won! A new best time") : tr("You won!"),
          app::figures_text(summary),
          summary.assisted ? tr("Assisted games set no best time.")
          : summary.paused ? tr("Paused games set no best time.")
                           : "",
          {icon_button("copy-link", tr("Copy link"), copy_link, icon::share)}};
}

Panel loss_panel(app::GameVisit& visit) {
  const std::optional<Review>& review = visit.outcome.loss();
  return {Tone::bad,
          dotted({tr("You hit a mine"), review ? app::verdict_name(review->verdict) : ""}),
          review ? solver::verdict_reason(*review, language()) : "",
          app::figures_text(visit.recorder.record.summary),
          {icon_button("undo", tr("Undo"), [&visit] { visit.undo(); }, icon::undo)}};
}

}  // namespace

Panel result_panel(const Ui& ui, app::GameVisit& visit) {
  const Game& game = *visit.runner.game();
  const Button review = link("review", tr("Review"), address_of(app::Page::review, visit.recorder.id), icon::search);
  const Button replay{
      .id = "export",
      .label = tr("Export replay"),
      .handler = [&visit, &game] { visit.services.exporter.export_replay(visit.recorder.record.layout, game.log()); },
      .icon = icon::download,
      .icon_only = ui.compact()};
  Panel panel = game.status() == Status::won ? win_panel(visit) : loss_panel(visit);
  panel.buttons.insert(panel.buttons.begin(),
                       {{"new-game", tr("New game"), [&visit] { visit.restart(); }, icon::restart, Emphasis::primary},
                        check_solvable_size(game.spec().size) ? review : replay});
  return panel;
}

}  // namespace uncover::ui
