#include "solver/count/frontier.hpp"

#include <algorithm>
#include <utility>

namespace uncover::solver {

void Frontier::build(const Knowledge& knowledge, std::span<const Spot> clues) {
  for (const Spot spot : cells_) group_of_[spot] = 0;
  group_of_.resize(static_cast<std::size_t>(knowledge.spots()));
  split_groups(knowledge, clues);
  make_boxes();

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
  constexpr std::size_t most_cells_a_clue = 8;
  cells_.reset(most_cells_a_clue * clues.size());
  groups_.reset(most_cells_a_clue * clues.size() + 1);
  groups_.add({});
  clues_.assign(clues.size(), {});
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    const Around unknown = knowledge.unknown_around(clues[clue]);
    clues_[clue].need = knowledge.need(clues[clue]);
    clues_[clue].cells = count(unknown);
    knowledge.for_each(clues[clue], unknown, [&](Spot spot) {
      const int old = group_of_[spot];
      cells_.add_if(old == 0, spot);
      const bool splits = groups_[groups_[old].child].clue != clue;
      const int child = splits ? static_cast<int>(groups_.size()) : groups_[old].child;
      groups_.add_if(splits, {.parent = old, .clue = clue});
      group_of_[spot] = groups_[old].child = child;
      --groups_[old].cells;
      ++groups_[child].cells;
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
  region_clues_.reset(clues_.size());
  region_clues_.add(first_clue);
  boxes_to_place_[first_clue] = 1;
  for (std::size_t next = 0; next < region_clues_.size(); ++next) {
    for (const int box : clues_[region_clues_[next]].boxes) {
      if (boxes_[box].region >= 0) continue;
      boxes_[box].region = regions();
      for (const int clue : boxes_[box].clues) {
        region_clues_.add_if(std::exchange(boxes_to_place_[clue], 1) == 0, clue);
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
  half_done_.reset(region_clues_.size());
  half_done_.add(first_clue);
  while (!half_done_.empty()) {
    const int nearest = *std::ranges::min_element(half_done_, {}, [&](int clue) { return boxes_to_place_[clue]; });
    for (const int box : clues_[nearest].boxes) {
      if (std::exchange(placed_in_sweep_[box], sweeps_) == sweeps_) continue;
      order.push_back(box);
      for (const int clue : boxes_[box].clues) {
        const int untouched = clue == first_clue ? 0 : clues_[clue].boxes.size();
        half_done_.add_if(boxes_to_place_[clue]-- == untouched, clue);
      }
    }
    half_done_.keep([&](int clue) { return boxes_to_place_[clue] != 0; });
    work += static_cast<double>(std::uint64_t{1} << std::min(half_done_.size(), widest_estimate));
  }
  return work;
}

/// A tangled region is swept from several starts, for as long as that costs little beside counting it.
void Frontier::order_region() {
  constexpr int most_tries = 12;
  constexpr double work_worth_a_try = 40;
  const auto clues = static_cast<int>(region_clues_.size());
  double least_work = sweep(region_clues_[clues - 1], best_order_);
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
