// Budgets count steps, never time, so a config gets the same method on every machine.
// A step is about one multiplication and addition of small Integers.
#pragma once

#include <cstdint>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

/// Multiplying and adding Integers of this many bits.
std::int64_t arithmetic_steps(int bits);
/// One call of `contenders`.
std::int64_t rule_steps(const Model& model);
/// Paying one win, or one bonus, at this bet, and counting it with a weight of `weight_bits`.
std::int64_t payout_steps(const Model& model, const Decimal& bet, int weight_bits);
/// Drawing one card and paying it, without the fast path.
std::int64_t round_steps(const Model& model, const Decimal& bet);
/// The number of equally likely ways to fill the cells, before the bonus.
Integer ways_to_fill(const Model& model);

/// Reports one stage of the work as the part of `whole` from `start` to `end`. `whole` outlives the result.
Progress stage(const Progress& whole, double start, double end);

class Budget {
 public:
  /// `progress` outlives the budget.
  Budget(std::int64_t steps, const Progress& progress) : limit_(steps), progress_(progress) {}

  bool affords(std::int64_t steps) const { return steps <= limit_ - spent_; }
  /// False once the steps have run out, or the work was cancelled.
  bool spend(std::int64_t steps);
  std::int64_t spent() const { return spent_; }
  bool cancelled() const { return cancelled_; }

 private:
  std::int64_t limit_;
  const Progress& progress_;
  std::int64_t spent_ = 0;
  std::int64_t next_report_ = 0;
  bool cancelled_ = false;
};

}  // namespace uncover::scratch
