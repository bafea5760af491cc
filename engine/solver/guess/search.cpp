#include "solver/guess/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/random.hpp"

namespace uncover::solver {
namespace {

constexpr std::size_t remembered_an_arrangement = 8;
/// What looking at a set costs beside its members.
constexpr int work_a_set = 8;

constexpr CellSet first_cells(std::size_t cells) { return ~CellSet{0} >> (most_listed_cells - cells); }

}  // namespace

EndgameSearch::EndgameSearch(Arrangements arrangements, Limits limits)
    : spots_(std::move(arrangements.spots)),
      around_(std::move(arrangements.around)),
      sets_(std::move(arrangements.mines)),
      top_(static_cast<int>(sets_.size())),
      all_{0, top_},
      limits_(limits),
      faces_(sets_.size()),
      memory_(std::bit_ceil(remembered_an_arrangement * sets_.size())) {}

std::optional<int> EndgameSearch::wins_after(Spot spot, int to_beat) {
  const auto cell = static_cast<int>(std::ranges::find(spots_, spot) - spots_.begin());
  const int won = wins_of(split(all_, cell, true), first_cells(spots_.size()) & ~only(cell), to_beat);
  return spent() ? std::nullopt : std::optional(won);
}

std::optional<EndgameSearch::Choice> EndgameSearch::best() {
  const Best found = choose(all_, first_cells(spots_.size()), first_cells(spots_.size()), 0);
  if (spent() || found.cell < 0) return std::nullopt;
  return Choice{spots_[found.cell], found.wins};
}

int EndgameSearch::wins(Set set, CellSet cells, int to_beat) {
  if (set.size == 1 || spent()) return 1;
  CellSet ever = 0;
  CellSet always = ~CellSet{0};
  for (const CellSet mines : members(set)) {
    ever |= mines;
    always &= mines;
  }
  const CellSet varying = ever & ~always;
  for (CellSet safe = cells & ~ever; safe != 0; safe &= safe - 1) {
    const int cell = std::countr_zero(safe);
    cells &= ~only(cell);
    if ((around_[cell] & varying) == 0) continue;
    const Split parts = split(set, cell);
    if (parts.part_count > 1) return wins_of(parts, cells, to_beat);
  }
  if (set.size == 2) return 1;
  // Any guess loses at least one.
  if (set.size - 1 <= to_beat) return set.size - 1;
  return wins_by_guessing(set, cells & varying, varying, to_beat);
}

int EndgameSearch::wins_by_guessing(Set set, CellSet cells, CellSet varying, int to_beat) {
  // Sets that differ only in their certain cells are the same game, so the key leaves those out.
  std::uint64_t key = mix(varying);
  for (const CellSet mines : members(set)) key += mix((mines & varying) + 0x9e3779b97f4a7c15);
  Remembered& slot = memory_[key & (memory_.size() - 1)];
  if (slot.key == key && (slot.exact || slot.wins <= to_beat)) return slot.wins;
  // If no cell can tell anything, all that is left is to pick one arrangement and hope.
  const int won = choose(set, cells, varying, std::max(to_beat, 1)).wins;
  slot = {key, won, won > to_beat};
  return won;
}

EndgameSearch::Best EndgameSearch::choose(Set set, CellSet cells, CellSet varying, int to_beat) {
  std::array<int, most_listed_cells> mines_at{};
  for (const CellSet mines : members(set)) {
    for (CellSet rest = mines & cells; rest != 0; rest &= rest - 1) ++mines_at[std::countr_zero(rest)];
  }
  work_ += 2 * (set.size + work_a_set);

  // Safest first. A narrow search then prefers few uncertain neighbours, which prove something most often.
  const bool narrow = limits_.width < most_listed_cells;
  std::array<int, most_listed_cells> guesses;
  int guess_count = 0;
  for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
    const int cell = std::countr_zero(rest);
    const CellSet uncertain = around_[cell] & varying;
    if (uncertain == 0 || set.size - mines_at[cell] <= to_beat) continue;
    guesses[guess_count++] =
        (mines_at[cell] * 8 + (narrow ? std::popcount(uncertain) - 1 : 0)) * most_listed_cells + cell;
  }
  std::sort(guesses.begin(), guesses.begin() + guess_count);

  Best best{.wins = to_beat};
  CellSet outdone = 0;
  for (int tried = 0; const int guess : std::span(guesses).first(guess_count)) {
    const int cell = guess % most_listed_cells;
    if (set.size - mines_at[cell] <= best.wins || tried == limits_.width) break;
    if ((outdone & only(cell)) != 0) continue;
    const Split parts = split(set, cell);
    cells &= parts.part_count == 1 ? ~only(cell) : cells;
    // A dead cell tells nothing, so it is never worth a risk.
    if (parts.part_count == 1) continue;
    // Where another cell is safe only if this one is, opening this one first can do no harm.
    outdone |= parts.mines_with_it;
    ++tried;
    const int won = wins_of(parts, cells & ~only(cell), best.wins);
    if (won > best.wins) best = {cell, won};
  }
  return best;
}

/// Pops the parts.
int EndgameSearch::wins_of(const Split& split, CellSet cells, int to_beat) {
  int at_most = split.survivors;
  for (const Set part : std::span(split.parts).first(split.part_count)) {
    if (at_most <= to_beat) break;
    at_most -= part.size;
    at_most += wins(part, cells, to_beat - at_most);
  }
  top_ = split.parts[0].first;
  return at_most;
}

EndgameSearch::Split EndgameSearch::split(Set set, int cell, bool even_if_dead) {
  if (std::ssize(sets_) < top_ + set.size) sets_.resize(2 * static_cast<std::size_t>(top_ + set.size));
  work_ += set.size + work_a_set;
  // Copies, because the compiler must assume that a store to a byte changes any member.
  CellSet* const sets = sets_.data();
  const CellSet* const from = sets + set.first;
  std::uint8_t* const faces = faces_.data();
  const CellSet around = around_[cell];
  std::array<int, mine_face + 1> next{};
  CellSet mines_with_it = ~CellSet{0};
  for (int index = 0; index < set.size; ++index) {
    const CellSet if_mine = 0 - ((from[index] >> cell) & 1);
    const auto number = static_cast<CellSet>(std::popcount(from[index] & around));
    const auto face = static_cast<std::uint8_t>((number & ~if_mine) | (mine_face & if_mine));
    mines_with_it &= from[index] | ~if_mine;
    faces[index] = face;
    ++next[face];
  }

  Split result{.survivors = set.size - next[mine_face], .mines_with_it = mines_with_it};
  int end = top_;
  for (int face = 0; face < mine_face; ++face) {
    result.parts[result.part_count] = {end, next[face]};
    result.part_count += next[face] > 0 ? 1 : 0;
    end += std::exchange(next[face], end);
  }
  if (result.part_count == 1 && !even_if_dead) return result;
  next[mine_face] = top_ = end;
  for (int index = 0; index < set.size; ++index) sets[next[faces[index]]++] = from[index];
  return result;
}

}  // namespace uncover::solver
