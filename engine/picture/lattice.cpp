// A repetition gives a rough period. A comb of lines is fitted to the edges there, and a block of cells that all have
// their lines is grown, a row or column at a time, for as long as the lines go on. Fitting and growing take turns,
// because a longer comb gives a finer period.
#include "picture/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "picture/periods.hpp"

namespace uncover::vision {
namespace {

constexpr int seed_cells = 3;
constexpr int most_attempts = 48;
constexpr int most_refits = 5;
constexpr float faint_line = 2.5F;
/// More than the echo that JPEG leaves past the end of a line.
constexpr float clear_line = 10;
constexpr float most_lines = 0.62F;

struct Comb {
  float line = 0;  ///< The place of any one of its teeth.
  float period = 0;
  float weight = -1;
};

/// Lays the periods of a profile over each other, and finds where in them the edges gather.
Comb comb_of(const std::vector<float>& profile, float period) {
  constexpr int bins = 64;
  constexpr int reach = bins / 4;
  std::array<float, bins> folded{};
  for (std::size_t at = 0; at < profile.size(); ++at) {
    const float place = static_cast<float>(at) * bins / period;
    const auto bin = static_cast<std::size_t>(place);
    const float beyond = place - static_cast<float>(bin);
    folded[bin % bins] += profile[at] * (1 - beyond);
    folded[(bin + 1) % bins] += profile[at] * beyond;
  }
  Comb best;
  for (int bin = 0; bin < bins; ++bin) {
    float weight = 0;
    for (int off = -reach; off <= reach; ++off) {
      // The broad hump finds the middle of a bevel, and the spike on it the strongest edge there.
      const auto nearness = static_cast<float>(reach * reach - off * off) / (reach * reach);
      const float spike = std::max(1 - static_cast<float>(std::abs(off)) / 6, 0.0F);
      weight += folded[(bin + off + bins) % bins] * (nearness * nearness + spike);
    }
    if (weight > best.weight) best = {static_cast<float>(bin) * period / bins, period, weight};
  }
  return best;
}

/// The square cells that best fit the edges in an area, and roughly fill it. Their side is within `slack` of `period`.
std::array<Ruler, 2> fit_rulers(const std::array<Edges, 2>& edges, const std::array<Span, 2>& area, float period,
                                float slack) {
  std::array<int, 2> first{};
  std::array<std::vector<float>, 2> profiles;
  for (int axis = 0; axis < 2; ++axis) {
    // The outermost lines are left out, as a frame lies beside them.
    const Span inner = area[axis].inset(period * 0.4F);
    first[axis] = static_cast<int>(inner.from);
    // No stroke of a digit is as long as the side of a cell.
    profiles[axis] = edges[axis].profile(first[axis], static_cast<int>(inner.length()), area[1 - axis], period * 0.66F);
  }
  const float step = period * period / std::max(area[0].length(), area[1].length()) / 32;
  const int steps = std::min(static_cast<int>(slack / step), 200);
  std::array<Comb, 2> best;
  for (int tried = -steps; tried <= steps; ++tried) {
    const float side = period + step * static_cast<float>(tried);
    const std::array combs{comb_of(profiles[0], side), comb_of(profiles[1], side)};
    if (combs[0].weight + combs[1].weight > best[0].weight + best[1].weight) best = combs;
  }
  // Most pictures are not scaled, and the lines of open cells, which lie a little off those of covers, skew the fit.
  const float whole = std::round(best[0].period);
  const std::array unscaled{comb_of(profiles[0], whole), comb_of(profiles[1], whole)};
  const bool is_near = std::abs(whole - best[0].period) < 0.08F;
  if (is_near && unscaled[0].weight + unscaled[1].weight > 0.97F * (best[0].weight + best[1].weight)) best = unscaled;
  const auto ruler = [&](int axis) {
    const float side = best[axis].period;
    const float line = static_cast<float>(first[axis]) + best[axis].line;
    const float start = line + std::round((area[axis].from - line) / side) * side;
    return Ruler{start, side, static_cast<int>(std::lround((area[axis].to - start) / side))};
  };
  return {ruler(0), ruler(1)};
}

class LatticeFinder {
 public:
  explicit LatticeFinder(const std::array<Edges, 2>& edges) : edges_(edges) {}

  std::optional<Lattice> from(const Repetition& repetition) {
    rulers_ = fit_rulers(edges_, repetition.window, repetition.period, 1 + repetition.period / 32);
    if (!shrink_to_seed()) return std::nullopt;
    grow();
    for (int refit = 0; refit < most_refits; ++refit) {
      const float period = rulers_[0].period;
      rulers_ = fit_rulers(edges_, {rulers_[0].span(), rulers_[1].span()}, period, period / 32);
      if (!grow()) break;
    }
    trim();
    if (std::min(rulers_[0].cells, rulers_[1].cells) < Lattice::fewest_cells) return std::nullopt;
    return Lattice{rulers_, is_cut_off(0) || is_cut_off(1)};
  }

 private:
  /// The share of the lines between the cells of `axis` that run through `along`.
  float lines_through(int axis, Span along, float least_contrast) const {
    const Ruler& ruler = rulers_[axis];
    const float reach = 1 + ruler.period / 18;
    int found = 0;
    for (int index = 1; index < ruler.cells; ++index) {
      const Span across{ruler.line(index) - reach, ruler.line(index) + reach};
      if (edges_[axis].contrast(across, along) >= least_contrast) ++found;
    }
    return static_cast<float>(found) / static_cast<float>(std::max(ruler.cells - 1, 1));
  }

  /// How well a column or row, which may lie outside the lattice, is parted into cells.
  float parting_of(int axis, int index) const {
    // Corners may be round.
    return lines_through(1 - axis, rulers_[axis].cell(index).inset(rulers_[axis].period / 7), faint_line);
  }

  bool is_whole() const {
    for (int axis = 0; axis < 2; ++axis) {
      for (int index = 0; index < rulers_[axis].cells; ++index)
        if (parting_of(axis, index) < 1) return false;
    }
    return true;
  }

  /// Keeps only a small block with all its lines, from as near the middle as there is one.
  bool shrink_to_seed() {
    const std::array whole = rulers_;
    const Size places{whole[0].cells - seed_cells + 1, whole[1].cells - seed_cells + 1};
    if (places.width < 1 || places.height < 1) return false;
    for (int tried = 0; tried < places.cells(); ++tried) {
      const Cell corner = places.cell((places.index(places.middle()) + tried) % places.cells());
      rulers_ = {Ruler{whole[0].line(corner.column), whole[0].period, seed_cells},
                 Ruler{whole[1].line(corner.row), whole[1].period, seed_cells}};
      if (is_whole()) return true;
    }
    return false;
  }

  bool grow() {
    for (bool grown = false;; grown = true) {
      const Size before{rulers_[0].cells, rulers_[1].cells};
      for (int axis = 0; axis < 2; ++axis) {
        Ruler& ruler = rulers_[axis];
        if (parting_of(axis, ruler.cells) >= most_lines) ++ruler.cells;
        if (parting_of(axis, -1) >= most_lines) ruler = {ruler.line(-1), ruler.period, ruler.cells + 1};
      }
      if (before == Size{rulers_[0].cells, rulers_[1].cells}) return grown;
    }
  }

  /// While the block was small, a few letters beside the board could pass for a row of it.
  void trim() {
    for (Size before; before != Size{rulers_[0].cells, rulers_[1].cells};) {
      before = {rulers_[0].cells, rulers_[1].cells};
      for (int axis = 0; axis < 2; ++axis) {
        Ruler& ruler = rulers_[axis];
        if (ruler.cells < Lattice::fewest_cells) return;
        if (parting_of(axis, ruler.cells - 1) < most_lines) --ruler.cells;
        if (parting_of(axis, 0) < most_lines) ruler = {ruler.line(1), ruler.period, ruler.cells - 1};
      }
    }
  }

  bool is_cut_off(int axis) const {
    const Ruler& ruler = rulers_[axis];
    const auto [from, to] = ruler.span();
    const float near = ruler.period * 0.15F;
    const float far = near + std::max(ruler.period * 0.2F, 3.0F);
    return std::max(lines_through(1 - axis, {from - far, from - near}, clear_line),
                    lines_through(1 - axis, {to + near, to + far}, clear_line)) > 0.85F;
  }

  const std::array<Edges, 2>& edges_;
  std::array<Ruler, 2> rulers_;
};

/// Whether a repetition is only this lattice again, or every second or third of its lines.
bool explains(const Lattice& lattice, const Repetition& repetition) {
  for (int axis = 0; axis < 2; ++axis) {
    const Ruler& ruler = lattice.rulers[axis];
    const Span window = repetition.window[axis];
    if (window.to < ruler.start || window.from > ruler.span().to) return false;
    const float multiple = std::round(repetition.period / ruler.period);
    if (std::abs(repetition.period - multiple * ruler.period) > 1.5F) return false;
  }
  return true;
}

}  // namespace

std::vector<Lattice> find_lattices(const Pixels& picture) {
  const std::array edges = Edges::of(picture);
  std::vector<Lattice> found;
  int attempts = 0;
  for (const Repetition& repetition : find_repetitions(edges)) {
    if (std::ranges::any_of(found, [&](const Lattice& lattice) { return explains(lattice, repetition); })) continue;
    if (const auto lattice = LatticeFinder(edges).from(repetition)) found.push_back(*lattice);
    if (++attempts == most_attempts) break;
  }
  std::ranges::stable_sort(found, std::greater(), [](const Lattice& lattice) { return lattice.size().cells(); });
  return found;
}

}  // namespace uncover::vision
