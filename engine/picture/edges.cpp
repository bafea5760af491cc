#include "picture/edges.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>

#include "picture/colour.hpp"

namespace uncover::vision {
namespace {

constexpr int faintest_step = 3;
/// A stronger edge counts for little more, so that the faint lines between open cells hold their own against text.
constexpr float full_step = 16;
constexpr int shortest_run = 9;

int direction_of(int step) { return (step >= faintest_step ? 1 : 0) - (step <= -faintest_step ? 1 : 0); }

}  // namespace

std::array<Edges, 2> Edges::of(const Pixels& picture) {
  const std::size_t width = picture.width;
  const std::size_t height = picture.height;
  std::vector<std::uint8_t> rows(width * height);
  std::vector<std::uint8_t> columns(width * height);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x)
      rows[y * width + x] = columns[x * height + y] = static_cast<std::uint8_t>(colour_at(picture, x, y).luma());
  }
  return {Edges(picture.width, picture.height, std::move(columns)),
          Edges(picture.height, picture.width, std::move(rows))};
}

Edges::Edges(int breadth, int length, std::vector<std::uint8_t> luma)
    : breadth_(breadth), length_(length), luma_(std::move(luma)) {
  for (int across = 1; across < breadth_; ++across) find_runs(across);
}

void Edges::find_runs(int across) {
  const std::uint8_t* before = line(across - 1);
  const std::uint8_t* after = line(across);
  for (int to = 0; to < length_;) {
    const int from = to;
    int steps = after[to] - before[to];
    const int direction = direction_of(steps);
    ++to;
    if (direction == 0) continue;
    for (; to < length_ && direction_of(after[to] - before[to]) == direction; ++to) steps += after[to] - before[to];
    if (to - from < shortest_run) continue;
    const float step = static_cast<float>(std::abs(steps)) / static_cast<float>(to - from);
    runs_.push_back({across, from, to, std::min(step / full_step, 1.0F) + step / (4 * full_step)});
  }
}

std::vector<float> Edges::profile(int first, int count, Span along, float shortest) const {
  std::vector<float> amounts(count);
  for (auto run = std::ranges::lower_bound(runs_, first, {}, &Run::across);
       run != runs_.end() && run->across < first + count; ++run) {
    const auto from = static_cast<float>(run->from);
    const auto to = static_cast<float>(run->to);
    const float shared = std::min(to, along.to) - std::max(from, along.from);
    if (shared > 0 && to - from >= shortest) amounts[run->across - first] += shared * run->weight;
  }
  return amounts;
}

float Edges::contrast(Span across, Span along) const {
  constexpr int most_parts = 5;
  const int from = static_cast<int>(std::lround(along.from));
  const int count = static_cast<int>(std::lround(along.to)) - from;
  const int parts = std::clamp(count / 4, 3, most_parts);
  if (from < 0 || from + count > length_ || count < parts) return 0;
  const auto lightness = [&](int at, int part) {
    const std::uint8_t* first = line(at) + from + count * part / parts;
    const std::uint8_t* last = line(at) + from + count * (part + 1) / parts;
    return static_cast<float>(std::accumulate(first, last, 0)) / static_cast<float>(last - first);
  };
  float best = 0;
  const int last = std::min(static_cast<int>(across.to), breadth_ - 2);
  for (int at = std::max(static_cast<int>(across.from), 1); at <= last; ++at) {
    std::array<float, most_parts> steps{};
    for (int part = 0; part < parts; ++part) steps[part] = lightness(at + 1, part) - lightness(at - 1, part);
    const auto [least, most] = std::ranges::minmax(std::span(steps).first(parts));
    best = std::max({best, least, -most});
  }
  return best;
}

}  // namespace uncover::vision
