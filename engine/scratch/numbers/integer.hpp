// Whole numbers of any size.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>

namespace uncover::scratch {

/// A machine word until that overflows, then Boost's cpp_int, which only integer.cpp has to compile.
class Integer {
 public:
  Integer(std::int64_t value = 0) : small_(value) {}

  bool is_zero() const { return !wide_ && small_ == 0; }
  /// The value, which must fit.
  std::int64_t small() const { return small_; }
  /// How many bits the magnitude takes.
  int bits() const;
  std::string text() const;

  Integer& operator+=(const Integer& other) {
    std::int64_t sum = 0;
    if (wide_ || other.wide_ || __builtin_add_overflow(small_, other.small_, &sum)) return *this = *this + other;
    small_ = sum;
    return *this;
  }
  /// Adds `left * right`: the inner step of the exact odds.
  void add_product(const Integer& left, const Integer& right) {
    std::int64_t product = 0;
    if (left.wide_ || right.wide_ || __builtin_mul_overflow(left.small_, right.small_, &product)) {
      *this += left * right;
    } else {
      *this += product;
    }
  }

  friend Integer operator+(const Integer& left, const Integer& right);
  friend Integer operator-(const Integer& left, const Integer& right);
  friend Integer operator*(const Integer& left, const Integer& right);
  /// Towards zero. `right` is above 0, as for `%`.
  friend Integer operator/(const Integer& left, const Integer& right);
  friend Integer operator%(const Integer& left, const Integer& right);
  friend std::strong_ordering operator<=>(const Integer& left, const Integer& right);
  friend bool operator==(const Integer& left, const Integer& right) { return std::is_eq(left <=> right); }

 private:
  struct Wide;

  std::int64_t small_ = 0;
  /// Set only for a value that does not fit in `small_`.
  std::shared_ptr<const Wide> wide_;
};

Integer power(Integer base, int exponent);
/// The ways to choose `count` of `from`.
Integer binomial(int from, int count);
/// Neither is negative.
Integer gcd(Integer left, Integer right);
/// The quotient as a double, however large its terms. `denominator` is above 0.
double ratio(const Integer& numerator, const Integer& denominator);

}  // namespace uncover::scratch
