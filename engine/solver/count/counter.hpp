// Exact odds, by counting the arrangements of mines that fit what is known.
#pragma once

#include <utility>
#include <vector>

#include "solver/count/diagram.hpp"
#include "solver/count/wide.hpp"

namespace uncover::solver {

/// Keeps its memory between calls, so that repeated counting allocates nothing.
class Counter {
 public:
  /// Finds what all the clues prove without the mine count. `knowledge` has deduced from singles.
  Outcome survey(const Knowledge& knowledge);
  /// The same for some of the clues, none of which needs eight mines.
  Outcome survey(const Knowledge& knowledge, std::span<const Spot> clues);
  /// Brings in the mine count, after a survey that counted. Past the budget, the survey's results stand.
  Outcome weigh(const Knowledge& knowledge);
  /// Surveys all the clues and weighs them.
  Outcome count(const Knowledge& knowledge);

  /// For an unknown cell: 0 or 1 if and only if it is proved. After `weigh`, its chance of being a mine.
  double chance(Spot spot) const {
    const int box = frontier_.box_of(spot);
    return box == Frontier::no_box ? interior_chance_ : chances_[box];
  }
  bool is_certain(Spot spot) const { return chance(spot) == 0 || chance(spot) == 1; }
  /// Lists the unknown cells that are proved.
  std::span<const Fact> facts(const Knowledge& knowledge);
  /// Learns `facts`, and returns whether there were any.
  bool teach(Knowledge& knowledge);

  const Frontier& frontier() const { return frontier_; }
  const Diagram& diagram() const { return diagram_; }
  /// After `weigh`: the chance for the interior, which is the unknown cells that touch none of the clues.
  double interior_chance() const { return interior_chance_; }
  /// After `weigh`: the chance for each of the frontier's boxes.
  std::span<const double> box_chances() const { return chances_; }
  /// After `weigh`: how many arrangements fit.
  Wide arrangements() const { return arrangements_; }
  /// After `weigh`: whether the cell's region holds the same number of mines in all of its arrangements.
  bool has_fixed_count(Spot frontier_spot) const;
  /// After `weigh`, even one that finds no arrangement: the fewest and the most mines that the clues alone allow on the
  /// frontier.
  std::pair<int, int> frontier_mines() const;
  /// All the work done so far, in units of about one edge of a diagram.
  std::int64_t work() const { return work_; }

 private:
  /// Where a node's counts are kept: one for each number of mines that a path can have laid on reaching it.
  struct Range {
    int least = 0;
    int most = 0;
    int offset = 0;

    int size() const { return most - least + 1; }
  };
  template <typename Number>
  struct Tables {
    std::vector<Number> before, after, products, weights, mine_weights, safe_weights;
  };
  template <typename Number>
  class Weighing;

  std::span<const Spot> all_clues(const Knowledge& knowledge);
  Outcome build(const Knowledge& knowledge, std::span<const Spot> clues);
  void find_certainties();
  bool lay_out_ranges();

  Frontier frontier_;
  Diagram diagram_;
  std::vector<double> chances_;
  double interior_chance_ = 0;
  Wide arrangements_;
  std::int64_t work_ = 0;

  std::vector<Spot> clues_;
  std::vector<std::uint8_t> possibilities_;
  std::vector<Fact> facts_;
  std::vector<Range> ranges_;
  int table_size_ = 0;
  Tables<double> narrow_tables_;
  Tables<Wide> wide_tables_;
};

}  // namespace uncover::solver
