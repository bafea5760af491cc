// The one source of randomness. The standard distributions differ between libraries; this does not.
// Stored ids and the daily board rest on it, so what it returns never changes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace uncover {

/// The SplitMix64 finaliser: spreads similar inputs over all 64 bits.
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// The seed of the `index`th independent stream under `seed`.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  return mix(mix(seed) + (index + 1) * 0x9e3779b97f4a7c15);
}

/// xoshiro256++, by Blackman and Vigna.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed)
      : state_{derive_seed(seed, 0), derive_seed(seed, 1), derive_seed(seed, 2), derive_seed(seed, 3)} {}

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Exactly uniform in [0, bound), by Lemire's method. `bound` is above 0.
  constexpr std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      const std::uint64_t product = (next() >> 32) * bound;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= bound || low >= (0U - bound) % bound) return static_cast<std::uint32_t>(product >> 32);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_;
};

}  // namespace uncover
