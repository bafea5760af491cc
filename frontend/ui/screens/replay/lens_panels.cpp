#include <algorithm>

#include "app/replay/replay_words.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {
namespace {

using app::ReviewVisit;

/// Says that the review is on its way, or why there is none.
Panel with_review_state(Panel panel, const app::GameStudy& study) {
  if (study.no_review()) {
    panel.small_print = sentences({tr("The moves are not judged."), worded(*study.no_review())});
  } else if (study.review() == nullptr) {
    panel.small_print = tr("Going through the game…");
    panel.progress = study.review_progress();
  }
  return panel;
}

Panel end_panel(ReviewVisit& visit) {
  const app::GameStudy& study = *visit.study();
  const records::SavedGame* own = visit.footage.own();
  const app::Route next = own != nullptr ? app::next_game_route(*own) : app::Route::to_new_game(*visit.spec());
  Panel panel{.title = app::game_title({.summary = {study.status, study.totals.time_ms}}),
              .small_print = own != nullptr ? app::figures_text(own->summary) : "",
              .buttons = {link("new-game", tr("New game"), next.fragment(), icon::play, Emphasis::primary)}};
  if (const Review* review = study.review()) {
    panel.tone = review->verdict == Verdict::won       ? Tone::good
                 : review->verdict == Verdict::mistake ? Tone::bad
                                                       : Tone::warn;
    panel.title = app::verdict_name(review->verdict);
    panel.text = solver::verdict_reason(*review, language());
  }
  return with_review_state(std::move(panel), study);
}

Panel moves_panel(ReviewVisit& visit) {
  if (const ReviewedMove* move = visit.upcoming()) return judged_move_panel(visit, *move);
  if (visit.place() == std::ssize(visit.study()->moves)) return end_panel(visit);
  Panel panel{.title = place_text(visit)};
  if (const replay::Click* click = visit.upcoming_click())
    panel.text = sentences({app::click_text(*click), app::waste_text(click->waste)});
  if (!visit.projector.playing()) panel.buttons = {try_again_button(visit)};
  return with_review_state(std::move(panel), *visit.study());
}

Buttons find_buttons(ReviewVisit& visit, std::string previous, std::string next) {
  return {icon_button(
              "previous-find", std::move(previous), [&visit] { visit.step_find(-1); }, icon::back),
          {"next-find", std::move(next), [&visit] { visit.step_find(1); }, icon::forward}};
}

Panel pauses_panel(ReviewVisit& visit) {
  const app::GameStudy& study = *visit.study();
  if (study.pauses.empty()) return {.title = tr("Longest pauses"), .text = tr("No time passed between clicks.")};
  std::int64_t total_ms = 0;
  for (const app::Pause& pause : study.pauses) total_ms += pause.length_ms;
  const double share = static_cast<double>(total_ms) / static_cast<double>(std::max(study.totals.time_ms, total_ms));
  const std::string in_all =
      tr_n("The longest pause took {time}, or {share} of the game.",
           "The {count} longest pauses took {time}, or {share} of the game.", std::ssize(study.pauses),
           {{"time", app::duration_text(total_ms)}, {"share", app::percent_text(share)}});
  Panel panel{.title = tr("Longest pauses"),
              .text = in_all,
              .buttons = find_buttons(visit, tr("Previous pause"), tr("Next pause"))};
  const std::optional<int> find = visit.find();
  if (!find) return panel;

  const Hint* hint = visit.pause_hint();
  const std::string sight = hint != nullptr ? app::sight_text(*hint) : "";
  panel.tone = Tone::accent;
  panel.title = dotted({tr("Pause {pause} of {pauses}", {{"pause", *find + 1}, {"pauses", std::ssize(study.pauses)}}),
                        app::duration_text(study.pauses[*find].length_ms),
                        hint != nullptr && hint->pattern ? solver::pattern_title(*hint->pattern, language()) : ""});
  panel.text = sight;
  add_proof(panel, visit);
  if (visit.proof().step() != nullptr) panel.text = sentences({sight, panel.text});
  panel.small_print = in_all;
  return panel;
}

Panel waste_panel(ReviewVisit& visit) {
  const std::vector<int>& wasted = visit.study()->wasted;
  if (wasted.empty()) return {Tone::good, tr("Wasted clicks"), tr("No click was wasted.")};
  std::map<replay::Waste, int> counts;
  for (const int click : wasted) ++counts[visit.playback().clicks()[click].waste];
  Panel panel{.title = tr("Wasted clicks"),
              .text = tr_n("{count} click of {clicks} did nothing towards the win.",
                           "{count} clicks of {clicks} did nothing towards the win.", std::ssize(wasted),
                           {{"clicks", visit.projector.clicks()}}),
              .buttons = find_buttons(visit, tr("Previous wasted click"), tr("Next wasted click"))};
  for (const auto& [waste, count] : counts) panel.figures.push_back({app::waste_name(waste), count_text(count)});
  if (const std::optional<int> find = visit.find()) {
    const replay::Waste waste = visit.upcoming_click()->waste;
    panel.tone = Tone::warn;
    panel.title = dotted(
        {tr("{place} of {count}", {{"place", *find + 1}, {"count", std::ssize(wasted)}}), app::waste_name(waste)});
    panel.small_print = std::exchange(panel.text, app::waste_text(waste));
  }
  return panel;
}

Entry progress_figure(std::string name, const app::Projector& board) {
  return {std::move(name),
          tr("{made}/{clicks} clicks, 3BV {solved}", {{"made", board.clicks_made()},
                                                      {"clicks", board.clicks()},
                                                      {"solved", board.playback()->counters().solved_bbbv}})};
}

Panel zini_panel(ReviewVisit& visit) {
  const app::ZiniLine& line = *visit.zini();
  const bool human = line.kind() == replay::Zini::human;
  Panel panel{.tone = Tone::accent, .title = human ? tr("Human ZiNi") : tr("ZiNi")};
  if (line.failure()) return {Tone::neutral, panel.title, worded(*line.failure())};
  panel.text = human ? tr("A short way to clear these mines that begins with every opening.")
                     : tr("A short way to clear these mines, for one who knows them.");
  panel.buttons = {
      {.id = "human",
       .label = tr("Human ZiNi"),
       .handler = [&visit, human] { visit.choose_zini(human ? replay::Zini::greedy : replay::Zini::human); },
       .pressed = human}};
  if (line.board.playback() != nullptr)
    panel.figures = {progress_figure(tr("This game"), visit.projector), progress_figure(panel.title, line.board)};
  return panel;
}

}  // namespace

Panel lens_panel(ReviewVisit& visit) {
  switch (visit.lens()) {
    case app::Lens::moves: return moves_panel(visit);
    case app::Lens::pauses: return pauses_panel(visit);
    case app::Lens::waste: return waste_panel(visit);
    case app::Lens::zini: return zini_panel(visit);
  }
  std::unreachable();
}

}  // namespace uncover::ui
