#include "scratch/sample/wheel.hpp"

#include <cstring>
#include <numeric>

namespace uncover::scratch {
namespace {

constexpr int draw_bits = 62;
/// With more, too many draws would need more than their leading bits.
constexpr std::size_t most_paired_choices = 12;
constexpr std::uint16_t unsettled = 0xff00;

}  // namespace

Wheel::Wheel(const std::vector<Integer>& weights) : by_pairs_(weights.size() <= most_paired_choices) {
  const std::vector<Integer> seconds = by_pairs_ ? weights : std::vector<Integer>{1};
  const Integer total = power(std::accumulate(weights.begin(), weights.end(), Integer{}), by_pairs_ ? 2 : 1);
  Integer running;
  for (std::size_t second = 0; second < seconds.size(); ++second) {
    for (std::size_t first = 0; first < weights.size(); ++first) {
      running.add_product(weights[first], seconds[second]);
      results_.push_back(static_cast<std::uint16_t>(second << 8 | first));
      ends_.push_back(static_cast<std::uint64_t>((running * (std::int64_t{1} << draw_bits) / total).small()));
    }
  }
  constexpr std::uint64_t run = std::uint64_t{1} << (draw_bits - guide_bits);
  std::uint16_t* entry = guide_.data();
  std::uint64_t start = 0;
  for (std::size_t result = 0; result < ends_.size(); ++result) {
    const std::uint64_t end = ends_[result];
    const std::uint16_t picks = results_[result];
    for (; start < end; start += run) *entry++ = start + run <= end ? picks : unsettled | result;
  }
}

template <int Cards>
void Wheel::spin_by(Plane& picks, Random& source) const {
  constexpr int draws_a_word = 4;
  constexpr int trailing_bits = draw_bits - guide_bits;
  static_assert(batch_cards % (Cards * draws_a_word) == 0);
  // A local copy stays in registers; the original would be read again after every store of a byte.
  Random random = source;
  const std::uint16_t* const guide = guide_.data();
  std::uint8_t* next = picks.bytes();
  for (const std::uint8_t* const end = next + batch_cards; next != end;) {
    const std::uint64_t word = random.next();
#pragma GCC unroll 4
    for (int draw = 0; draw < draws_a_word; ++draw) {
      const std::uint64_t leading = word >> 16 * draw & ((1 << guide_bits) - 1);
      std::uint16_t result = guide[leading];
      if (result >= unsettled) [[unlikely]] {
        const std::uint64_t whole = leading << trailing_bits | random.next() >> (64 - trailing_bits);
        std::size_t place = result - unsettled;
        while (ends_[place] <= whole) ++place;
        result = results_[place];
      }
      static_assert(std::endian::native == std::endian::little);
      std::memcpy(next, &result, Cards);
      next += Cards;
    }
  }
  source = random;
}

template void Wheel::spin_by<1>(Plane&, Random&) const;
template void Wheel::spin_by<2>(Plane&, Random&) const;

}  // namespace uncover::scratch
