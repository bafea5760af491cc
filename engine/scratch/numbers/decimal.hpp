// Exact decimals: what an Amount is while the engine computes with it.
#pragma once

#include <string_view>

#include "scratch/numbers/integer.hpp"
#include "uncover/scratch.hpp"

namespace uncover::scratch {

/// `units` / 10^`scale`, where `scale` is not negative.
struct Decimal {
  Integer units;
  int scale = 0;

  /// The units at a scale that is no smaller.
  Integer at_scale(int finer) const { return units * power(10, finer - scale); }
  /// Without its fraction.
  Integer whole() const { return units / power(10, scale); }
  double approximately() const { return ratio(units, power(10, scale)); }
  Amount amount() const;
};

Decimal operator+(const Decimal& left, const Decimal& right);
Decimal operator*(const Decimal& left, const Decimal& right);
std::strong_ordering compare(const Decimal& left, const Decimal& right);

/// Reads a number with at most `most_digits` on each side of the point, at the least scale that holds it.
/// The error begins with `what`.
Result<Decimal> parse_decimal(std::string_view what, std::string_view text, int most_digits);
Result<Decimal> read_bet(std::string_view text);

}  // namespace uncover::scratch
