#include "app/board/coach.hpp"

#include <algorithm>
#include <ranges>

#include "app/jobs/requests.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"

namespace uncover::app {
namespace {

/// `sentence` has the place {cells}.
std::string name_cells(const char* sentence, const std::vector<Cell>& cells) {
  constexpr int most_named = 8;
  if (cells.empty()) return {};
  std::string names;
  for (const Cell cell : cells | std::views::take(most_named)) names += (names.empty() ? "" : "; ") + cell_text(cell);
  if (const auto more = std::ssize(cells) - most_named; more > 0)
    names = tr_n("{cells}; and {count} more", "{cells}; and {count} more", more, {{"cells", names}});
  return tr(sentence, {{"cells", names}});
}

int first_news(const std::vector<Step>& steps, const Position& position) {
  const auto is_flagged = [&](Cell cell) { return position.faces[position.spec.size.index(cell)] == Face::flag; };
  const auto news = std::ranges::find_if(
      steps, [&](const Step& step) { return !step.safe.empty() || !std::ranges::all_of(step.mines, is_flagged); });
  return news == steps.end() ? 0 : static_cast<int>(news - steps.begin());
}

}  // namespace

std::optional<Cell> ProofWalk::subject() const {
  if (step() == nullptr) return std::nullopt;
  return step()->safe.empty() ? step()->mines.front() : step()->safe.front();
}

std::string ProofWalk::spoken() const {
  const Step* now = step();
  if (now == nullptr) return {};
  return sentences({tr("Step {step} of {steps}.", {{"step", at + 1}, {"steps", std::ssize(steps)}}),
                    solver::step_text(*now, language()), name_cells(tr_later("Numbers: {cells}."), now->uses),
                    name_cells(tr_later("Mines: {cells}."), now->mines),
                    name_cells(tr_later("Safe: {cells}."), now->safe)});
}

void Coach::ask_hint(Position position, std::function<void(Cell)> shown) {
  dismiss_hint();
  shown_ = std::move(shown);
  const HintRequest request{position};
  hint_job_.start(request, [this, position = std::move(position)](Result<Hint> answer) {
    if (!answer) return services_.notices.error(answer.error());
    const int news = first_news(answer->steps, position);
    proof_ = {answer->steps, news, news};
    hint_ = std::move(*answer);
    present_hint();
  });
}

void Coach::step_hint(int by) {
  const int next = std::max(proof_.at + by, 0);
  if (!hint_ || next >= std::ssize(proof_.steps)) return close_hint();
  proof_.at = next;
  present_hint();
}

void Coach::present_hint() {
  const std::string summary = sentences(
      {solver::hint_text(*hint_, language()), name_cells(tr_later("Wrong flags: {cells}."), hint_->wrong_flags)});
  const std::string sentence =
      sentences({proof_.at == proof_.first_news ? summary : "",
                 hint_->best_guess ? tr("Best guess: {cell}.", {{"cell", cell_text(hint_->best_guess->cell)}})
                                   : proof_.spoken()});
  const bool is_mine = proof_.step() != nullptr && proof_.step()->safe.empty();
  if (subject() && !is_mine && shown_) shown_(*subject());
  services_.notices.announce(sentence);
}

bool Coach::shows_as_safe(Cell cell) const {
  if (proof_.step() == nullptr) return std::ranges::count(marks_.safe, cell) > 0;
  return std::ranges::any_of(std::span(proof_.steps).first(proof_.at + 1),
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
  for (const Step& step : proof_.steps | std::views::take(proof_.at + 1)) {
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
