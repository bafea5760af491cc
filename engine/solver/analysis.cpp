#include "solver/analysis.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace uncover {
namespace solver {

Result<bool> settle(Knowledge& knowledge, Counter& counter) {
  knowledge.deduce_from_pairs();
  const Outcome outcome = counter.count(knowledge);
  if (outcome != Outcome::impossible) counter.teach(knowledge);
  if (outcome == Outcome::impossible || knowledge.contradicted()) {
    return fail(fmt::format("This position is impossible: no arrangement of {} fits what it shows.",
                            counted(knowledge.spec().mines, "mine")));
  }
  return outcome == Outcome::counted;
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
  knowledge->for_each_spot([&](Spot spot) {
    const State state = knowledge->state(spot);
    *probability++ = state == State::unknown ? counter.chance(spot) : state == State::mine ? 1 : 0;
    if (state == State::safe) analysis.safe.push_back(knowledge->cell(spot));
    if (state == State::mine) analysis.mines.push_back(knowledge->cell(spot));
  });
  if (!analysis.exact) analysis.probabilities.clear();
  return analysis;
}

}  // namespace uncover
