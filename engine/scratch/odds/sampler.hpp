// The fast path of simulation, for small cards. A card is a mask for each symbol, its wins are looked up in a
// SubsetTable, and only how often each outcome came up is counted. Money is reckoned later, once for each outcome.
#pragma once

#include <cstdint>
#include <vector>

#include "scratch/odds/subsets.hpp"
#include "scratch/odds/totals.hpp"
#include "support/random.hpp"

namespace uncover::scratch {

class Sampler {
 public:
  /// Whether there are few enough symbols, and every outcome fits in a word.
  static bool suits(const Model& model, const SubsetTable& table);
  /// `model` outlives the sampler.
  Sampler(const Model& model, SubsetTable table, MissRule miss);

  /// May hold some of the cards back from `totals` until `flush`.
  void play(std::int64_t rounds, Random random, Totals& totals);
  void flush(Totals& totals);

 private:
  struct Slot {
    std::uint64_t outcome = 0;
    /// 0 for an empty slot.
    std::int64_t count = 0;
  };

  void add_wheel(const std::vector<Integer>& weights, const Integer& total);
  Slot& slot_for(std::uint64_t outcome);
  void make_room(Totals& totals);

  const Model& model_;
  SubsetTable table_;
  MissRule miss_;
  /// An outcome is a field for each win (the symbol's turn, then its verdict), and lowest the bonus's place in the
  /// list.
  int verdict_bits_;
  int win_bits_;
  int bonus_bits_;
  /// A wheel for each cell, then one for the bonus: where each choice's share of the draws ends.
  std::vector<std::vector<std::uint64_t>> ends_;
  /// For each wheel, the choice that each run of a draw's leading bits leads to.
  std::vector<std::uint8_t> guides_;
  /// A hash table with linear probing, at most half full.
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace uncover::scratch
