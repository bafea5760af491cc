#include "solver/count/analysis.hpp"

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
  auto knowledge = Knowledge::of(position, options);
  if (!knowledge) return std::unexpected(knowledge.error());
  Settled settled{std::move(*knowledge)};
  const auto exact = settle(settled.knowledge, settled.counter);
  if (!exact) return std::unexpected(exact.error());
  settled.exact = *exact;
  return settled;
}

}  // namespace solver

Result<Analysis> analyze(const Position& position, AnalysisOptions options) {
  using namespace solver;
  auto knowledge = Knowledge::of(position, options);
  if (!knowledge) return std::unexpected(knowledge.error());
  Counter counter;
  const auto exact = settle(*knowledge, counter);
  if (!exact) return std::unexpected(exact.error());

  Analysis analysis{.exact = *exact, .probabilities = std::vector<double>(position.faces.size())};
  analysis.mines.reserve(static_cast<std::size_t>(position.spec.mines - knowledge->mines_left()));
  double* probability = analysis.probabilities.data();
  for (int row = 0; row < position.spec.size.height; ++row) {
    for (int column = 0; column < position.spec.size.width; ++column, ++probability) {
      const Spot spot = knowledge->spot({row, column});
      const State state = knowledge->state(spot);
      if (state == State::unknown) {
        *probability = counter.chance(spot);
      } else if (state == State::mine) {
        *probability = 1;
        analysis.mines.push_back({row, column});
      } else if (state == State::safe) {
        analysis.safe.push_back({row, column});
      }
    }
  }
  if (!analysis.exact) analysis.probabilities.clear();
  return analysis;
}

}  // namespace uncover
