#include "solver/count/analysis.hpp"

#include <algorithm>

#include "support/errors.hpp"

namespace uncover {
namespace solver {

Result<bool> settle(Knowledge& knowledge, Counter& counter) {
  knowledge.deduce_from_pairs();
  const Outcome outcome = counter.count(knowledge);
  if (outcome != Outcome::impossible) counter.teach(knowledge);
  if (outcome == Outcome::impossible || knowledge.contradicted()) {
    return fail(ErrorCode::impossible_position, {knowledge.spec().mines});
  }
  return outcome == Outcome::counted;
}

Result<Settled> Settled::of(const Position& position, AnalysisOptions options) {
  auto knowledge = Knowledge::of(position, options, Knowledge::Obvious::known);
  if (!knowledge) return std::unexpected(knowledge.error());
  Settled settled{std::move(*knowledge)};
  const auto exact = settle(settled.knowledge, settled.counter);
  if (!exact) return std::unexpected(exact.error());
  settled.exact = *exact;
  return settled;
}

namespace {

/// A counter that has done more work than this is not worth the memory that it keeps.
constexpr std::int64_t most_work_of_a_kept_counter = 100'000;

Analysis analysis_of(Knowledge& knowledge, const Counter& counter, bool exact) {
  const auto [size, total] = knowledge.spec();
  Analysis analysis{.exact = exact, .probabilities = std::vector<double>(static_cast<std::size_t>(size.cells()))};
  std::array<double, std::to_underlying(State::open) + 1> chances{};
  chances[std::to_underlying(State::unknown)] = counter.interior_chance();
  chances[std::to_underlying(State::mine)] = 1;
  // Storing every cell and keeping only the mines avoids a branch that cannot be predicted.
  analysis.mines.resize(static_cast<std::size_t>(total - knowledge.mines_left()) + 1);
  Cell* next_mine = analysis.mines.data();
  double* probability = analysis.probabilities.data();
  for (int row = 0; row < size.height; ++row) {
    const Spot first = knowledge.spot({row, 0});
    for (int column = 0; column < size.width; ++column) {
      const State state = knowledge.state(first + column);
      *probability++ = chances[std::to_underlying(state)];
      *next_mine = {row, column};
      next_mine += state == State::mine ? 1 : 0;
    }
  }
  analysis.mines.pop_back();
  for (const Spot spot : counter.frontier().cells()) {
    if (knowledge.state(spot) != State::unknown) continue;
    analysis.probabilities[size.index(knowledge.cell(spot))] = counter.chance(spot);
  }
  analysis.safe.reserve(static_cast<std::size_t>(knowledge.safe_cells()));
  while (const auto spot = knowledge.take_safe()) analysis.safe.push_back(knowledge.cell(*spot));
  std::ranges::sort(analysis.safe);
  if (!exact) analysis.probabilities.clear();
  return analysis;
}

}  // namespace
}  // namespace solver

Result<Analysis> analyze(const Position& position, AnalysisOptions options) {
  using namespace solver;
  auto knowledge = Knowledge::of(position, options, Knowledge::Obvious::known);
  if (!knowledge) return std::unexpected(knowledge.error());
  // On a usual position, a new counter would spend a third of its time allocating.
  thread_local Counter counter;
  const std::int64_t work_before = counter.work();
  const auto exact = settle(*knowledge, counter);
  auto analysis = exact ? Result<Analysis>(analysis_of(*knowledge, counter, *exact)) : std::unexpected(exact.error());
  if (counter.work() - work_before > most_work_of_a_kept_counter) counter = Counter();
  return analysis;
}

}  // namespace uncover
