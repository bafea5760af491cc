// A shape is described once, in a frame of its own: so many cells along the line of its numbers, and so many across
// it. The frame is laid on the board in each way that fits, which gives every turn and mirror.
#include "solver/prove/shapes.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

namespace uncover::solver {
namespace {

struct Offset {
  int along = 0;
  int across = 0;
};

class Frame {
 public:
  /// `along` and `across` are single steps at right angles, as differences of spots.
  Frame(const Knowledge& knowledge, Spot origin, int along, int across)
      : knowledge_(knowledge), origin_(origin), along_(along), across_(across) {}

  Spot at(Offset offset) const { return origin_ + offset.along * along_ + offset.across * across_; }
  bool needs(Offset number, int mines) const {
    return knowledge_.is_clue(at(number)) && knowledge_.need(at(number)) == mines;
  }
  int unknown_among(std::initializer_list<Offset> cells) const {
    return static_cast<int>(
        std::ranges::count_if(cells, [&](Offset cell) { return knowledge_.state(at(cell)) == State::unknown; }));
  }
  /// Whether the number has no unknown neighbours but these.
  bool sees_only(Offset number, std::initializer_list<Offset> cells) const {
    return unknown_among(cells) == count(knowledge_.unknown_around(at(number)));
  }
  /// Whether all its unknown neighbours lie in the wall, which is the line one step across.
  bool faces_wall(int along) const { return sees_only({along, 0}, {{along - 1, 1}, {along, 1}, {along + 1, 1}}); }

 private:
  const Knowledge& knowledge_;
  Spot origin_;
  int along_;
  int across_;
};

/// The step at right angles to that between two spots, if they are side by side; else zero.
int across_from(Spot from, Spot to, const Knowledge& knowledge) {
  const int down = knowledge.spot({1, 0}) - knowledge.spot({0, 0});
  const int step = std::abs(to - from);
  return step == 1 ? down : step == down ? 1 : 0;
}

/// The 1 is at 0 and the 2 at 1, and the 2 faces three cells of the wall.
std::optional<Shape> longer_shape(const Frame& frame) {
  const auto numbers = [&](int length) {
    std::vector<Spot> spots(length);
    for (int along = 0; along < length; ++along) spots[along] = frame.at({along, 0});
    return spots;
  };
  if (frame.needs({2, 0}, 1)) return Shape{Pattern::one_two_one, numbers(3)};
  if (frame.needs({2, 0}, 2) && frame.faces_wall(2) && frame.unknown_among({{3, 1}}) == 1 && frame.needs({3, 0}, 1)) {
    return Shape{Pattern::one_two_two_one, numbers(4)};
  }
  return std::nullopt;
}

std::optional<Shape> pair_shape(Spot heavy, Spot light, const Knowledge& knowledge) {
  const int across = across_from(light, heavy, knowledge);
  if (across == 0 || knowledge.need(light) != 1 || knowledge.need(heavy) > 2) return std::nullopt;
  const bool two = knowledge.need(heavy) == 2;
  for (const int side : {across, -across}) {
    const Frame frame(knowledge, light, heavy - light, side);
    if (frame.unknown_among({{0, 1}, {1, 1}, {0, -1}, {1, -1}}) != 2) break;
    if (frame.unknown_among({{0, 1}, {0, -1}}) == 2 || frame.unknown_among({{1, 1}, {1, -1}}) == 2) {
      return Shape{two ? Pattern::one_two_hole : Pattern::one_one_hole, {light, heavy}};
    }
    if (frame.unknown_among({{0, 1}, {1, 1}}) != 2) continue;
    if (auto longer = two && frame.faces_wall(1) ? longer_shape(frame) : std::nullopt) return longer;
    if (frame.faces_wall(0) && frame.faces_wall(1)) {
      return Shape{two ? Pattern::one_two : Pattern::one_one, {light, heavy}};
    }
    return Shape{two ? Pattern::one_two_corner : Pattern::one_one_corner, {light, heavy}};
  }
  return std::nullopt;
}

/// Three numbers in an L, with the five covered cells that go round the outside of its corner.
std::optional<Pattern> corner_pattern(std::span<const Spot> uses, const Knowledge& knowledge) {
  for (std::size_t middle = 0; uses.size() == 3 && middle < 3; ++middle) {
    const Spot corner = uses[middle];
    const Spot first = uses[(middle + 1) % 3];
    const Spot second = uses[(middle + 2) % 3];
    if (std::abs(second - corner) != across_from(corner, first, knowledge)) continue;
    const Frame frame(knowledge, corner, first - corner, second - corner);
    if (count(knowledge.unknown_around(corner)) != 5 || frame.unknown_among({{1, 1}}) != 0) continue;
    if (frame.needs({1, 0}, 1) && frame.needs({0, 0}, 3) && frame.needs({0, 1}, 1)) return Pattern::one_three_one;
    if (frame.needs({1, 0}, 2) && frame.needs({0, 0}, 2) && frame.needs({0, 1}, 2)) return Pattern::two_two_two;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Shape> shape_of(StepKind kind, std::span<const Spot> uses, const Knowledge& knowledge) {
  switch (kind) {
    case StepKind::one_number: break;
    case StepKind::two_numbers: return pair_shape(uses[0], uses[1], knowledge);
    case StepKind::several_numbers:
      if (uses.size() < 3) break;
      return Shape{corner_pattern(uses, knowledge).value_or(Pattern::chain), {uses.begin(), uses.end()}};
    case StepKind::mine_count: return Shape{Pattern::mine_count, {uses.begin(), uses.end()}};
  }
  return std::nullopt;
}

}  // namespace uncover::solver
