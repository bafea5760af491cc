// Square windows of every scale slide over the picture, and each compares its edges with themselves, shifted.
#include "picture/periods.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace uncover::vision {
namespace {

constexpr int smallest_window = 160;
constexpr int shortest_period = 11;
constexpr int longest_period = 320;
constexpr float least_clarity = 0.15F;

/// For each shift up to `longest`, how well a profile matches itself, where 1 is a perfect match.
std::vector<float> self_likeness(const std::vector<float>& profile, int longest) {
  // The blur lets a period that is no whole number match, and joins the edges of a bevel.
  constexpr std::array blur{1.0F, 2.0F, 3.0F, 2.0F, 1.0F};
  std::vector<float> soft(profile.size() + blur.size());
  for (std::size_t at = 0; at < profile.size(); ++at) {
    // The root keeps one long border from outweighing many short lines.
    const float amount = std::sqrt(profile[at]);
    for (std::size_t tap = 0; tap < blur.size(); ++tap) soft[at + tap] += amount * blur[tap];
  }
  const float mean = std::accumulate(soft.begin(), soft.end(), 0.0F) / static_cast<float>(soft.size());
  std::vector<float> likeness(longest + 1);
  if (mean == 0) return likeness;
  for (float& amount : soft) amount -= mean;
  const float whole = std::inner_product(soft.begin(), soft.end(), soft.begin(), 1.0F);
  for (int shift = 0; shift <= longest; ++shift)
    likeness[shift] = std::inner_product(soft.begin() + shift, soft.end(), soft.begin(), 0.0F) / whole;
  return likeness;
}

Repetition repetition_in(const std::array<Edges, 2>& edges, const std::array<Span, 2>& window) {
  const int longest =
      std::min(static_cast<int>(std::min(window[0].length(), window[1].length()) / 3.5F), longest_period);
  std::array<std::vector<float>, 2> likeness;
  for (int axis = 0; axis < 2; ++axis) {
    const Span across = window[axis];
    likeness[axis] = self_likeness(
        edges[axis].profile(static_cast<int>(across.from), static_cast<int>(across.length()), window[1 - axis], 0),
        longest);
  }
  Repetition best{window};
  for (int period = shortest_period; period <= longest; ++period) {
    // Twice the period matches as well as the period, but so does half of that.
    const auto clarity = [period](const std::vector<float>& of) {
      return of[period] - std::max({of[period / 2], of[(period + 1) / 2], of[(period + 1) / 3], 0.0F}) / 2;
    };
    const float both = std::min(clarity(likeness[0]), clarity(likeness[1]));
    if (both > best.clarity) best = {window, static_cast<float>(period), both};
  }
  return best;
}

/// Spans of `side` pixels that cover `whole` and overlap by half.
std::vector<Span> windows_along(int whole, int side) {
  std::vector<Span> spans;
  for (int from = 0; spans.empty() || spans.back().to < static_cast<float>(whole); from += side / 2) {
    const int to = std::min(from + side, whole);
    spans.push_back({static_cast<float>(std::max(to - side, 0)), static_cast<float>(to)});
  }
  return spans;
}

}  // namespace

std::vector<Repetition> find_repetitions(const std::array<Edges, 2>& edges) {
  const int width = edges[0].breadth();
  const int height = edges[1].breadth();
  std::vector<Repetition> found;
  // However large the picture is, it has only so many windows.
  const int first_side = std::max(smallest_window, std::max(width, height) / 24);
  for (int side = first_side; side == first_side || side < 2 * std::min(width, height); side *= 2) {
    for (const Span rows : windows_along(height, side)) {
      for (const Span columns : windows_along(width, side)) {
        const Repetition repetition = repetition_in(edges, {columns, rows});
        if (repetition.clarity >= least_clarity) found.push_back(repetition);
      }
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Repetition::clarity);
  return found;
}

}  // namespace uncover::vision
