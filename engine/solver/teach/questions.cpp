#include "solver/count/analysis.hpp"
#include "solver/guess/guesser.hpp"
#include "solver/guess/unavoidable.hpp"
#include "solver/prove/proof.hpp"
#include "support/random.hpp"
#include "uncover/teaching.hpp"

namespace uncover {
namespace {

constexpr std::int64_t arranging_budget = 20'000'000;

Result<solver::Knowledge> knowledge_about(const Position& position, Cell cell) {
  auto knowledge = solver::Knowledge::of(position, {});
  if (!knowledge) return knowledge;
  if (auto checked = check(position.spec.size, cell); !checked) return std::unexpected(checked.error());
  if (knowledge->state(knowledge->spot(cell)) == solver::State::open) return fail("That cell is open already.");
  return knowledge;
}

}  // namespace

Result<CellAnswer> ask_about(const Position& position, Cell cell) {
  using namespace solver;
  const auto given = knowledge_about(position, cell);
  if (!given) return std::unexpected(given.error());
  Knowledge settled = *given;
  Counter counter;
  const auto exact = settle(settled, counter);
  if (!exact) return std::unexpected(exact.error());

  const Spot spot = settled.spot(cell);
  CellAnswer answer{.cell = cell};
  if (settled.state(spot) != State::unknown) {
    const bool mine = settled.state(spot) == State::mine;
    answer.certainty = mine ? Certainty::mine : Certainty::safe;
    answer.risk = mine ? 1 : 0;
    answer.steps = prove(position, *given, std::array{spot});
    if (!answer.steps.empty()) answer.pattern = key_step(answer.steps)->pattern;
  } else if (*exact) {
    answer.risk = counter.chance(spot);
    if (is_coin_flip(settled, spot)) answer.pattern = Pattern::fifty_fifty;
  } else {
    answer.certainty = Certainty::too_tangled;
  }
  if (*exact && settled.unknown_cells() > 0 && !settled.take_safe()) {
    answer.least_risk = counter.chance(safest(settled, counter));
  }
  return answer;
}

Result<std::vector<Cell>> arrangement_with(const Position& position, Cell cell, bool mine) {
  using namespace solver;
  auto knowledge = knowledge_about(position, cell);
  if (!knowledge) return std::unexpected(knowledge.error());
  knowledge->learn({knowledge->spot(cell), mine});

  // Once all that is certain is known, any other cell can be either, so no choice has to be taken back.
  Counter counter;
  for (bool flags_first : {true, false}) {
    for (int index = 0; index < position.spec.size.cells(); ++index) {
      const Spot spot = knowledge->spot(position.spec.size.cell(index));
      const bool flagged = position.faces[index] == Face::flag;
      if (flagged != flags_first || knowledge->state(spot) != State::unknown) continue;
      const auto exact = settle(*knowledge, counter);
      if (!exact) return std::unexpected(exact.error());
      if (!*exact || counter.work() + std::int64_t{index} * knowledge->spots() / 16 > arranging_budget) {
        return fail("This position is too tangled to lay out its mines.");
      }
      // Spreads the mines that no number sees, instead of leaving them all for the last row.
      const bool due =
          flagged || static_cast<double>(mix(static_cast<std::uint64_t>(index)) % 1024) < 1024 * counter.chance(spot);
      if (knowledge->state(spot) == State::unknown) knowledge->learn({spot, due});
    }
  }
  if (auto fits = settle(*knowledge, counter); !fits) return std::unexpected(fits.error());
  std::vector<Cell> mines;
  knowledge->for_each_spot([&](Spot spot) {
    if (knowledge->state(spot) == State::mine) mines.push_back(knowledge->cell(spot));
  });
  return mines;
}

}  // namespace uncover
