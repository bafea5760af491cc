// What is measured of a guess in order to judge it. weights.hpp says what each trait is worth.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "solver/guess/traps.hpp"

namespace uncover::solver {

/// Each trait counts only if the cell is safe, so it is multiplied by the chance of that, or of the number shown.
namespace trait {
enum Trait : std::uint8_t {
  // Seen at a glance.
  safe,
  excess_risk,  ///< Over the safest cell's.
  least_risk,
  excused_inside,
  excused_beside,
  in_interior,
  in_corner,
  on_edge,
  few_neighbours,
  three_neighbours,
  many_neighbours,
  interior_neighbours,
  clues,
  shows_least,
  shows_most,
  spread,  ///< Of the number that it shows.
  looks_dead,
  covers_clue,
  nearly_covers_clue,
  frees_a_cell,
  fills_a_clue,
  in_closed_region,
  in_fixed_region,
  // Counted for each number that it could show. A lead is a cell proved safe that is not dead.
  no_lead,
  one_lead,
  two_leads,
  lead_scarcity,
  next_risk,
  second_risk,
  next_risk_after_lead,
  next_promise,
  stalls,
  stalled_risk,
  leads_to_interior,
  interior_reached,
  cells_freed,
  mines_found,
  surprise,
  closed_regions_risk,
  open_regions_risk,
  fixed_regions_risk,
  doubt,
  dead_doubt,
  even_cells,
  frontier_cells,
  regions,
  count
};
inline constexpr int at_a_glance = no_lead;
}  // namespace trait

using Traits = std::array<double, trait::count>;

/// Keeps its memory between calls.
class Appraiser {
 public:
  /// The other calls are about this position. All three must outlive them. `counter` has weighed `knowledge`, and so
  /// has `traps`.
  void begin(const Knowledge& knowledge, const Counter& counter, const Traps& traps);

  /// Whether the cell and all around it are interior, and clear of traps.
  bool is_remote(Spot spot) const;
  /// The traits that are seen at a glance; the others are 0.
  Traits glance(Spot spot) const;
  /// All the traits. Empty for a dead cell, or past the counter's budget.
  std::optional<Traits> study(Spot spot);

  std::int64_t work() const { return next_.work(); }

 private:
  struct RegionState {
    double least_risk = 1;
    bool open = false;  ///< It touches the interior.
    bool fixed = false;
    bool has_lead = false;
  };

  Traits survey(const Knowledge& knowledge, const Counter& counter, std::vector<RegionState>& states) const;

  const Knowledge* knowledge_ = nullptr;
  const Counter* counter_ = nullptr;
  const Traps* traps_ = nullptr;
  /// The position's own, from which the changes are measured.
  Traits now_{};
  std::vector<RegionState> regions_;
  std::vector<RegionState> next_regions_;
  std::vector<std::uint8_t> near_frontier_;
  std::vector<Spot> safe_;
  Supposition next_;
};

/// Within 0.01, and the same on every machine, as std::log2 is not.
double rough_log2(double value);

}  // namespace uncover::solver
