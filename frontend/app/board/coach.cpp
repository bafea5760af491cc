#include "app/board/coach.hpp"

#include <algorithm>
#include <ranges>

#include "app/jobs/requests.hpp"
#include "app/jobs/teaching_requests.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"

namespace uncover::app {
namespace {

int first_news(const std::vector<Step>& steps, const Position& position) {
  const auto is_flagged = [&](Cell cell) { return position.faces[position.spec.size.index(cell)] == Face::flag; };
  const auto news = std::ranges::find_if(
      steps, [&](const Step& step) { return !step.safe.empty() || !std::ranges::all_of(step.mines, is_flagged); });
  return news == steps.end() ? 0 : static_cast<int>(news - steps.begin());
}

}  // namespace

std::string name_cells(const char* sentence, const std::vector<Cell>& cells) {
  constexpr int most_named = 8;
  if (cells.empty()) return {};
  std::string names;
  for (const Cell cell : cells | std::views::take(most_named)) names += (names.empty() ? "" : "; ") + cell_text(cell);
  if (const auto more = std::ssize(cells) - most_named; more > 0)
    names = tr_n("{cells}; and {count} more", "{cells}; and {count} more", more, {{"cells", names}});
  return tr(sentence, {{"cells", names}});
}

ProofWalk ProofWalk::from_news(std::vector<Step> steps, const Position& position) {
  const int news = app::first_news(steps, position);
  return {std::move(steps), news, news};
}

std::span<const Step> ProofWalk::concluded() const {
  if (steps.empty() || stage == HintStage::where) return {};
  return std::span(steps).first(at + (stage == HintStage::why && at_last_step() ? 0 : 1));
}

const std::vector<Cell>& ProofWalk::numbers() const {
  const Step* key = key_step(steps);
  const Step& meant = stage != HintStage::where ? steps[at] : key->kind == StepKind::one_number ? steps.back() : *key;
  return meant.pattern ? meant.shape : meant.uses;
}

std::optional<Cell> ProofWalk::subject() const {
  if (step() == nullptr) return std::nullopt;
  if (std::ssize(concluded()) <= at) return numbers().empty() ? std::nullopt : std::optional(numbers().front());
  return step()->safe.empty() ? step()->mines.front() : step()->safe.front();
}

std::string ProofWalk::spoken() const {
  const Step* now = step();
  if (now == nullptr) return {};
  const std::string looked_at = name_cells(tr_later("Numbers: {cells}."), numbers());
  if (stage == HintStage::where) return looked_at.empty() ? tr("Look at the number of mines left.") : looked_at;
  const bool told = std::ssize(concluded()) > at;
  return sentences(
      {tr("Step {step} of {steps}.", {{"step", at + 1}, {"steps", std::ssize(steps)}}),
       now->pattern ? tr("Pattern: {name}.", {{"name", solver::pattern_title(*now->pattern, language())}}) : "",
       solver::step_text(*now, language()), looked_at, told ? name_cells(tr_later("Mines: {cells}."), now->mines) : "",
       told ? name_cells(tr_later("Safe: {cells}."), now->safe) : ""});
}

std::string answer_title(const CellAnswer& answer) {
  switch (answer.certainty) {
    case Certainty::safe: return tr("This cell is safe");
    case Certainty::mine: return tr("This cell is a mine");
    case Certainty::uncertain: return tr("This cell's risk is {risk}", {{"risk", percent_text(answer.risk)}});
    case Certainty::too_tangled: break;
  }
  return tr("Too tangled to tell");
}

std::string risk_text(const CellAnswer& answer) {
  if (answer.certainty != Certainty::uncertain) return {};
  if (answer.pattern == Pattern::fifty_fifty) return tr("It is a 50/50 that no later move can settle.");
  if (answer.least_risk == 0) return tr("You don't have to guess: there is a safe cell.");
  const std::string least = percent_text(answer.least_risk);
  return least == percent_text(answer.risk) ? tr("No cell is safer.")
                                            : tr("The safest cell's risk is {risk}.", {{"risk", least}});
}

void Coach::ask_hint(Position position, std::function<void(Cell)> shown, HintStage first) {
  dismiss_hint();
  shown_ = std::move(shown);
  const HintRequest request{position};
  hint_job_.start(request, [this, first, position = std::move(position)](Result<Hint> answer) {
    if (!answer) return services_.notices.error(answer.error());
    proof_ = ProofWalk::from_news(answer->steps, position);
    // A wrong flag is a danger, and so is no riddle.
    proof_.stage = answer->reason == HintReason::safe_cell ? first : HintStage::answer;
    hint_ = std::move(*answer);
    present_hint();
  });
}

void Coach::start_asking() {
  dismiss_hint();
  asking_ = true;
  services_.notices.announce(tr("Choose a covered cell. It will not be opened."));
}

void Coach::ask_about(Position position, Cell cell) {
  start_asking();
  shown_ = {};
  if (is_number(position.faces[position.spec.size.index(cell)])) return;
  const QuestionRequest request{position, cell};
  hint_job_.start(request, [this, position = std::move(position)](Result<CellAnswer> answer) {
    if (!answer) return services_.notices.error(answer.error());
    proof_ = ProofWalk::from_news(answer->steps, position);
    answer_ = std::move(*answer);
    present_hint();
  });
}

void Coach::step_hint(int by) {
  const int next = std::max(proof_.at + by, 0);
  if (proof_.stage == HintStage::where) {
    proof_.stage = HintStage::why;
  } else if (next < std::ssize(proof_.steps)) {
    proof_.at = next;
  } else if (proof_.stage == HintStage::why) {
    return skip_to_answer();
  } else {
    return close_hint();
  }
  present_hint();
}

void Coach::skip_to_answer() {
  if (proof_.steps.empty()) return;
  proof_.at = static_cast<int>(proof_.steps.size()) - 1;
  proof_.stage = HintStage::answer;
  present_hint();
}

void Coach::present_hint() {
  const std::string summary = answer_ ? dotted({answer_title(*answer_), risk_text(*answer_)})
                                      : sentences({solver::hint_text(*hint_, language()),
                                                   name_cells(tr_later("Wrong flags: {cells}."), hint_->wrong_flags)});
  const std::string detail = hint_ && hint_->best_guess
                                 ? tr("Best guess: {cell}.", {{"cell", cell_text(hint_->best_guess->cell)}})
                                 : proof_.spoken();
  // On a number, a key would chord, and with a wrong flag that opens a mine.
  if (shown_ && subject() && (proof_.step() == nullptr || shows_as_safe(*subject()))) shown_(*subject());
  services_.notices.announce(sentences({proof_.at == proof_.first_news ? summary : "", detail}));
}

bool Coach::shows_as_safe(Cell cell) const {
  if (proof_.step() == nullptr) return std::ranges::count(marks_.safe, cell) > 0;
  return std::ranges::any_of(proof_.concluded(),
                             [&](const Step& step) { return std::ranges::binary_search(step.safe, cell); });
}

void Coach::flag_changed(Cell cell, bool flagged) {
  if (!hint_) return;
  std::erase(hint_->wrong_flags, cell);
  if (flagged && shows_as_safe(cell)) hint_->wrong_flags.push_back(cell);
}

void Coach::close_hint() {
  HintMarks kept = std::move(marks_);
  if (hint_ && hint_->best_guess) kept.guess = hint_->best_guess->cell;
  for (const Step& step : proof_.concluded()) {
    kept.safe.insert(kept.safe.end(), step.safe.begin(), step.safe.end());
    kept.mines.insert(kept.mines.end(), step.mines.begin(), step.mines.end());
  }
  dismiss_hint();
  marks_ = std::move(kept);
}

void Coach::cells_opened(const BoardTarget& board) {
  close_hint();
  // What was opened may have made another cell the better guess.
  marks_.guess.reset();
  std::erase_if(marks_.safe, [&](Cell cell) { return is_number(board.face(cell)); });
  if (marks_.safe.empty()) marks_.mines.clear();
}

void Coach::dismiss_hint() {
  marks_ = {};
  hint_job_.cancel();
  hint_.reset();
  answer_.reset();
  asking_ = false;
  proof_ = {};
  services_.host.redraw();
}

void Coach::show_odds(Position position) {
  // The old odds stay for a moment, so that the overlay does not blink at every move.
  constexpr double grace_ms = 80;
  odds_on_ = true;
  stale_odds_.start(grace_ms, [this] {
    odds_.reset();
    services_.host.redraw();
  });
  odds_job_.start(OddsRequest{std::move(position)}, [this](Result<Analysis> answer) {
    stale_odds_.stop();
    if (!answer) {
      hide_odds();
      return services_.notices.error(answer.error());
    }
    if (!answer->exact && (!odds_ || odds_->exact)) {
      services_.notices.show(
          {tr("This position is too tangled to count exactly, so only cells that are certain are marked.")});
    }
    odds_ = std::move(*answer);
  });
}

void Coach::hide_odds() {
  odds_job_.cancel();
  stale_odds_.stop();
  odds_on_ = false;
  odds_.reset();
  services_.host.redraw();
}

}  // namespace uncover::app
