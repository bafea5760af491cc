// The tree of guesses in an endgame. A position is the set of arrangements that still fit, and its value is how many of
// them the best play wins.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solver/guess/arrangements.hpp"

namespace uncover::solver {

class EndgameSearch {
 public:
  struct Limits {
    /// In arrangements looked at.
    std::int64_t budget = 0;
    /// How many of the safest cells each later guess is chosen from. With all of them, play is perfect.
    int width = most_listed_cells;
  };
  struct Choice {
    Spot spot = 0;
    int wins = 0;
  };

  EndgameSearch(Arrangements arrangements, Limits limits);

  int arrangements() const { return all_.size; }
  /// The arrangements won by opening `spot`, or at most `to_beat` if they are no more. Empty past the budget.
  std::optional<int> wins_after(Spot spot, int to_beat = 0);
  /// The guess that wins most, and of those the safest. Empty past the budget, or if every cell is dead.
  std::optional<Choice> best();

 private:
  /// Some arrangements, as a stretch of `sets_`.
  struct Set {
    int first = 0;
    int size = 0;
  };
  /// A set by the number that a cell shows, not counting known mines.
  struct Split {
    std::array<Set, 9> parts = {};
    int part_count = 0;
    int survivors = 0;
    /// The cells that are mines whenever this one is.
    CellSet mines_with_it = ~CellSet{0};
  };
  struct Best {
    int cell = -1;
    int wins = 0;
  };
  struct Remembered {
    std::uint64_t key = 0;
    int wins = 0;
    bool exact = false;  ///< Else `wins` is only a ceiling.
  };

  std::span<const CellSet> members(Set set) const { return std::span(sets_).subspan(set.first, set.size); }
  bool spent() const { return work_ > limits_.budget; }

  // Each of these is exact if it is above `to_beat`, and else a ceiling. `cells` are those that may still tell
  // something.
  int wins(Set set, CellSet cells, int to_beat);
  int wins_by_guessing(Set set, CellSet cells, CellSet varying, int to_beat);
  int wins_of(const Split& split, CellSet cells, int to_beat);
  Best choose(Set set, CellSet cells, CellSet varying, int to_beat);

  /// Pushes the parts on `sets_`, unless there is only one and `even_if_dead` is false.
  Split split(Set set, int cell, bool even_if_dead = false);

  std::vector<Spot> spots_;
  std::vector<CellSet> around_;
  /// A stack of the sets being searched, up to `top_`.
  std::vector<CellSet> sets_;
  int top_;
  Set all_;
  Limits limits_;
  std::vector<std::uint8_t> faces_;
  std::vector<Remembered> memory_;
  std::int64_t work_ = 0;
};

}  // namespace uncover::solver
