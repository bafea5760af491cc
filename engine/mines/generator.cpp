// Uniform placement in two steps: scatter mines independently at about the right density, 64 cells at a time, then
// add or remove random ones until the count is exact. Neither step prefers any free cell to another, so every set of
// that many mines is equally likely.
#include "mines/generator.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "support/random.hpp"

namespace uncover {
namespace {

constexpr int density_bits = 8;

class Bitmap {
 public:
  explicit Bitmap(int bits) : words_((static_cast<std::size_t>(bits) + 63) / 64), bits_(bits) {}

  bool test(int index) const { return ((words_[index / 64] >> (index % 64)) & 1) != 0; }
  void flip(int index) { words_[index / 64] ^= std::uint64_t{1} << (index % 64); }
  void clear(std::span<const int> indices) {
    for (const int index : indices) {
      if (test(index)) flip(index);
    }
  }

  /// Sets each bit with the chance `density` / 2^density_bits.
  void scatter(unsigned density, Random& random) {
    if (density == 0) return;
    for (std::uint64_t& word : words_) {
      // Taking the density's binary digits from the lowest: OR adds a half to the halved chance, AND only halves it.
      std::uint64_t bits = 0;
      for (int digit = std::countr_zero(density); digit < density_bits; ++digit) {
        bits = ((density >> digit) & 1) != 0 ? bits | random.next() : bits & random.next();
      }
      word = bits;
    }
    clear_padding();
  }

  void invert() {
    for (std::uint64_t& word : words_) word = ~word;
    clear_padding();
  }

  int count() const {
    int set = 0;
    for (const std::uint64_t word : words_) set += std::popcount(word);
    return set;
  }

  std::vector<std::uint8_t> bytes() const {
    std::vector<std::uint8_t> bytes((static_cast<std::size_t>(bits_) + 7) / 8);
    std::memcpy(bytes.data(), words_.data(), bytes.size());
    return bytes;
  }

 private:
  void clear_padding() {
    if (bits_ % 64 != 0) words_.back() &= (std::uint64_t{1} << (bits_ % 64)) - 1;
  }

  std::vector<std::uint64_t> words_;
  int bits_;
};

std::vector<int> cells_kept_free(BoardSpec spec, Cell start, FirstClick first_click) {
  const int room = spec.size.cells() - spec.mines;
  if (room == 0) return {};
  std::vector<int> kept{spec.size.index(start)};
  if (first_click == FirstClick::opening) {
    spec.size.for_each_neighbour(start, [&](Cell cell) { kept.push_back(spec.size.index(cell)); });
    if (std::ssize(kept) > room) kept.resize(1);
  }
  return kept;
}

}  // namespace

std::vector<std::uint8_t> place_mines(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed) {
  const int cells = spec.size.cells();
  const std::vector<int> kept_free = cells_kept_free(spec, start, first_click);
  const int candidates = cells - static_cast<int>(kept_free.size());
  // Choosing the safe cells instead keeps the correction short on a crowded board.
  const bool crowded = spec.mines > candidates / 2;
  const int wanted = crowded ? candidates - spec.mines : spec.mines;

  Random random(seed);
  Bitmap chosen(cells);
  chosen.scatter(static_cast<unsigned>((std::int64_t{wanted} << density_bits) / std::max(candidates, 1)), random);
  chosen.clear(kept_free);
  for (int count = chosen.count(); count != wanted;) {
    const auto index = static_cast<int>(random.below(static_cast<std::uint32_t>(cells)));
    const bool too_many = count > wanted;
    if (chosen.test(index) != too_many || std::ranges::find(kept_free, index) != kept_free.end()) continue;
    chosen.flip(index);
    count += too_many ? -1 : 1;
  }
  if (crowded) {
    chosen.invert();
    chosen.clear(kept_free);
  }
  return chosen.bytes();
}

Result<Layout> generate(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed) {
  if (auto checked = check(spec); !checked) return std::unexpected(checked.error());
  if (auto checked = check(spec.size, start); !checked) return std::unexpected(checked.error());
  const bool all_mines = spec.mines == spec.size.cells();
  return Layout::from_bitmap(spec.size, place_mines(spec, start, first_click, seed),
                             all_mines ? std::nullopt : std::optional(start));
}

}  // namespace uncover
