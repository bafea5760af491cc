#pragma once

#include <algorithm>

namespace uncover::solver {

/// A count of arrangements: a double's precision with no limit on size. Sums and products of counts above zero are
/// never zero, so a zero means that there is no arrangement at all.
class Wide {
 public:
  Wide() = default;
  explicit Wide(double count) : mantissa_(count) {
    while (mantissa_ >= base) carry();
  }

  bool is_zero() const { return mantissa_ == 0; }
  /// The count is this times 2 to the power of `binary_exponent`.
  double mantissa() const { return mantissa_; }
  int binary_exponent() const { return 256 * exponent_; }

  Wide& operator+=(Wide other) {
    if (other.exponent_ > exponent_) std::swap(*this, other);
    if (other.exponent_ == exponent_) {
      mantissa_ += other.mantissa_;
    } else if (other.exponent_ + 1 == exponent_) {
      mantissa_ += other.mantissa_ / base;
    }
    if (mantissa_ >= base) carry();
    return *this;
  }

  friend Wide operator*(Wide a, Wide b) {
    a.exponent_ += b.exponent_;
    return a * b.mantissa_;
  }

  /// `factor` is 0, or between 2^-256 and 2^256.
  friend Wide operator*(Wide a, double factor) {
    a.mantissa_ *= factor;
    if (a.mantissa_ >= base) {
      a.carry();
    } else if (a.mantissa_ < 1) {
      if (a.is_zero() || a.exponent_ == 0) return Wide(a.mantissa_);
      a.mantissa_ *= base;
      --a.exponent_;
    }
    return a;
  }

  /// Rounds to zero or infinity when the quotient is out of a double's range.
  friend double operator/(Wide a, Wide b) {
    constexpr int out_of_range = 6;
    double quotient = a.mantissa_ / b.mantissa_;
    int steps = std::clamp(a.exponent_ - b.exponent_, -out_of_range, out_of_range);
    for (; steps > 0; --steps) quotient *= base;
    for (; steps < 0; ++steps) quotient /= base;
    return quotient;
  }

 private:
  static constexpr double base = 0x1p256;

  void carry() {
    mantissa_ /= base;
    ++exponent_;
  }

  /// Below `base`, and at least 1 if the exponent is above 0.
  double mantissa_ = 0;
  int exponent_ = 0;
};

}  // namespace uncover::solver
