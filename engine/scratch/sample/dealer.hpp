// Draws cards in batches and reduces each to its outcome. A batch is kept cell by cell, a byte for each card, so one
// vector instruction counts a symbol or checks an area on sixteen cards. A card costs by its cells, whatever its size.
#pragma once

#include <span>

#include "scratch/sample/outcome.hpp"
#include "scratch/sample/wheel.hpp"

namespace uncover::scratch {

class Dealer {
 public:
  /// `model` outlives the dealer.
  Dealer(const Model& model, const OutcomeLayout& layout);

  /// The first word of each card's outcome, then the second of each, and so on.
  std::span<const std::uint64_t> deal(Random& random);

 private:
  void cover_cells(Random& random);
  void find_fillers();
  void encode(int turn);

  const Model& model_;
  OutcomeLayout layout_;
  /// One for each cell, or one for all if they are alike.
  std::vector<Wheel> cell_wheels_;
  Wheel count_wheel_;
  Wheel place_wheel_;
  /// One for each byte of an outcome after the codes.
  std::vector<Wheel> tail_wheels_;
  std::vector<Plane> cells_;
  /// The cells of each area of the `area_rules`, and the symbol that fills it, if any.
  std::vector<std::vector<int>> areas_;
  std::vector<Plane> fillers_;
  std::vector<Plane> outcome_bytes_;
  std::vector<std::uint64_t> outcomes_;
};

}  // namespace uncover::scratch
