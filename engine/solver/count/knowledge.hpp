// What a player has seen and proved so far, and the two cheap ways to prove more.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "uncover/solver.hpp"

namespace uncover::solver {

/// A cell's index in a grid with a margin of two cells, so that looking around needs no bounds check.
using Spot = int;
/// Some of a cell's eight neighbours, one bit each in row-major order.
using Around = std::uint8_t;
inline constexpr std::array<Cell, 8> directions{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
inline constexpr Around top_side = 0b0000'0111;
inline constexpr Around bottom_side = 0b1110'0000;
inline constexpr Around left_side = 0b0010'1001;
inline constexpr Around right_side = 0b1001'0100;

/// A table, because the portable x86-64 instruction set has no population count.
inline constexpr auto around_counts = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned around = 0; around < counts.size(); ++around) counts[around] = std::popcount(around);
  return counts;
}();

constexpr int count(Around around) { return around_counts[around]; }

enum class State : std::uint8_t { outside, unknown, safe, mine, open };

struct Fact {
  Spot spot = 0;
  bool mine = false;

  friend auto operator<=>(const Fact&, const Fact&) = default;
};

/// Two numbers of which the heavy one needs so many more mines than the light one that it must fill every cell the
/// light one does not touch. The cells they share then hold all the light one's mines.
struct Pair {
  Spot heavy = 0;
  Spot light = 0;
  Around heavy_only = 0;  ///< Mines, around `heavy`.
  Around light_only = 0;  ///< Safe, around `light`.
};

class Knowledge {
 public:
  /// Every cell unknown.
  explicit Knowledge(BoardSpec spec) : Knowledge(spec, Blank()) { reset(); }
  /// Whether to start by knowing the mines around each number that touches no other covered cell. Finding them all at
  /// once is much faster, but leaves no steps for a proof.
  enum class Obvious : std::uint8_t { unknown, known };
  /// The open numbers of `position`. Refuses a malformed or oversized position.
  static Result<Knowledge> of(const Position& position, AnalysisOptions options, Obvious obvious = Obvious::unknown);
  void reset();
  /// Forgets everything, and sees the numbers among `faces`.
  void see(std::span<const Face> faces, Obvious obvious);

  BoardSpec spec() const { return spec_; }
  /// One more than the largest spot.
  int spots() const { return static_cast<int>(tiles_.size()); }
  Spot spot(Cell cell) const { return (cell.row + margin) * stride_ + cell.column + margin; }
  /// From a spot to the one below it.
  int stride() const { return stride_; }
  Cell cell(Spot spot) const { return {(spot - margin) / stride_ - margin, (spot - margin) % stride_}; }

  State state(Spot spot) const { return static_cast<State>(tiles_[spot].state); }
  Around unknown_around(Spot spot) const { return tiles_[spot].unknown; }
  /// For an open cell, the mines among its unknown neighbours. For any other, minus the known mines around it.
  int need(Spot spot) const { return tiles_[spot].need; }
  /// An open number with an unknown neighbour.
  bool is_clue(Spot spot) const { return state(spot) == State::open && unknown_around(spot) != 0; }
  void list_clues(std::vector<Spot>& clues) const;

  int unknown_cells() const { return unknown_cells_; }
  int mines_left() const { return mines_left_; }
  /// The cells that are proved safe and not yet open.
  int safe_cells() const { return spec_.size.cells() - open_cells_ - unknown_cells_ - (spec_.mines - mines_left_); }
  bool cleared() const { return open_cells_ == spec_.size.cells() - spec_.mines; }
  /// Whether the deductions so far have shown that no arrangement of mines fits.
  bool contradicted() const { return contradicted_ || mines_left_ < 0 || mines_left_ > unknown_cells_; }

  template <typename Visit>
  void for_each(Spot centre, Around around, Visit visit) const {
    for (unsigned rest = around; rest != 0; rest &= rest - 1) visit(centre + offsets_[std::countr_zero(rest)]);
  }
  /// Visits spots in the margin too.
  template <typename Visit>
  void for_each_neighbour(Spot centre, Visit visit) const {
    for (const int offset : offsets_) visit(centre + offset);
  }
  template <typename Visit>
  void for_each_spot(Visit visit) const {
    for (int row = 0; row < spec_.size.height; ++row) {
      const Spot first = spot({row, 0});
      for (Spot at = first, end = first + spec_.size.width; at < end; ++at) visit(at);
    }
  }
  /// Visits each clue that touches an unknown neighbour of `centre`.
  template <typename Visit>
  void for_each_clue_sharing(Spot centre, Visit visit) const {
    for (std::uint32_t rest = clues_sharing_with(centre); rest != 0; rest &= rest - 1) {
      visit(partner_of(centre, std::countr_zero(rest)));
    }
  }
  bool adjacent(Spot a, Spot b) const {
    const int distance = std::abs(a - b);
    return distance == 1 || std::abs(distance - stride_) <= 1;
  }

  /// The cell must be unknown.
  void learn(Fact fact);
  /// The cell must be unknown or safe.
  void open(Spot spot, int number);
  /// For a question that leaves the mine count out, or puts another in its place.
  void suppose_mines_left(int mines) { mines_left_ = mines; }
  /// A cell proved safe and not yet open. Each is returned once.
  std::optional<Spot> take_safe();

  /// Learns all that follows from one number at a time.
  void deduce_from_singles();
  /// Learns what one pair of numbers proves, if any does. Call `deduce_from_singles` first.
  bool deduce_from_a_pair();
  /// Learns all that follows from one or two numbers at a time.
  void deduce_from_pairs();
  /// Adds every pair that holds the clue and proves something.
  void list_pairs(Spot clue, std::vector<Pair>& pairs) const;

  /// For the generator: the cell has gained or lost a mine. What is known stays true. `number` is the cell's own.
  void note_change(Fact now, int number);

 private:
  static constexpr int margin = 2;

  /// One word, so that it is changed by one store.
  struct Tile {
    unsigned unknown : 8 = 0;
    unsigned state : 8 = std::to_underlying(State::outside);
    unsigned watched : 1 = 0;  ///< Open, and not in `changed_`.
    unsigned in_unpaired : 7 = 0;
    int need : 8 = 0;
  };

  /// To construct without the work of `reset`.
  struct Blank {};

  Knowledge(BoardSpec spec, Blank);
  void forget();
  void set_state(Spot spot, State state) { tiles_[spot].state = std::to_underlying(state); }
  void mark_clue(Spot spot, bool clue) {
    const auto at = static_cast<unsigned>(spot);
    std::uint64_t& word = clue_bits_[at / 64];
    word = (word & ~(std::uint64_t{1} << at % 64)) | std::uint64_t{clue} << at % 64;
  }
  template <typename Visit>
  void for_each_marked(Visit visit) const;
  void withdraw(Spot spot, bool mine);
  void learn_all(Spot centre, Around around, bool mine);
  void recheck(Spot spot);
  Spot partner_of(Spot spot, int index) const;
  std::uint32_t clues_sharing_with(Spot clue) const;
  template <typename Visit>
  bool find_pair(Spot clue, Visit accept) const;

  BoardSpec spec_;
  int stride_;
  std::array<int, 8> offsets_;
  std::vector<Tile> tiles_;
  /// A bit for each spot. It is set for every clue, and for some open cells that were clues until lately.
  std::vector<std::uint64_t> clue_bits_;
  /// A stack of numbers to look at alone. It has a fixed size so that pushing needs no branch.
  std::vector<Spot> changed_;
  int changed_count_ = 0;
  /// Numbers that prove nothing alone, and have not been paired since they last changed.
  std::vector<Spot> unpaired_;
  std::vector<Spot> safe_;
  int unknown_cells_ = 0;
  int open_cells_ = 0;
  int mines_left_ = 0;
  bool contradicted_ = false;
};

}  // namespace uncover::solver
