#include "ui/screens/game/result_panel.hpp"

#include <cmath>

#include "app/game/sharing.hpp"
#include "app/text/words.hpp"
#include "records/query/measures.hpp"
#include "solver/wording.hpp"

namespace uncover::ui {
namespace {

std::string margin_text(const app::GameVisit& visit) {
  const records::GameSummary& summary = visit.recorder.record.summary;
  if (summary.assisted) return tr("Assisted games set no best time.");
  if (summary.paused) return tr("Paused games set no best time.");
  const std::optional<std::int64_t>& margin = visit.outcome.margin_ms();
  if (!margin) return {};
  const Place time{"time", app::duration_text(std::abs(*margin))};
  return *margin < 0   ? tr("{time} faster than your previous best.", {time})
         : *margin > 0 ? tr("{time} behind your best.", {time})
                       : tr("Level with your best.");
}

std::vector<Entry> win_figures(const app::GameVisit& visit) {
  const records::GameSummary& summary = visit.recorder.record.summary;
  std::vector<Entry> figures{{tr("Clicks"), count_text(summary.clicks)}};
  if (summary.bbbv > 0) {
    figures.insert(figures.begin(), {{tr("3BV"), count_text(summary.bbbv)},
                                     {tr("3BV/s"), app::decimal_text(records::bbbv_per_second(summary), 2)}});
    figures.push_back({tr("Efficiency"), app::share_text(records::efficiency(summary), 0)});
  }
  if (visit.outcome.needs_no_guess()) figures.push_back({tr("Logic"), app::grade_text(visit.outcome.grade()->hardest)});
  return figures;
}

/// Puts the link's time beside the player's, in place of the usual figures.
void compare(Panel& panel, const app::Claim& claim, std::int64_t time_ms) {
  const std::string caveat = claim.assisted && claim.paused ? tr("The claimed game had help and a pause.")
                             : claim.assisted               ? tr("The claimed game had help.")
                             : claim.paused                 ? tr("The claimed game was paused.")
                                                            : "";
  panel.small_print = sentences({caveat, panel.text});
  panel.text = app::comparison_text(claim, time_ms);
  panel.figures = {{tr("You"), std::exchange(panel.headline, {})},
                   {tr("Claimed in the link"), app::duration_text(claim.time_ms)}};
}

Button share_button(app::GameVisit& visit) {
  const auto share = [&visit] {
    app::share_result(visit.services, visit.recorder.record, visit.recorder.id, *visit.runner.game()->layout());
  };
  return icon_button("share", tr("Share"), share, icon::share);
}

Panel win_panel(app::GameVisit& visit) {
  const records::GameData& record = visit.recorder.record;
  Panel panel{.tone = Tone::good,
              .title = visit.outcome.is_best_time() ? tr("You won! A new best time") : tr("You won!"),
              .text = margin_text(visit),
              .buttons = {share_button(visit)},
              .headline = app::duration_text(record.summary.time_ms),
              .figures = win_figures(visit)};
  if (visit.claim) compare(panel, *visit.claim, record.summary.time_ms);
  if (const int streak = app::streak_made_by(visit.services, record, visit.recorder.id); streak > 0)
    panel.figures.push_back({tr("Streak"), count_text(streak)});
  return panel;
}

std::string pace_text(const records::GameData& lost) {
  const std::optional<double> pace_ms = value_of(records::Measure::pace, lost.layout.spec, lost.summary, nullptr);
  return pace_ms ? tr("on pace for {time}", {{"time", app::duration_text(std::llround(*pace_ms))}}) : "";
}

Panel loss_panel(app::GameVisit& visit) {
  const std::optional<Review>& review = visit.outcome.loss();
  const std::optional<Pattern> pattern = review ? review->moves.back().pattern : std::nullopt;
  Panel panel{Tone::bad,
              dotted({tr("You hit a mine"), review ? app::verdict_name(review->verdict) : "",
                      pattern ? solver::pattern_title(*pattern, language()) : ""}),
              review ? solver::verdict_reason(*review, language()) : "",
              dotted({app::figures_text(visit.recorder.record.summary), pace_text(visit.recorder.record)})};
  if (!visit.is_bare())
    panel.buttons.push_back(icon_button("undo", tr("Undo"), [&visit] { visit.undo(); }, icon::undo));
  return panel;
}

}  // namespace

Panel result_panel(const Ui& ui, app::GameVisit& visit) {
  const Game& game = *visit.runner.game();
  const Button review = link("review", tr("Review"), address_of(app::Page::review, visit.recorder.id), icon::search);
  Panel panel = game.status() == Status::won ? win_panel(visit) : loss_panel(visit);
  panel.buttons.insert(
      panel.buttons.begin(),
      {{"new-game", tr("New game"), [&visit] { visit.restart(); }, icon::play, Emphasis::primary}, review});
  if (const std::optional<Review>& loss = visit.outcome.loss(); loss && loss->verdict == Verdict::mistake) {
    panel.buttons.insert(panel.buttons.begin() + 1, practise_button(visit.recorder.id, loss->moves.back()));
    // A second line of buttons would hide more of the board.
    if (ui.compact()) panel.buttons[0].icon = panel.buttons[1].icon = std::nullopt;
    panel.buttons[2].icon_only = ui.compact();
  }
  // Everyone has the same daily board, so a loss on it is news too.
  if (game.status() == Status::lost && visit.recorder.record.mode == records::Mode::daily)
    panel.buttons.push_back(share_button(visit));
  // Anyone has its key. The button is for those who have asked for what speed players use.
  if (visit.is_bare() || visit.services.settings.on(app::setting::live_counters))
    panel.buttons.push_back(
        icon_button("again", tr("Same mines again"), [&visit] { visit.play_again(); }, icon::target));
  return panel;
}

}  // namespace uncover::ui
