// Uniform placement in two steps: scatter mines independently at about the right density, 64 cells at a time, then
// add or remove random ones until the count is exact. Neither step prefers any free cell to another, so every set of
// that many mines is equally likely.
#include "mines/generator.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace uncover {
namespace {

constexpr int density_bits = 8;

/// Sets each of 64 bits with the chance `density` / 2^density_bits.
std::uint64_t scattered_word(unsigned density, Random& random) {
  // Taking the density's binary digits from the lowest: OR adds a half to the halved chance, AND only halves it.
  std::uint64_t bits = 0;
  for (int digit = std::countr_zero(density); digit < density_bits; ++digit) {
    bits = ((density >> digit) & 1) != 0 ? bits | random.next() : bits & random.next();
  }
  return bits;
}

std::size_t bytes_of_words(int cells) { return (static_cast<std::size_t>(cells) + 63) / 64 * 8; }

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

MinePlacer::MinePlacer(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed)
    : cells_(spec.size.cells()), kept_free_(cells_kept_free(spec, start, first_click)), random_(seed) {
  const int candidates = cells_ - static_cast<int>(kept_free_.size());
  crowded_ = spec.mines > candidates / 2;
  wanted_ = crowded_ ? candidates - spec.mines : spec.mines;
  density_ = static_cast<unsigned>((std::int64_t{wanted_} << density_bits) / std::max(candidates, 1));
  chosen_.reserve(bytes_of_words(cells_));
}

bool MinePlacer::advance(int cells) {
  constexpr int cells_a_try = 64;
  if (scattered() < cells_) scatter(cells);
  if (scattered() < cells_) return false;
  correct(cells / cells_a_try + 1);
  return count_ == wanted_;
}

double MinePlacer::progress() const { return std::min(1.0, static_cast<double>(scattered()) / cells_); }

std::vector<std::uint8_t> MinePlacer::finish() && {
  for (bool done = false; !done;) done = advance(max_cells);
  if (crowded_) {
    for (std::uint8_t& byte : chosen_) byte = static_cast<std::uint8_t>(~byte);
    clear_what_cannot_be_chosen();
  }
  chosen_.resize((static_cast<std::size_t>(cells_) + 7) / 8);
  return std::move(chosen_);
}

void MinePlacer::toggle(int index) {
  count_ += is_chosen(index) ? -1 : 1;
  chosen_[index / 8] ^= 1 << (index % 8);
}

void MinePlacer::scatter(int cells) {
  const std::size_t first = chosen_.size();
  chosen_.resize(std::min(first + bytes_of_words(cells), bytes_of_words(cells_)));
  // Copies, or every byte stored could be taken to change them.
  Random random = random_;
  const unsigned density = density_;
  int count = count_;
  const std::span added = std::span(chosen_).subspan(first);
  for (std::size_t at = 0; at < added.size(); at += sizeof(std::uint64_t)) {
    const std::uint64_t word = scattered_word(density, random);
    std::memcpy(&added[at], &word, sizeof word);
    count += std::popcount(word);
  }
  random_ = random;
  count_ = count;
  if (scattered() >= cells_) clear_what_cannot_be_chosen();
}

void MinePlacer::correct(int tries) {
  for (; count_ != wanted_ && tries > 0; --tries) {
    const auto index = static_cast<int>(random_.below(static_cast<std::uint32_t>(cells_)));
    const bool too_many = count_ > wanted_;
    if (is_chosen(index) == too_many && std::ranges::find(kept_free_, index) == kept_free_.end()) toggle(index);
  }
}

void MinePlacer::clear_what_cannot_be_chosen() {
  for (const int index : kept_free_) {
    if (is_chosen(index)) toggle(index);
  }
  for (int padding = cells_; padding < scattered(); ++padding) {
    if (is_chosen(padding)) toggle(padding);
  }
}

Result<Layout> generate(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed) {
  if (auto checked = check(spec); !checked) return std::unexpected(checked.error());
  if (auto checked = check(spec.size, start); !checked) return std::unexpected(checked.error());
  const bool all_mines = spec.mines == spec.size.cells();
  return Layout::from_bitmap(spec.size, MinePlacer(spec, start, first_click, seed).finish(),
                             all_mines ? std::nullopt : std::optional(start));
}

}  // namespace uncover
