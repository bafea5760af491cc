#include "solver/count/diagram.hpp"

#include <algorithm>
#include <bit>

namespace uncover::solver {
namespace {

constexpr std::int64_t edge_budget = 1'000'000;
/// What a region may always use, so that a tangled one does not hide what the simple ones prove.
constexpr std::int64_t edges_a_box = 64;
constexpr std::uint64_t lowest_bit_of_each_field = 0x1249'2492'4924'9249;
constexpr std::uint64_t field_mask = 7;
constexpr std::size_t least_table_size = 64;

}  // namespace

struct Diagram::Layer {
  int box = 0;
  int cells = 0;
  Needs begun = 0;     ///< The needs of the clues that this box is the first to touch.
  Needs one_mine = 0;  ///< What a mine in this box takes off the needs.
  int clue_count = 0;
  std::array<ClueProgress, 8> clues;
};

Outcome Diagram::build(const Frontier& frontier) {
  constexpr std::size_t usual_edges_a_box = 8;
  needs_.clear();
  needs_.reserve(usual_edges_a_box * frontier.boxes().size());
  edges_.clear();
  edges_.reserve(usual_edges_a_box * frontier.boxes().size());
  regions_.clear();
  work_ = 0;
  progress_.assign(frontier.clues().size(), {});
  table_.assign(least_table_size, -1);

  Outcome outcome = Outcome::counted;
  for (int region = 0; region < frontier.regions() && outcome != Outcome::impossible; ++region) {
    const auto boxes = frontier.region(region);
    const std::size_t nodes_before = needs_.size();
    const std::size_t edges_before = edges_.size();
    const Outcome added = add_region(frontier, boxes, std::max(edge_budget, work_ + edges_a_box * std::ssize(boxes)));
    if (added == Outcome::counted) continue;
    outcome = added;
    needs_.resize(nodes_before);
    edges_.resize(edges_before);
    table_.assign(least_table_size, -1);
  }
  drop_dead_ends();
  return outcome;
}

Outcome Diagram::add_region(const Frontier& frontier, std::span<const int> boxes, std::int64_t work_limit) {
  const int source = nodes();
  needs_.push_back(0);
  free_fields_ = lowest_bit_of_each_field;
  int first_node = source;
  Layer layer;
  for (const int box : boxes) {
    layer.box = box;
    if (work_ > work_limit || !plan_layer(frontier, layer)) return Outcome::over_budget;
    const int next_first_node = nodes();
    add_layer(layer, first_node);
    first_node = next_first_node;
    if (first_node == nodes()) return Outcome::impossible;
  }
  regions_.push_back({source, first_node});
  return Outcome::counted;
}

/// Gives a field to each clue that begins here, and frees those of the clues that end. Fails if none is free.
bool Diagram::plan_layer(const Frontier& frontier, Layer& layer) {
  const Box& box = frontier.boxes()[layer.box];
  layer.cells = box.cells;
  layer.begun = layer.one_mine = 0;
  layer.clue_count = 0;
  Needs freed = 0;
  for (const int index : box.clues) {
    ClueProgress& clue = progress_[index];
    if (clue.shift < 0) {
      if (free_fields_ == 0) return false;
      clue = {std::countr_zero(free_fields_), frontier.clues()[index].cells};
      free_fields_ &= free_fields_ - 1;
      layer.begun |= static_cast<Needs>(frontier.clues()[index].need) << clue.shift;
    }
    clue.cells_left -= box.cells;
    layer.one_mine |= Needs{1} << clue.shift;
    freed |= static_cast<Needs>(clue.cells_left == 0) << clue.shift;
    layer.clues[layer.clue_count++] = clue;
  }
  free_fields_ |= freed;
  return true;
}

void Diagram::add_layer(const Layer& layer, int first_node) {
  const int end_node = nodes();
  const auto most_nodes = static_cast<std::size_t>(end_node - first_node) * static_cast<std::size_t>(layer.cells + 1);
  if (table_.size() < 2 * most_nodes) table_.assign(std::bit_ceil(2 * most_nodes), -1);

  const std::size_t edges_before = edges_.size();
  for (int node = first_node; node < end_node; ++node) {
    const Needs needs = needs_[node] | layer.begun;
    int least = 0;
    int most = layer.cells;
    for (int clue = 0; clue < layer.clue_count; ++clue) {
      const auto need = static_cast<int>((needs >> layer.clues[clue].shift) & field_mask);
      least = std::max(least, need - layer.clues[clue].cells_left);
      most = std::min(most, need);
    }
    for (int mines = least; mines <= most; ++mines) {
      const int next = node_for(needs - static_cast<Needs>(mines) * layer.one_mine, end_node);
      edges_.push_back({node, next, layer.box, mines});
    }
  }
  work_ += static_cast<std::int64_t>(edges_.size() - edges_before);
}

int Diagram::node_for(Needs needs, int first_node) {
  const std::size_t mask = table_.size() - 1;
  const int shift = std::countl_zero(std::uint64_t{mask});
  for (auto slot = static_cast<std::size_t>((needs * 0x9e3779b97f4a7c15) >> shift);; slot = (slot + 1) & mask) {
    int& node = table_[slot];
    if (node < first_node) {
      node = nodes();
      needs_.push_back(needs);
      return node;
    }
    if (needs_[node] == needs) return node;
  }
}

void Diagram::drop_dead_ends() {
  alive_.assign(needs_.size(), 0);
  for (const Region& region : regions_) alive_[region.sink] = 1;
  for (std::size_t index = edges_.size(); index-- > 0;) alive_[edges_[index].from] |= alive_[edges_[index].to];
  std::size_t kept = 0;
  for (const Edge edge : edges_) {
    edges_[kept] = edge;
    kept += alive_[edge.to];
  }
  edges_.resize(kept);
}

}  // namespace uncover::solver
