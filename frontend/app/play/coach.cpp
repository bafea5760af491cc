#include "app/play/coach.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "app/play/words.hpp"

namespace uncover::app {
namespace {

std::string list_cells(std::string_view title, const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 8;
  if (cells.empty()) return {};
  std::string text = fmt::format(" {}: ", title);
  for (std::size_t i = 0; i < std::min(cells.size(), most_named); ++i)
    text += (i > 0 ? "; " : "") + cell_text(cells[i]);
  return text + (cells.size() > most_named ? fmt::format("; and {} more.", cells.size() - most_named) : ".");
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
  return fmt::format("Step {} of {}. {}{}{}{}", at + 1, steps.size(), now->text, list_cells("Numbers", now->uses),
                     list_cells("Mines", now->mines), list_cells("Safe", now->safe));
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
  if (!hint_ || next >= std::ssize(proof_.steps)) return dismiss_hint();
  proof_.at = next;
  present_hint();
}

void Coach::present_hint() {
  std::string sentence =
      proof_.at == proof_.first_news ? hint_->text + list_cells("Wrong flags", hint_->wrong_flags) + " " : "";
  sentence += hint_->best_guess ? fmt::format("Best guess: {}.", cell_text(hint_->best_guess->cell)) : proof_.spoken();
  const bool is_mine = proof_.step() != nullptr && proof_.step()->safe.empty();
  if (subject() && !is_mine && shown_) shown_(*subject());
  services_.notices.announce(sentence);
}

bool Coach::shows_as_safe(Cell cell) const {
  if (proof_.step() == nullptr) return false;
  return std::ranges::any_of(std::span(proof_.steps).first(proof_.at + 1),
                             [&](const Step& step) { return std::ranges::binary_search(step.safe, cell); });
}

void Coach::flag_changed(Cell cell, bool flagged) {
  if (!hint_) return;
  std::erase(hint_->wrong_flags, cell);
  if (flagged && shows_as_safe(cell)) hint_->wrong_flags.push_back(cell);
}

void Coach::dismiss_hint() {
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
          {"This position is too tangled to count exactly, so only cells that are certain are marked."});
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
