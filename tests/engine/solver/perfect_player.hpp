#pragma once

#include <map>

#include "positions.hpp"

namespace uncover::test {

/// Perfect play by trying everything.
class PerfectPlayer {
 public:
  using Mines = BruteForce::Mines;

  explicit PerfectPlayer(const Position& position) : size_(position.spec.size), brute_(position) {}

  int wins() { return wins(brute_.all()); }
  int wins_after(Cell cell) { return wins_after(cell, brute_.all()); }
  /// Those of `fitting` in which the cell is safe, by the number that it shows.
  std::map<int, std::vector<Mines>> split(Cell cell, const std::vector<Mines>& fitting) const {
    std::map<int, std::vector<Mines>> by_number;
    for (const Mines mines : fitting) {
      if ((mines & brute_.bit(cell)) == 0) by_number[std::popcount(mines & brute_.around(cell))].push_back(mines);
    }
    return by_number;
  }

 private:
  int wins_after(Cell cell, const std::vector<Mines>& fitting) {
    int total = 0;
    for (const auto& [number, part] : split(cell, fitting)) total += wins(part);
    return total;
  }

  int wins(const std::vector<Mines>& fitting) {
    if (const auto known = known_.find(fitting); known != known_.end()) return known->second;
    int best = 1;
    for (int index = 0; index < size_.cells(); ++index) {
      const auto parts = split(size_.cell(index), fitting);
      if (parts.empty() || parts.begin()->second.size() == fitting.size()) continue;
      best = std::max(best, wins_after(size_.cell(index), fitting));
    }
    return known_[fitting] = best;
  }

  Size size_;
  BruteForce brute_;
  std::map<std::vector<Mines>, int> known_;
};

}  // namespace uncover::test
