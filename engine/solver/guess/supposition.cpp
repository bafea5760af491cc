#include "solver/guess/supposition.hpp"

#include <algorithm>

namespace uncover::solver {

Outcome Supposition::suppose(const Knowledge& knowledge, Spot spot, int mines) {
  knowledge_ = knowledge;
  knowledge_->open(spot, mines - knowledge.need(spot));
  knowledge_->deduce_from_singles();
  return counter_.count(*knowledge_);
}

Outcome Supposition::suppose(const Knowledge& knowledge, std::span<const Fact> facts) {
  knowledge_ = knowledge;
  for (const Fact fact : facts) knowledge_->learn(fact);
  knowledge_->deduce_from_singles();
  return counter_.count(*knowledge_);
}

std::array<double, 2> Supposition::least_risks() const {
  if (knowledge_->cleared() || knowledge_->safe_cells() > 0) return {0, 0};
  double least = 1;
  double second = 1;
  const auto note = [&](double chance, int cells) {
    for (int copy = 0; copy < std::min(cells, 2); ++copy) {
      second = std::min(second, std::max(least, chance));
      least = std::min(least, chance);
    }
  };
  const Frontier& frontier = counter_.frontier();
  for (std::size_t box = 0; box < frontier.boxes().size(); ++box) {
    note(counter_.box_chances()[box], frontier.boxes()[box].cells);
  }
  note(counter_.interior_chance(), knowledge_->unknown_cells() - static_cast<int>(frontier.cells().size()));
  return {least, second};
}

}  // namespace uncover::solver
