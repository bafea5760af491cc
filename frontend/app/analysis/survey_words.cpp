#include "app/analysis/survey_words.hpp"

#include "app/board/coach.hpp"
#include "app/text/words.hpp"
#include "solver/guess_wording.hpp"
#include "solver/wording.hpp"
#include "support/text.hpp"

namespace uncover::app {

std::string survey_title(const Survey& survey) {
  if (survey.contradiction) return tr("This position is impossible");
  if (!survey.odds.safe.empty())
    return tr_n("{count} cell is safe", "{count} cells are safe", std::ssize(survey.odds.safe));
  if (!survey.odds.exact) return tr("Too tangled to count");
  return survey.guess.comparison ? tr("Nothing is certain") : tr("The board is cleared");
}

std::string survey_text(const Survey& survey) {
  if (survey.contradiction) return solver::contradiction_text(*survey.contradiction, language());
  if (!survey.odds.exact)
    return tr("This position is too tangled to count exactly, so only cells that are certain are marked.");
  if (!survey.odds.safe.empty()) return tr("Open a safe cell in your game, then give its number here.");
  if (!survey.guess.comparison) return solver::hint_text({.reason = HintReason::all_open}, language());
  const GuessComparison& comparison = *survey.guess.comparison;
  return sentences({tr("Best guess: {cell}, with a risk of {risk}.",
                       {{"cell", cell_text(comparison.best.cell)}, {"risk", percent_text(comparison.best.risk)}}),
                    solver::comparison_text(comparison, language())});
}

std::string spoken_survey(const Survey& survey, std::optional<Cell> next) {
  if (next && !survey.odds.safe.empty()) return tr("Safe: {cells}.", {{"cells", cell_text(*next)}});
  return survey_text(survey);
}

std::string reveal_text(const Reveal& reveal) {
  if (reveal.wins) return tr("Wins the game");
  if (!reveal.safe.empty()) return tr_n("{count} more safe cell", "{count} more safe cells", std::ssize(reveal.safe));
  if (reveal.next_risk == 0) return tr("No more safe cells");
  return tr("Another guess, at {risk}", {{"risk", percent_text(reveal.next_risk)}});
}

std::string signs_text(const formats::Reading& reading) {
  std::string text;
  for (const auto& [sign, face] : reading.signs) {
    const char* sentence = face == Face::zero   ? tr_later("{sign} was read as an empty cell.")
                           : face == Face::flag ? tr_later("{sign} was read as a flag.")
                                                : tr_later("{sign} was read as a covered cell.");
    text = sentences({text, tr(sentence, {{"sign", sign == " " ? tr("A space") : in_quotes(sign)}})});
  }
  return text;
}

}  // namespace uncover::app
