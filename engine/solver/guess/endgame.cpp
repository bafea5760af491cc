// The small endgames of `Effort::quick`. Where this runs out of budget is part of what a seed plays, so it stays apart
// from the larger `EndgameSearch`. A position's value is how many of its arrangements perfect play wins.
#include "solver/guess/endgame.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "solver/guess/arrangements.hpp"
#include "support/random.hpp"

namespace uncover::solver {
namespace {

constexpr int most_arrangements = 500;
constexpr std::int64_t search_budget = 1'000'000;

class SmallSearch {
 public:
  explicit SmallSearch(const Arrangements& arrangements)
      : spots_(arrangements.spots), mines_(arrangements.mines), sets_(mines_.size()) {
    for (std::uint16_t next = 0; std::uint16_t& member : sets_) member = next++;
    faces_.reserve(spots_.size() * mines_.size());
    for (int cell = 0; cell < std::ssize(spots_); ++cell) {
      const CellSet around = arrangements.around[cell];
      for (const CellSet mines : mines_) {
        faces_.push_back(
            static_cast<std::uint8_t>((mines & only(cell)) != 0 ? mine_face : std::popcount(mines & around)));
      }
    }
  }

  std::optional<Spot> run() {
    const CellSet all = ~CellSet{0} >> (most_listed_cells - spots_.size());
    const Choice choice = choose({0, static_cast<int>(mines_.size())}, all);
    if (work_ > search_budget || choice.cell < 0) return std::nullopt;
    return spots_[choice.cell];
  }

 private:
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
    std::array<int, most_listed_cells> guesses;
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
        guesses[guess_count++] = mines * most_listed_cells + cell;
      }
    }

    std::sort(guesses.begin(), guesses.begin() + guess_count);
    Choice best;
    for (const int guess : std::span(guesses).first(guess_count)) {
      if (set.size - guess / most_listed_cells <= best.wins) break;
      const int won = wins_after(guess % most_listed_cells, set, cells, best.wins);
      if (won > best.wins) best = {guess % most_listed_cells, won};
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
  const auto arrangements = list_arrangements(knowledge, counter, most_arrangements);
  return arrangements ? SmallSearch(*arrangements).run() : std::nullopt;
}

}  // namespace uncover::solver
