#include "solver/count/sight.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <ranges>

namespace uncover::solver {
namespace {

/// Loops that run on to a whole number of vectors need no slow last part.
constexpr int vector_bytes = 32;

std::uint8_t sum_around(const std::uint8_t* centre, int stride) {
  std::uint8_t sum = 0;
  for (const Cell step : directions) sum += centre[step.row * stride + step.column];
  return sum;
}

Around bits_around(const std::uint8_t* centre, int stride) {
  Around bits = 0;
  for (const Cell step : std::views::reverse(directions)) bits += bits + centre[step.row * stride + step.column];
  return bits;
}

}  // namespace

template <typename Rule>
void Sight::fill(Plane plane, Rule rule) {
  std::uint8_t* const bytes = bytes_.data() + plane * plane_size_;
  for (Spot at = first_, end = end_; at < end; ++at) bytes[at] = static_cast<std::uint8_t>(rule(at));
}

Sight::Sight(const Knowledge& knowledge, std::span<const Face> faces, Knowledge::Obvious obvious)
    : first_(knowledge.spot({0, 0})),
      end_(first_ + (knowledge.spec().size.height * knowledge.stride() / vector_bytes + 1) * vector_bytes),
      plane_size_(static_cast<std::size_t>(knowledge.spots() + 2 * vector_bytes)),
      bytes_(plane_count * plane_size_) {
  const auto [width, height] = knowledge.spec().size;
  const int stride = knowledge.stride();
  for (int row = 0; row < height; ++row) {
    std::uint8_t* const start = bytes_.data() + first_ + row * stride;
    std::memcpy(start + shown * plane_size_, &faces[row * width], static_cast<std::size_t>(width));
    std::fill_n(start + board * plane_size_, width, 1);
  }

  const Sight& planes = *this;
  const std::uint8_t* const numbers = planes[shown];
  const std::uint8_t* const opens = planes[open];
  const std::uint8_t* const unknowns = planes[unknown];
  const std::uint8_t* const mines = planes[mine];
  const std::uint8_t* const cells = planes[board];
  const std::uint8_t* const covers = planes[covered];
  fill(open, [=](Spot at) { return cells[at] & (is_number(static_cast<Face>(numbers[at])) ? 1 : 0); });
  fill(covered, [=](Spot at) { return cells[at] - opens[at]; });
  if (obvious == Knowledge::Obvious::known) {
    fill(full, [=](Spot at) { return opens[at] & (numbers[at] == sum_around(covers + at, stride) ? 1 : 0); });
    fill(mine, [=, fulls = planes[full]](Spot at) { return std::min(covers[at], sum_around(fulls + at, stride)); });
  }
  fill(unknown, [=](Spot at) { return covers[at] - mines[at]; });
  fill(state, [=](Spot at) {
    return (-opens[at] & std::to_underlying(State::open)) | (-mines[at] & std::to_underlying(State::mine)) |
           (-unknowns[at] & std::to_underlying(State::unknown));
  });
  fill(unknown_around, [=](Spot at) { return bits_around(unknowns + at, stride); });
  fill(need, [=](Spot at) { return (numbers[at] & -opens[at]) - sum_around(mines + at, stride); });
  fill(unsettled, [=, needs = planes[need], around = planes[unknown_around]](Spot at) {
    return std::min<std::uint8_t>(opens[at], needs[at] | around[at]);
  });
}

int Sight::total(Plane plane) const {
  // Summing bytes is fastest, and this many cannot overflow one.
  constexpr int run = 7 * vector_bytes;
  const std::uint8_t* const bytes = (*this)[plane];
  int sum = 0;
  for (Spot at = first_; at < end_; at += run) {
    sum += std::accumulate(bytes + at, bytes + std::min(at + run, end_), std::uint8_t{0});
  }
  return sum;
}

}  // namespace uncover::solver
