#include "solver/guess_wording.hpp"

#include <utility>

#include "solver/wording.hpp"

namespace uncover::solver {
namespace {

/// A chance beside its rival: with a decimal, if whole percentages would hide the difference.
std::string percent_beside(double chance, double rival, const Catalogue& language) {
  std::string whole = percent(chance, language);
  const auto tenths = static_cast<int>(chance * 2000 + 1) / 2;
  if (whole != percent(rival, language) || tenths == 0 || tenths == 1000) return whole;
  return language.tr("{whole}.{tenth}%", {{"whole", tenths / 10}, {"tenth", tenths % 10}});
}

std::string safest_text(const Candidate& best, const Catalogue& language) {
  if (best.win) {
    return language.tr("No cell is safer than the best guess, which wins {win} of games with perfect play.",
                       {{"win", percent(*best.win, language)}});
  }
  return language.tr("No cell is safer than the best guess, which leads to a safe cell {progress} of the time.",
                     {{"progress", percent(best.progress, language)}});
}

std::string total_text(const Contradiction& found, const Catalogue& language) {
  const Place total{"total", found.shown};
  if (found.reason == ContradictionReason::too_few_mines) {
    return found.numbers.empty()
               ? language.tr_n("There is {count} flag, but the mine total is {total}.",
                               "There are {count} flags, but the mine total is {total}.", found.bound, {total})
               : language.tr_n("With these numbers the board needs at least {count} mine, but its total is {total}.",
                               "With these numbers the board needs at least {count} mines, but its total is {total}.",
                               found.bound, {total});
  }
  return found.numbers.empty()
             ? language.tr_n("Only {count} cell is covered, but the mine total is {total}.",
                             "Only {count} cells are covered, but the mine total is {total}.", found.bound, {total})
             : language.tr_n("With these numbers the board holds at most {count} mine, but its total is {total}.",
                             "With these numbers the board holds at most {count} mines, but its total is {total}.",
                             found.bound, {total});
}

}  // namespace

std::string comparison_text(const GuessComparison& comparison, const Catalogue& language) {
  const Candidate& best = comparison.best;
  const Candidate& safest = comparison.safest;
  const Place least{"least", percent_beside(safest.risk, best.risk, language)};
  const auto contrast = [&](const char* sentence, double of_best, double of_safest) {
    return language.tr(sentence, {least,
                                  {"best", percent_beside(of_best, of_safest, language)},
                                  {"safest", percent_beside(of_safest, of_best, language)}});
  };
  switch (comparison.reason) {
    case GuessReason::safest: return safest_text(best, language);
    case GuessReason::coin_flip:
      return language.tr("The best guess is a 50/50 that no later move can settle, so nothing is gained by waiting.");
    case GuessReason::wins_more:
      return contrast(tr_later("The safest cell's risk is {least}, but the best guess wins more games: {best} against "
                               "{safest}."),
                      *best.win, *safest.win);
    case GuessReason::safest_is_dead:
      return language.tr("The safest cell's risk is {least}, but it can show only one number, so it tells nothing.",
                         {least});
    case GuessReason::safer_next:
      return contrast(tr_later("The safest cell's risk is {least}, but the best guess more often survives the next "
                               "move too: {best} against {safest}."),
                      best.next_safety, safest.next_safety);
    case GuessReason::more_progress:
      return contrast(tr_later("The safest cell's risk is {least}, but the best guess more often leads to a safe "
                               "cell: {best} against {safest}."),
                      best.progress, safest.progress);
    case GuessReason::better_later:
      return language.tr("The safest cell's risk is {least}, but the best guess leaves less risk for later.", {least});
  }
  std::unreachable();
}

std::string explained_move_text(const ReviewedMove& move, const Catalogue& language) {
  std::string text = move_text(move, language);
  if (!move.comparison) return text;
  const Candidate& best = move.comparison->best;
  const std::string standing = best.cell == move.taken->cell
                                   ? language.tr("This was the best guess.")
                                   : language.tr("The best guess was another cell, with a risk of {risk}.",
                                                 {{"risk", percent(best.risk, language)}});
  return language.paragraph(language.paragraph(text, standing), comparison_text(*move.comparison, language));
}

std::string contradiction_text(const Contradiction& contradiction, const Catalogue& language) {
  const Place number{"number", contradiction.shown};
  switch (contradiction.reason) {
    case ContradictionReason::too_few_cells:
      if (contradiction.bound == 0) return language.tr("This {number} touches no covered cell.", {number});
      return language.tr_n("This {number} touches only {count} covered cell.",
                           "This {number} touches only {count} covered cells.", contradiction.bound, {number});
    case ContradictionReason::too_many_flags:
      return language.tr_n("This {number} touches {count} flag.", "This {number} touches {count} flags.",
                           contradiction.bound, {number});
    case ContradictionReason::numbers_disagree:
      return language.tr_n("No way of placing mines satisfies this number.",
                           "No way of placing mines satisfies these {count} numbers at once.",
                           std::ssize(contradiction.numbers));
    case ContradictionReason::too_few_mines:
    case ContradictionReason::too_many_mines: return total_text(contradiction, language);
    case ContradictionReason::wrong_total:
      return language.tr("No way of placing mines satisfies these numbers with a total of exactly {total}.",
                         {{"total", contradiction.shown}});
  }
  std::unreachable();
}

}  // namespace uncover::solver
