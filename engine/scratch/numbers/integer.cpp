#include "scratch/numbers/integer.hpp"

#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

namespace uncover::scratch {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct Integer::Wide {
  Big value;

  static Integer narrowed(Big value) {
    using Limits = std::numeric_limits<std::int64_t>;
    if (value >= Limits::min() && value <= Limits::max()) return value.convert_to<std::int64_t>();
    Integer result;
    result.wide_ = std::make_shared<const Wide>(Wide{std::move(value)});
    return result;
  }

  template <typename Operation>
  static auto apply(const Integer& left, const Integer& right, Operation operation) {
    const Big small_left = left.small_;
    const Big small_right = right.small_;
    return operation(left.wide_ ? left.wide_->value : small_left, right.wide_ ? right.wide_->value : small_right);
  }
};

Integer operator+(const Integer& left, const Integer& right) {
  std::int64_t sum = 0;
  if (!left.wide_ && !right.wide_ && !__builtin_add_overflow(left.small_, right.small_, &sum)) return sum;
  return Integer::Wide::narrowed(Integer::Wide::apply(left, right, std::plus{}));
}

Integer operator-(const Integer& left, const Integer& right) {
  std::int64_t rest = 0;
  if (!left.wide_ && !right.wide_ && !__builtin_sub_overflow(left.small_, right.small_, &rest)) return rest;
  return Integer::Wide::narrowed(Integer::Wide::apply(left, right, std::minus{}));
}

Integer operator*(const Integer& left, const Integer& right) {
  std::int64_t product = 0;
  if (!left.wide_ && !right.wide_ && !__builtin_mul_overflow(left.small_, right.small_, &product)) return product;
  return Integer::Wide::narrowed(Integer::Wide::apply(left, right, std::multiplies{}));
}

Integer operator/(const Integer& left, const Integer& right) {
  if (!left.wide_ && !right.wide_) return left.small_ / right.small_;
  return Integer::Wide::narrowed(Integer::Wide::apply(left, right, std::divides{}));
}

Integer operator%(const Integer& left, const Integer& right) { return left - left / right * right; }

std::strong_ordering operator<=>(const Integer& left, const Integer& right) {
  if (!left.wide_ && !right.wide_) return left.small_ <=> right.small_;
  return Integer::Wide::apply(left, right, [](const Big& one, const Big& other) { return one.compare(other); }) <=> 0;
}

int Integer::bits() const {
  if (wide_) return static_cast<int>(msb(abs(wide_->value))) + 1;
  const auto word = static_cast<std::uint64_t>(small_);
  return std::bit_width(small_ < 0 ? 0 - word : word);
}

// Boost's own conversion would bring streams and locales into the page.
std::string Integer::text() const {
  if (!wide_) return std::to_string(small_);
  if (*this < 0) return "-" + (0 - *this).text();
  constexpr std::size_t piece_digits = 18;
  const Integer piece_size = power(10, piece_digits);
  std::vector<std::int64_t> pieces;
  Integer rest = *this;
  while (rest.wide_) {
    const Integer higher = rest / piece_size;
    pieces.push_back((rest - higher * piece_size).small_);
    rest = higher;
  }
  std::string digits = std::to_string(rest.small_);
  for (; !pieces.empty(); pieces.pop_back()) {
    const std::string piece = std::to_string(pieces.back());
    digits.append(piece_digits - piece.size(), '0').append(piece);
  }
  return digits;
}

Integer power(Integer base, int exponent) {
  Integer result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * base;
    if (exponent > 1) base = base * base;
  }
  return result;
}

Integer binomial(int from, int count) {
  Integer ways = 1;
  for (int chosen = 0; chosen < count; ++chosen) ways = ways * (from - chosen) / (chosen + 1);
  return ways;
}

Integer gcd(Integer left, Integer right) {
  while (!right.is_zero()) left = std::exchange(right, left % right);
  return left;
}

double ratio(const Integer& numerator, const Integer& denominator) {
  if (numerator.is_zero()) return 0;
  constexpr int exact_bits = std::numeric_limits<double>::digits;
  if (numerator.bits() <= exact_bits && denominator.bits() <= exact_bits) {
    return static_cast<double>(numerator.small()) / static_cast<double>(denominator.small());
  }
  // Scaled so that the quotient has 61 or 62 bits. Its last bit records a remainder, so it rounds the right way.
  const int shift = 61 + denominator.bits() - numerator.bits();
  const Integer above = numerator * power(2, shift) * (numerator < 0 ? -1 : 1);
  const Integer below = denominator * power(2, -shift);
  const Integer quotient = above / below;
  const std::int64_t inexact = quotient * below == above ? 0 : 1;
  const double magnitude = std::ldexp(static_cast<double>(quotient.small() | inexact), -shift);
  return numerator < 0 ? -magnitude : magnitude;
}

}  // namespace uncover::scratch
