#include "solver/count/frontier.hpp"

#include <algorithm>
#include <utility>

namespace uncover::solver {

void Frontier::build(const Knowledge& knowledge, std::span<const Spot> clues) {
  for (const Spot spot : cells_) group_of_[spot] = 0;
  group_of_.resize(static_cast<std::size_t>(knowledge.spots()));
  split_groups(knowledge, clues);
  make_boxes();

  for (auto* list : {&order_, &region_clues_, &half_done_, &best_order_}) list->reserve(boxes_.size());
  order_.clear();
  region_starts_.assign(1, 0);
  boxes_to_place_.assign(clues_.size(), 0);
  placed_in_sweep_.assign(boxes_.size(), 0);
  sweeps_ = 0;
  for (const Box& box : boxes_) {
    if (box.region >= 0) continue;
    find_region(*box.clues.begin());
    order_region();
  }
}

void Frontier::split_groups(const Knowledge& knowledge, std::span<const Spot> clues) {
  constexpr std::size_t usual_groups_a_clue = 3;
  cells_.clear();
  cells_.reserve(usual_groups_a_clue * clues.size());
  groups_.reserve(usual_groups_a_clue * clues.size() + 1);
  groups_.assign(1, {});
  clues_.assign(clues.size(), {});
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    const Around unknown = knowledge.unknown_around(clues[clue]);
    clues_[clue].need = knowledge.need(clues[clue]);
    clues_[clue].cells = count(unknown);
    knowledge.for_each(clues[clue], unknown, [&](Spot spot) {
      const int old = group_of_[spot];
      if (old == 0) cells_.push_back(spot);
      if (groups_[groups_[old].child].clue != clue) {
        groups_[old].child = static_cast<int>(groups_.size());
        groups_.push_back({.parent = old, .clue = clue});
      }
      group_of_[spot] = groups_[old].child;
      --groups_[old].cells;
      ++groups_[group_of_[spot]].cells;
    });
  }
}

void Frontier::make_boxes() {
  boxes_.clear();
  boxes_.reserve(cells_.size());
  for (Group& group : groups_) {
    if (group.cells <= 0) continue;
    group.box = static_cast<int>(boxes_.size());
    Box& box = boxes_.emplace_back();
    box.cells = group.cells;
    for (const Group* link = &group; link->clue >= 0; link = &groups_[link->parent]) {
      box.clues.add(link->clue);
      clues_[link->clue].boxes.add(group.box);
    }
  }
}

/// Lists the region's clues breadth first, so that the last is at one of its far ends.
void Frontier::find_region(int first_clue) {
  region_clues_.assign(1, first_clue);
  boxes_to_place_[first_clue] = 1;
  for (std::size_t next = 0; next < region_clues_.size(); ++next) {
    for (const int box : clues_[region_clues_[next]].boxes) {
      if (boxes_[box].region >= 0) continue;
      boxes_[box].region = regions();
      for (const int clue : boxes_[box].clues) {
        if (std::exchange(boxes_to_place_[clue], 1) == 0) region_clues_.push_back(clue);
      }
    }
  }
}

/// Orders the region by always finishing the clue that is nearest to done. Returns an estimate of the counting work,
/// which about doubles with each clue that is half done.
double Frontier::sweep(int first_clue, std::vector<int>& order) {
  constexpr std::size_t widest_estimate = 60;
  for (const int clue : region_clues_) boxes_to_place_[clue] = clues_[clue].boxes.size();
  ++sweeps_;
  order.clear();
  double work = 0;
  half_done_.assign(1, first_clue);
  while (!half_done_.empty()) {
    const int nearest = *std::ranges::min_element(half_done_, {}, [&](int clue) { return boxes_to_place_[clue]; });
    for (const int box : clues_[nearest].boxes) {
      if (std::exchange(placed_in_sweep_[box], sweeps_) == sweeps_) continue;
      order.push_back(box);
      for (const int clue : boxes_[box].clues) {
        if (boxes_to_place_[clue]-- == clues_[clue].boxes.size() && clue != first_clue) half_done_.push_back(clue);
      }
    }
    std::erase_if(half_done_, [&](int clue) { return boxes_to_place_[clue] == 0; });
    work += static_cast<double>(std::uint64_t{1} << std::min(half_done_.size(), widest_estimate));
  }
  return work;
}

/// A tangled region is swept from several starts, for as long as that costs little beside counting it.
void Frontier::order_region() {
  constexpr int most_tries = 12;
  constexpr double work_worth_a_try = 40;
  const auto clues = static_cast<int>(region_clues_.size());
  double least_work = sweep(region_clues_.back(), best_order_);
  for (int tries = 0; tries < most_tries && least_work > work_worth_a_try * clues * (tries + 1); ++tries) {
    const double work = sweep(region_clues_[clues * (tries * 5 % most_tries) / most_tries], tried_order_);
    if (work >= least_work) continue;
    least_work = work;
    best_order_.swap(tried_order_);
  }
  order_.insert(order_.end(), best_order_.begin(), best_order_.end());
  region_starts_.push_back(static_cast<int>(order_.size()));
}

}  // namespace uncover::solver
