#include "scratch/odds/work.hpp"

#include <algorithm>

#include "scratch/pay/rule_kinds.hpp"

namespace uncover::scratch {

std::int64_t arithmetic_steps(int bits) {
  const std::int64_t words = bits / 64 + 1;
  return words == 1 ? 1 : 12 + words + words * words / 16;
}

std::int64_t rule_steps(const Model& model) {
  std::int64_t cells = 0;
  for (const Rule& rule : model.table.rules) {
    for (const Area& area : rule.areas) cells += std::ssize(area);
  }
  return 10 + std::ssize(model.table.rules) + cells / 2;
}

std::int64_t payout_steps(const Model& model, const Decimal& bet, int weight_bits) {
  const auto bits_of = [](const Decimal& number) { return number.units.bits() + 4 * number.scale; };
  int symbol_bits = 0;
  for (const Decimal& value : model.symbol_values) symbol_bits = std::max(symbol_bits, bits_of(value));
  const int product_bits = 4 * model.product_digits;
  const int bits = bits_of(bet) + (1 + std::max(1, model.most_bonuses())) * symbol_bits + product_bits + weight_bits;
  return 30 + 8 * arithmetic_steps(bits) + std::ssize(model.groups) * (4 + arithmetic_steps(product_bits) / 4);
}

std::int64_t round_steps(const Model& model, const Decimal& bet) {
  std::int64_t steps = 0;
  for (int cell = 0; cell < model.cells(); ++cell) {
    const int bits = model.weights_at(cell).total.bits();
    steps += 6 + (bits / 32) * 4 * arithmetic_steps(bits);
  }
  const std::int64_t symbols =
      std::min<std::int64_t>(std::ssize(model.playing_symbols), model.cells() + std::ssize(model.absent_winners));
  int fewest = model.cells();
  for (const Rule& rule : model.table.rules) fewest = std::min(fewest, meaning_of(rule).fewest_cells(rule));
  const std::int64_t wins = std::min<std::int64_t>(symbols, model.cells() / fewest + std::ssize(model.absent_winners));
  steps += 20 * std::ssize(model.drawing_rules) + std::ssize(model.luckiest_draws);
  return steps + symbols * rule_steps(model) + (wins + std::max(1, model.most_bonuses())) * payout_steps(model, bet, 0);
}

Integer ways_to_fill(const Model& model) {
  Integer ways = 1;
  for (int cell = 0; cell < model.cells(); ++cell) ways = ways * model.weights_at(cell).total;
  return ways;
}

Progress stage(const Progress& whole, double start, double end) {
  if (!whole) return {};
  return [&whole, start, end](double share) { return whole(start + share * (end - start)); };
}

bool Budget::spend(std::int64_t steps) {
  constexpr int reports = 200;
  spent_ += steps;
  if (spent_ > limit_ || cancelled_) return false;
  if (progress_ && spent_ >= next_report_) {
    next_report_ = spent_ + limit_ / reports;
    cancelled_ = !progress_(static_cast<double>(spent_) / static_cast<double>(limit_));
  }
  return !cancelled_;
}

}  // namespace uncover::scratch
