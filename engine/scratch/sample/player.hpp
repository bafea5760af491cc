// Plays the chunks of one simulation.
#pragma once

#include "scratch/sample/dealer.hpp"
#include "scratch/sample/ledger.hpp"

namespace uncover::scratch {

/// The fast path. A few outcomes make up most cards, so each is counted in a slot and paid only when another takes it.
class Sampler {
 public:
  Sampler(const Model& model, const OutcomeLayout& layout, MissRule miss, std::int64_t rounds);

  /// May hold some of the cards back from `totals` until `flush`.
  void play(std::int64_t rounds, Random random, Totals& totals);
  void flush(Totals& totals);

 private:
  /// `Words` is `words_`, or 0 for any.
  template <std::size_t Words>
  void count(const std::uint64_t* outcomes, int cards, Totals& totals);
  void vacate(std::uint64_t* slot, Totals& totals);

  Dealer dealer_;
  Ledger ledger_;
  std::size_t words_;
  int slot_bits_;
  /// Each is a count of cards, and then their outcome.
  std::vector<std::uint64_t> slots_;
};

class Player {
 public:
  Player(Config config, const Decimal& bet, MissRule miss, std::int64_t rounds, std::uint64_t seed);

  std::int64_t chunks() const { return (rounds_ - 1) / chunk_rounds_ + 1; }
  void play(std::int64_t chunk);
  /// False if it was cancelled.
  bool play_all(const Progress& progress);
  /// Of all that has been played.
  Totals& totals();

  const Model& model() const { return Model::of(config_); }
  MissRule miss() const { return miss_; }

 private:
  /// Keeps alive the model that the other members refer to.
  Config config_;
  MissRule miss_;
  Totals totals_;
  std::int64_t rounds_;
  std::int64_t chunk_rounds_;
  std::uint64_t seed_;
  std::optional<Sampler> sampler_;
};

}  // namespace uncover::scratch
