// The easy part of a game, played on a bit for each cell and a whole row at a time. Knowing the layout spares all
// arithmetic: a number has its mines just when it touches no unknown mine, and so on. Yet each step is one that a
// player could prove.
#include "solver/generate/sieve.hpp"

#include <algorithm>

#include "mines/generator.hpp"

namespace uncover::solver {
namespace {

using BitRow = std::uint32_t;
constexpr int longest_side = 32;

class BitGame {
 public:
  BitGame(Size size, std::span<const std::uint8_t> bitmap, Cell start) : height_(size.height), start_(start) {
    const BitRow whole = ~BitRow{0} >> (longest_side - size.width);
    for (int row = 0; row < height_; ++row) {
      const int first = row * size.width;
      std::uint64_t bits = 0;
      for (int byte = (first + size.width - 1) / 8; byte >= first / 8; --byte) bits = bits << 8 | bitmap[byte];
      mines_[row + margin] = static_cast<BitRow>(bits >> (first % 8)) & whole;
      safe_[row + margin] = ~mines_[row + margin] & whole;
    }
  }

  /// Whether a mine could change places with the safe cell beside it, and no other number would show it.
  bool has_coin_flip() const {
    const Rows seen_across = across(safe_);
    const Rows seen_down = down(safe_);
    Rows hidden = safe_;
    hidden[start_.row + margin] &= ~(BitRow{1} << start_.column);
    BitRow flips = 0;
    for (int row = margin; row < height_ + margin; ++row) {
      const BitRow level = (mines_[row] & hidden[row] >> 1) | (hidden[row] & mines_[row] >> 1);
      const BitRow upright = (mines_[row] & hidden[row + 1]) | (hidden[row] & mines_[row + 1]);
      flips |= level & ~(seen_down[row] << 1 | seen_down[row] >> 2);
      flips |= upright & ~(seen_across[row - 1] | seen_across[row + 2]);
    }
    return flips != 0;
  }

  /// Opens what one number proves, or two side by side.
  void play() {
    open_[start_.row + margin] = BitRow{1} << start_.column;
    safe_[start_.row + margin] &= ~open_[start_.row + margin];
    while (step_by_singles() || step_by_pairs()) {
    }
  }

  bool is_open(Cell cell) const { return ((open_[cell.row + margin] >> cell.column) & 1) != 0; }

 private:
  static constexpr int margin = 2;
  using Rows = std::array<BitRow, longest_side + 2 * margin>;

  static BitRow widened(BitRow row) { return row | row << 1 | row >> 1; }
  static BitRow stacked(const Rows& rows, int row) { return rows[row - 1] | rows[row] | rows[row + 1]; }

  template <typename Rule>
  Rows each_row(Rule rule) const {
    Rows rows{};
    for (int row = margin; row < height_ + margin; ++row) rows[row] = rule(row);
    return rows;
  }
  /// The cells, with those left and right of them, or above and below.
  Rows across(const Rows& rows) const {
    return each_row([&](int row) { return widened(rows[row]); });
  }
  Rows down(const Rows& rows) const {
    return each_row([&](int row) { return stacked(rows, row); });
  }

  /// Returns whether any of the cells that `proved` gives for each row was unknown.
  template <typename Rule>
  bool learn(Rule proved) {
    BitRow news = 0;
    for (int row = margin; row < height_ + margin; ++row) {
      const BitRow cells = proved(row);
      news |= cells & (safe_[row] | mines_[row]);
      open_[row] |= cells & safe_[row];
      safe_[row] &= ~cells;
      mines_[row] &= ~cells;
    }
    return news != 0;
  }

  bool step_by_singles() {
    const Rows decided =
        each_row([&](int row) { return open_[row] & ~(widened(stacked(mines_, row)) & widened(stacked(safe_, row))); });
    return learn([&](int row) { return widened(stacked(decided, row)); });
  }

  /// Two numbers prove the cells at both their ends when those at one end are all mines, and at the other all safe.
  bool step_by_pairs() {
    const Rows left_ones = each_row([&](int row) {
      const BitRow safe = stacked(safe_, row);
      const BitRow mines = stacked(mines_, row);
      return open_[row] & open_[row] >> 1 & ~((safe << 1 | mines >> 2) & (mines << 1 | safe >> 2));
    });
    const Rows upper_ones = each_row([&](int row) {
      return open_[row] & open_[row + 1] &
             ~(widened(safe_[row - 1] | mines_[row + 2]) & widened(mines_[row - 1] | safe_[row + 2]));
    });
    return learn([&](int row) {
      const BitRow level = stacked(left_ones, row);
      return level >> 1 | level << 2 | widened(upper_ones[row + 1] | upper_ones[row - 2]);
    });
  }

  int height_;
  Cell start_;
  /// Only the unknown ones.
  Rows mines_{};
  Rows safe_{};
  Rows open_{};
};

}  // namespace

std::optional<Layout> draw_solvable(BoardSpec spec, Cell start, std::uint64_t seed, Player& player) {
  const Size size = spec.size;
  const std::vector<std::uint8_t> bitmap = MinePlacer(spec, start, FirstClick::opening, seed).finish();
  std::optional<BitGame> game;
  if (std::max(size.width, size.height) <= longest_side) game.emplace(size, bitmap, start);
  if (game && game->has_coin_flip()) return std::nullopt;

  Layout layout = *Layout::from_bitmap(size, bitmap, start);
  if (game) {
    game->play();
    std::array<Face, longest_side * longest_side> faces;
    const Square* square = layout.squares().data();
    Face* face = faces.data();
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column, ++square) {
        *face++ = game->is_open({row, column}) ? number_face(square->neighbours()) : Face::covered;
      }
    }
    player.resume(layout, {faces.data(), face});
  } else {
    player.begin(layout);
    player.reveal(player.knowledge().spot(start));
  }
  if (player.play() != Fairness::no_guess) return std::nullopt;
  return layout;
}

}  // namespace uncover::solver
