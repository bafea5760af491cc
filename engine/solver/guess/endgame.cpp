// Lists every arrangement, then searches the tree of guesses. A position is the set of arrangements that still fit,
// and its value is how many of them perfect play wins.
#include "solver/guess/endgame.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "support/random.hpp"

namespace uncover::solver {
namespace {

/// One bit for each unknown cell.
using CellSet = std::uint64_t;
constexpr int most_cells = 64;
constexpr double most_arrangements = 500;
constexpr std::int64_t search_budget = 1'000'000;
constexpr int listing_budget = 200'000;

constexpr CellSet only(int cell) { return CellSet{1} << cell; }

class Arrangements {
 public:
  Arrangements(const Knowledge& knowledge, const Frontier& frontier)
      : frontier_(frontier), clues_(frontier.clues().begin(), frontier.clues().end()) {
    // Cells that were certain when the frontier was built are among its cells, and the clues still need their mines.
    for (const Spot spot : frontier.cells()) {
      if (knowledge.state(spot) == State::unknown) {
        spots_.push_back(spot);
      } else {
        place(spot, knowledge.state(spot) == State::mine ? 1 : 0, 1);
      }
    }
    knowledge.for_each_spot([&](Spot spot) {
      if (knowledge.state(spot) == State::unknown && frontier.box_of(spot) == Frontier::no_box) spots_.push_back(spot);
    });
    extend(0, 0, knowledge.mines_left());
  }

  bool complete() const { return work_ <= listing_budget; }
  std::span<const Spot> spots() const { return spots_; }
  std::span<const CellSet> all() const { return found_; }

 private:
  /// With a `direction` of -1, takes the placement back. Returns whether the cell's clues can still be met.
  bool place(Spot spot, int mines, int direction) {
    const int box = frontier_.box_of(spot);
    if (box == Frontier::no_box) return true;
    bool fits = true;
    for (const int index : frontier_.boxes()[box].clues) {
      Clue& clue = clues_[index];
      clue.need -= direction * mines;
      clue.cells -= direction;
      fits &= clue.need >= 0 && clue.need <= clue.cells;
    }
    return fits;
  }

  void extend(int cell, CellSet mines, int mines_left) {
    if (mines_left < 0 || mines_left > std::ssize(spots_) - cell || ++work_ > listing_budget) return;
    if (cell == std::ssize(spots_)) {
      found_.push_back(mines);
      return;
    }
    for (const int mine : {0, 1}) {
      if (place(spots_[cell], mine, 1)) extend(cell + 1, mine == 1 ? mines | only(cell) : mines, mines_left - mine);
      place(spots_[cell], mine, -1);
    }
  }

  const Frontier& frontier_;
  std::vector<Clue> clues_;
  std::vector<Spot> spots_;
  std::vector<CellSet> found_;
  int work_ = 0;
};

class EndgameSearch {
 public:
  EndgameSearch(const Knowledge& knowledge, const Arrangements& arrangements)
      : spots_(arrangements.spots()), mines_(arrangements.all()), sets_(mines_.size()) {
    for (std::uint16_t next = 0; std::uint16_t& member : sets_) member = next++;
    faces_.reserve(spots_.size() * mines_.size());
    for (int cell = 0; cell < std::ssize(spots_); ++cell) {
      CellSet around = 0;
      for (int other = 0; other < std::ssize(spots_); ++other) {
        if (knowledge.adjacent(spots_[cell], spots_[other])) around |= only(other);
      }
      for (const CellSet mines : mines_) {
        faces_.push_back(
            static_cast<std::uint8_t>((mines & only(cell)) != 0 ? mine_face : std::popcount(mines & around)));
      }
    }
  }

  std::optional<Spot> run() {
    const CellSet all = ~CellSet{0} >> (most_cells - spots_.size());
    const Choice choice = choose({0, static_cast<int>(mines_.size())}, all);
    if (work_ > search_budget || choice.cell < 0) return std::nullopt;
    return spots_[choice.cell];
  }

  std::vector<double> wins_of(std::span<const Spot> spots) {
    const CellSet all = ~CellSet{0} >> (most_cells - spots_.size());
    std::vector<double> shares;
    for (const Spot spot : spots) {
      const auto cell = static_cast<int>(std::ranges::find(spots_, spot) - spots_.begin());
      work_ = 0;
      shares.push_back(wins_after(cell, {0, static_cast<int>(mines_.size())}, all, 0) /
                       static_cast<double>(mines_.size()));
      if (work_ > search_budget) return {};
    }
    return shares;
  }

 private:
  static constexpr int mine_face = 9;

  /// Some arrangements, as a stretch of `sets_`.
  struct Set {
    int first = 0;
    int size = 0;
  };
  struct Choice {
    int cell = -1;
    int wins = 0;
  };

  const std::uint8_t* faces_of(int cell) const { return &faces_[cell * mines_.size()]; }
  std::span<const std::uint16_t> members(Set set) const { return std::span(sets_).subspan(set.first, set.size); }

  int wins(Set set, CellSet cells) {
    if (set.size == 1 || work_ > search_budget) return 1;
    std::uint64_t key = 0;
    for (const int member : members(set)) key += mix(static_cast<std::uint64_t>(member) + 1);
    if (const auto known = wins_.find(key); known != wins_.end()) return known->second;
    // If no cell can tell anything, all that is left is to pick one arrangement and hope.
    const int best = std::max(choose(set, cells).wins, 1);
    wins_.emplace(key, best);
    return best;
  }

  /// Leaves out a cell that can show only one number: it tells nothing, so it is never worth a risk.
  Choice choose(Set set, CellSet cells) {
    std::array<int, most_cells> guesses;
    int guess_count = 0;
    for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      const std::uint8_t* faces = faces_of(cell);
      unsigned seen = 0;
      int mines = 0;
      for (const int member : members(set)) {
        seen |= 1U << faces[member];
        mines += faces[member] == mine_face ? 1 : 0;
      }
      work_ += set.size + 4;
      seen &= ~(1U << mine_face);
      if ((seen & (seen - 1)) == 0) {
        cells &= ~only(cell);
      } else if (mines == 0) {
        return {cell, wins_after(cell, set, cells, 0)};
      } else {
        guesses[guess_count++] = mines * most_cells + cell;
      }
    }

    std::sort(guesses.begin(), guesses.begin() + guess_count);
    Choice best;
    for (const int guess : std::span(guesses).first(guess_count)) {
      if (set.size - guess / most_cells <= best.wins) break;
      const int won = wins_after(guess % most_cells, set, cells, best.wins);
      if (won > best.wins) best = {guess % most_cells, won};
    }
    return best;
  }

  /// Exact if it is above `to_beat`.
  int wins_after(int cell, Set set, CellSet cells, int to_beat) {
    const std::uint8_t* faces = faces_of(cell);
    std::array<Set, mine_face + 1> parts{};
    for (const int member : members(set)) ++parts[faces[member]].size;
    const std::size_t old_size = sets_.size();
    sets_.resize(old_size + static_cast<std::size_t>(set.size));
    for (auto first = static_cast<int>(old_size); Set& part : parts) {
      part.first = first;
      first += std::exchange(part.size, 0);
    }
    for (const std::uint16_t member : members(set)) {
      Set& part = parts[faces[member]];
      sets_[part.first + part.size++] = member;
    }
    work_ += 2 * set.size;

    int at_most = set.size - parts[mine_face].size;
    for (int face = 0; face < mine_face && at_most > to_beat; ++face) {
      if (parts[face].size > 0) at_most -= parts[face].size - wins(parts[face], cells & ~only(cell));
    }
    sets_.resize(old_size);
    return at_most;
  }

  std::span<const Spot> spots_;
  std::span<const CellSet> mines_;
  /// For each cell, what it shows in each arrangement, not counting known mines.
  std::vector<std::uint8_t> faces_;
  /// A stack of the sets being searched.
  std::vector<std::uint16_t> sets_;
  std::unordered_map<std::uint64_t, int> wins_;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Spot> best_endgame_guess(const Knowledge& knowledge, const Counter& counter) {
  if (knowledge.unknown_cells() > most_cells || counter.arrangements() / Wide(most_arrangements) > 1) return {};
  const Arrangements arrangements(knowledge, counter.frontier());
  if (!arrangements.complete()) return {};
  return EndgameSearch(knowledge, arrangements).run();
}

std::vector<double> endgame_wins(const Knowledge& knowledge, const Counter& counter, std::span<const Spot> spots,
                                 Effort /*effort*/) {
  if (knowledge.unknown_cells() > most_cells || counter.arrangements() / Wide(most_arrangements) > 1) return {};
  const Arrangements arrangements(knowledge, counter.frontier());
  if (!arrangements.complete()) return {};
  return EndgameSearch(knowledge, arrangements).wins_of(spots);
}

}  // namespace uncover::solver
