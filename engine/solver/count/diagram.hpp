// Every way to satisfy a frontier's clues, as a layered graph. A layer decides how many mines one box holds. A node
// stands for what the half-done clues still need, so arrangements that agree on that share the rest of their paths.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/count/frontier.hpp"

namespace uncover::solver {

enum class Outcome : std::uint8_t { counted, over_budget, impossible };

class Diagram {
 public:
  struct Edge {
    int from = 0;
    int to = 0;
    int box = 0;
    int mines = 0;
  };
  /// The paths from `source` to `sink` are the region's arrangements.
  struct Region {
    int source = 0;
    int sink = 0;
  };

  /// No clue may need eight mines. A region past the budget is left out, and the others are still built.
  Outcome build(const Frontier& frontier);

  int nodes() const { return static_cast<int>(needs_.size()); }
  /// Only those on a whole path, layer by layer.
  std::span<const Edge> edges() const { return edges_; }
  std::span<const Region> regions() const { return regions_; }
  /// The edges that the last `build` tried.
  std::int64_t work() const { return work_; }

 private:
  /// Three bits for each half-done clue.
  using Needs = std::uint64_t;
  struct Layer;
  struct ClueProgress {
    int shift = -1;
    int cells_left = 0;
  };

  Outcome add_region(const Frontier& frontier, std::span<const int> boxes, std::int64_t work_limit);
  bool plan_layer(const Frontier& frontier, Layer& layer);
  void add_layer(const Layer& layer, int first_node);
  int node_for(Needs needs, int first_node);
  void drop_dead_ends();

  std::vector<Needs> needs_;
  std::vector<Edge> edges_;
  std::vector<Region> regions_;
  std::int64_t work_ = 0;

  // Working memory, kept between calls.
  std::vector<ClueProgress> progress_;
  Needs free_fields_ = 0;
  /// An open-addressed table of the nodes in the layer being built. An entry from an earlier layer counts as empty.
  std::vector<int> table_;
  std::vector<std::uint8_t> alive_;
};

}  // namespace uncover::solver
