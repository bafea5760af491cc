#include "solver/wording.hpp"

#include <utility>

#include "solver/guess_wording.hpp"

namespace uncover::solver {
namespace {

std::string guess_text(const Hint& hint, const Catalogue& language) {
  const Place risk{"risk", percent(hint.best_guess->mine_probability, language)};
  const std::string advice =
      language.tr("Nothing is certain, so you have to guess. This cell is the best bet: its risk is {risk}.", {risk});
  return hint.comparison ? language.paragraph(advice, comparison_text(*hint.comparison, language)) : advice;
}

std::string forced_guess_text(const ReviewedMove& move, const Catalogue& language) {
  const Place risk{"risk", percent(move.taken->mine_probability, language)};
  const Place least{"least", percent(move.best->mine_probability, language)};
  const bool pocket = move.reason == MoveReason::sealed_pocket;
  if (risk.value == least.value) {
    return pocket
               ? language.tr(
                     "No later move could have settled this pocket, and at {risk} this cell's risk was as low as any.",
                     {risk})
               : language.tr("Nothing was certain, and at {risk} this cell's risk was as low as any.", {risk});
  }
  return language.paragraph(
      pocket ? language.tr("No later move could have settled this pocket.") : language.tr("Nothing was certain."),
      language.tr("This cell's risk was {risk}; the safest cell's was {least}.", {risk, least}));
}

std::string needless_guess_text(const ReviewedMove& move, const Catalogue& language) {
  const Place risk{"risk", percent(move.taken->mine_probability, language)};
  return move.cells_opened > 1
             ? language.tr("The risk here was {risk}, and a cell could be proved safe.", {risk})
             : language.tr("The risk here was {risk}, and another cell could be proved safe.", {risk});
}

std::string reason_text(const ReviewedMove& move, const Catalogue& language) {
  switch (move.reason) {
    case MoveReason::proved_safe: return language.tr("This cell could be proved safe.");
    case MoveReason::chord_proved_safe: return language.tr("Every cell this chord opened could be proved safe.");
    case MoveReason::first_click: return language.tr("The first click is always safe.");
    case MoveReason::proved_mine: return language.tr("This cell could be proved a mine.");
    case MoveReason::safe_cell_elsewhere: return needless_guess_text(move, language);
    case MoveReason::nothing_certain:
    case MoveReason::sealed_pocket: return forced_guess_text(move, language);
    case MoveReason::coin_flip: return language.tr("This was a 50/50 that no later move could have settled.");
    case MoveReason::too_tangled:
      return language.tr("This position was too tangled to tell whether the move was a guess.");
  }
  std::unreachable();
}

/// A message has one plural, so each count in the list is a message of its own.
std::string summary_text(const Review& review, const Catalogue& language) {
  std::vector<std::string> counts;
  if (review.forced_guesses > 0) {
    counts.push_back(language.tr_n("{count} forced guess", "{count} forced guesses", review.forced_guesses));
  }
  if (review.needless_guesses > 0) {
    counts.push_back(language.tr_n("{count} needless guess", "{count} needless guesses", review.needless_guesses));
  }
  if (review.unjudged_moves > 0) {
    counts.push_back(language.tr_n("{count} move too tangled to judge", "{count} moves too tangled to judge",
                                   review.unjudged_moves));
  }
  constexpr std::array won{tr_later("A clean win: you never guessed."), tr_later("You won, with {first}."),
                           tr_later("You won, with {first} and {second}."),
                           tr_later("You won, with {first}, {second} and {third}.")};
  constexpr std::array unfinished{tr_later("No guesses so far."), tr_later("So far, {first}."),
                                  tr_later("So far, {first} and {second}."),
                                  tr_later("So far, {first}, {second} and {third}.")};
  const char* sentence = (review.verdict == Verdict::won ? won : unfinished)[counts.size()];
  counts.resize(3);
  return language.tr(sentence, {{"first", counts[0]}, {"second", counts[1]}, {"third", counts[2]}});
}

}  // namespace

std::string hint_text(const Hint& hint, const Catalogue& language) {
  switch (hint.reason) {
    case HintReason::safe_cell: return language.tr("You don't have to guess: there is a safe cell.");
    case HintReason::wrong_flags:
      return language.tr_n("One of your flags is wrong: its cell is safe.", "{count} of your flags are on safe cells.",
                           std::ssize(hint.wrong_flags));
    case HintReason::guess: return guess_text(hint, language);
    case HintReason::coin_flip:
      return language.tr(
          "Nothing is certain. This cell is a 50/50 that no later move can settle, so you may as well guess it now.");
    case HintReason::too_tangled:
      return language.tr("This position is too tangled to work out in full, and nearby numbers prove no cell safe.");
    case HintReason::all_open: return language.tr("Every safe cell is open.");
  }
  std::unreachable();
}

std::string move_text(const ReviewedMove& move, const Catalogue& language) {
  if (move.mark != Mark::wrong_flag_chord) return reason_text(move, language);
  return language.paragraph(language.tr("This chord trusted a wrong flag, and opened a mine."),
                            reason_text(move, language));
}

std::string verdict_reason(const Review& review, const Catalogue& language) {
  const bool lost = !review.moves.empty() && review.moves.back().exploded;
  return lost ? move_text(review.moves.back(), language) : summary_text(review, language);
}

std::string review_text(const Review& review, const Catalogue& language) {
  std::string reason = verdict_reason(review, language);
  switch (review.verdict) {
    case Verdict::bad_luck: return language.paragraph(language.tr("Bad luck."), reason);
    case Verdict::poor_guess: return language.paragraph(language.tr("A poor guess."), reason);
    case Verdict::mistake: return language.paragraph(language.tr("A mistake."), reason);
    default: return reason;
  }
}

std::string pattern_title(Pattern pattern, const Catalogue& language) {
  const Place numbers{"numbers", name_of(pattern).substr(0, 3)};
  switch (pattern) {
    case Pattern::one_one_corner:
    case Pattern::one_two_corner: return language.tr("{numbers} round a corner", {numbers});
    case Pattern::one_one_hole:
    case Pattern::one_two_hole: return language.tr("{numbers} in a hole", {numbers});
    case Pattern::one_three_one:
    case Pattern::two_two_two: return language.tr("{numbers} corner", {{"numbers", name_of(pattern)}});
    case Pattern::chain: return language.tr("Chain");
    case Pattern::mine_count: return language.tr("Mine count");
    case Pattern::fifty_fifty: return language.tr("50/50");
    default: return std::string(name_of(pattern));
  }
}

std::string pattern_rule(Pattern pattern, const Catalogue& language) {
  switch (pattern) {
    case Pattern::one_two_one:
      return language.tr("In a 1-2-1, the mines face the 1s, and the cell that faces the 2 is safe.");
    case Pattern::one_two_two_one:
      return language.tr("In a 1-2-2-1, the mines face the 2s, and the cells that face the 1s are safe.");
    case Pattern::one_three_one:
      return language.tr("In a 1-3-1, the corner is a mine, and the cells beyond the 1s are safe.");
    case Pattern::two_two_two:
      return language.tr("In a 2-2-2, the corner is safe, and the cells beyond the outer 2s are mines.");
    default: return {};
  }
}

std::string percent(double chance, const Catalogue& language) {
  const auto rounded = static_cast<int>(chance * 200 + 1) / 2;
  if (rounded == 0 && chance > 0) return language.tr("under 1%");
  if (rounded == 100 && chance < 1) return language.tr("over 99%");
  return language.tr("{percent}%", {{"percent", rounded}});
}

}  // namespace uncover::solver
