#include "solver/guess/arrangements.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace uncover::solver {
namespace {

class Lister {
 public:
  /// `spots` holds the frontier's cells first.
  Lister(const Knowledge& knowledge, const Frontier& frontier, std::vector<Spot> spots, int most)
      : frontier_(frontier), clues_(frontier.clues().begin(), frontier.clues().end()), most_(most) {
    // Cells that were certain when the frontier was built are among its cells, and the clues still need their mines.
    for (const Spot spot : frontier.cells()) {
      if (knowledge.state(spot) != State::unknown) place(spot, knowledge.state(spot) == State::mine ? 1 : 0, 1);
    }
    for (const Spot spot : spots) {
      CellSet& around = found_.around.emplace_back();
      for (int other = 0; other < std::ssize(spots); ++other) {
        if (knowledge.adjacent(spot, spots[other])) around |= only(other);
      }
    }
    found_.spots = std::move(spots);
  }

  std::optional<Arrangements> list(int mines) && {
    extend(0, 0, mines);
    if (gave_up()) return std::nullopt;
    return std::move(found_);
  }

 private:
  static constexpr int least_budget = 180'000;
  static constexpr int steps_an_arrangement = 40;

  bool gave_up() const {
    return work_ > least_budget + steps_an_arrangement * most_ || std::ssize(found_.mines) > most_;
  }

  /// With a `direction` of -1, takes the placement back. Returns whether the cell's clues can still be met.
  bool place(Spot spot, int mines, int direction) {
    bool fits = true;
    for (const int index : frontier_.boxes()[frontier_.box_of(spot)].clues) {
      Clue& clue = clues_[index];
      clue.need -= direction * mines;
      clue.cells -= direction;
      fits &= clue.need >= 0 && clue.need <= clue.cells;
    }
    return fits;
  }

  void extend(int cell, CellSet mines, int mines_left) {
    const auto cells = static_cast<int>(found_.spots.size());
    if (mines_left < 0 || mines_left > cells - cell || gave_up()) return;
    ++work_;
    if (cell == cells || frontier_.box_of(found_.spots[cell]) == Frontier::no_box) {
      return scatter(cell, mines, mines_left);
    }
    for (const int mine : {0, 1}) {
      if (place(found_.spots[cell], mine, 1))
        extend(cell + 1, mine == 1 ? mines | only(cell) : mines, mines_left - mine);
      place(found_.spots[cell], mine, -1);
    }
  }

  /// Over the cells from `first` on, which touch no clue.
  void scatter(int first, CellSet mines, int mines_left) {
    if (mines_left == 0) return found_.mines.push_back(mines);
    for (int cell = first; cell + mines_left <= std::ssize(found_.spots); ++cell) {
      scatter(cell + 1, mines | only(cell), mines_left - 1);
    }
  }

  const Frontier& frontier_;
  std::vector<Clue> clues_;
  Arrangements found_;
  int most_;
  int work_ = 0;
};

/// The unknown cells that `first` is joined to by touching or by a clue. Empty unless they make a pocket. `reached`
/// marks the cells that were met, now or before, with the first cell of their search.
std::vector<Spot> pocket_at(const Knowledge& knowledge, const Counter& counter, Spot first,
                            std::vector<Spot>& reached) {
  std::vector<Spot> pocket;
  bool sealed = true;
  const auto reach = [&](Spot spot) {
    if (reached[spot] == first) return;
    sealed &=
        reached[spot] == 0 && counter.frontier().box_of(spot) != Frontier::no_box && counter.has_fixed_count(spot);
    reached[spot] = first;
    pocket.push_back(spot);
  };
  reach(first);
  for (std::size_t next = 0; next < pocket.size() && sealed; ++next) {
    knowledge.for_each_neighbour(pocket[next], [&](Spot other) {
      if (knowledge.state(other) == State::unknown) reach(other);
      if (knowledge.state(other) == State::open) knowledge.for_each(other, knowledge.unknown_around(other), reach);
    });
  }
  if (!sealed || pocket.size() > most_listed_cells) pocket.clear();
  return pocket;
}

}  // namespace

std::optional<Arrangements> list_arrangements(const Knowledge& knowledge, const Counter& counter, int most) {
  if (knowledge.unknown_cells() > most_listed_cells || counter.arrangements() / Wide(most) > 1) return std::nullopt;
  const Frontier& frontier = counter.frontier();
  std::vector<Spot> spots;
  const auto unknown = [&](Spot spot) { return knowledge.state(spot) == State::unknown; };
  std::ranges::copy_if(frontier.cells(), std::back_inserter(spots), unknown);
  knowledge.for_each_spot([&](Spot spot) {
    if (unknown(spot) && frontier.box_of(spot) == Frontier::no_box) spots.push_back(spot);
  });
  return Lister(knowledge, frontier, std::move(spots), most).list(knowledge.mines_left());
}

std::optional<Arrangements> list_a_pocket(const Knowledge& knowledge, const Counter& counter, int most) {
  std::vector<Spot> reached(static_cast<std::size_t>(knowledge.spots()));
  for (const Spot first : counter.frontier().cells()) {
    if (reached[first] != 0 || knowledge.state(first) != State::unknown) continue;
    std::vector<Spot> pocket = pocket_at(knowledge, counter, first, reached);
    if (pocket.empty()) continue;
    double mines = 0;
    for (const Spot spot : pocket) mines += counter.chance(spot);
    auto listed =
        Lister(knowledge, counter.frontier(), std::move(pocket), most).list(static_cast<int>(std::lround(mines)));
    if (listed) return listed;
  }
  return std::nullopt;
}

}  // namespace uncover::solver
