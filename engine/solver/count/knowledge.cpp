#include "solver/count/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "solver/count/sight.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover {

Result<void> check_solvable_size(Size size) {
  if (auto checked = check(size); !checked) return checked;
  if (size.cells() <= max_solver_cells) return {};
  return fail(ErrorCode::too_large_to_solve, {size.width, size.height});
}

namespace solver {
namespace {

constexpr std::size_t usual_stack_depth = 128;

/// A cell up to two steps away, and the neighbours that the two have in common as each of them sees it.
struct Partner {
  Cell step;
  Around shared_here = 0;
  Around shared_there = 0;
};

constexpr Around neighbours_touching(Cell other) {
  Around around = 0;
  for (int bit = 0; bit < 8; ++bit) {
    const int rows = directions[bit].row - other.row;
    const int columns = directions[bit].column - other.column;
    if (rows * rows <= 1 && columns * columns <= 1) around |= 1 << bit;
  }
  return around;
}

constexpr auto partners = [] {
  std::array<Partner, 24> all;
  auto* next = all.data();
  for (int row = -2; row <= 2; ++row) {
    for (int column = -2; column <= 2; ++column) {
      if (row == 0 && column == 0) continue;
      *next++ = {{row, column}, neighbours_touching({row, column}), neighbours_touching({-row, -column})};
    }
  }
  return all;
}();

/// For each set of unknown neighbours, a bit for each partner that touches one of them.
constexpr auto partners_touching = [] {
  std::array<std::uint32_t, 256> all{};
  for (unsigned unknown = 0; unknown < all.size(); ++unknown) {
    for (unsigned index = 0; index < partners.size(); ++index) {
      if ((partners[index].shared_here & unknown) != 0) all[unknown] |= 1U << index;
    }
  }
  return all;
}();

Result<void> check_shape(const Position& position) {
  const Size size = position.spec.size;
  if (auto checked = check_solvable_size(size); !checked) return checked;
  if (auto checked = check(position.spec); !checked) return checked;
  if (std::ssize(position.faces) != size.cells()) {
    return fail(fmt::format("A {}×{} position has {} cells, not {}.", size.width, size.height,
                            with_commas(size.cells()), with_commas(std::ssize(position.faces))));
  }
  std::uint8_t highest = 0;
  for (const Face face : position.faces) highest = std::max(highest, std::to_underlying(face));
  if (highest > std::to_underlying(Face::flag)) {
    return fail("A position holds only numbers, covered cells and flags; this one shows the end of a game.");
  }
  return {};
}

}  // namespace

Knowledge::Knowledge(BoardSpec spec, Blank /*blank*/)
    : spec_(spec),
      stride_(spec.size.width + margin),
      tiles_(static_cast<std::size_t>((spec.size.height + 2 * margin) * stride_ + margin)),
      clue_bits_(tiles_.size() / 64 + 2),
      changed_(static_cast<std::size_t>(spec.size.cells() + 1)) {
  std::ranges::transform(directions, offsets_.begin(), [&](Cell step) { return step.row * stride_ + step.column; });
  unpaired_.reserve(usual_stack_depth);
  safe_.reserve(usual_stack_depth);
}

void Knowledge::reset() {
  const auto [width, height] = spec_.size;
  for (int row = 0; row < height; ++row) {
    const auto around = static_cast<Around>(~((row == 0 ? top_side : 0) | (row == height - 1 ? bottom_side : 0)));
    Tile* first = &tiles_[spot({row, 0})];
    std::fill_n(first, width, Tile{.unknown = around, .state = std::to_underlying(State::unknown)});
    first[0].unknown &= ~left_side;
    first[width - 1].unknown &= ~right_side;
  }
  forget();
}

void Knowledge::forget() {
  std::ranges::fill(clue_bits_, 0);
  changed_count_ = 0;
  unpaired_.clear();
  safe_.clear();
  unknown_cells_ = spec_.size.cells();
  open_cells_ = 0;
  mines_left_ = spec_.mines;
  contradicted_ = false;
}

Result<Knowledge> Knowledge::of(const Position& position, AnalysisOptions options, Obvious obvious) {
  if (auto checked = check_shape(position); !checked) return std::unexpected(checked.error());
  Knowledge knowledge(position.spec, Blank());
  knowledge.see(position.faces, obvious);
  if (options.trust_flags) {
    const Face* next = position.faces.data();
    knowledge.for_each_spot([&](Spot spot) {
      if (*next++ == Face::flag && knowledge.state(spot) == State::unknown) knowledge.learn({spot, true});
    });
  }
  return knowledge;
}

template <typename Visit>
void Knowledge::for_each_marked(Visit visit) const {
  for (Spot first = 0; const std::uint64_t word : clue_bits_) {
    for (std::uint64_t rest = word; rest != 0; rest &= rest - 1) visit(first + std::countr_zero(rest));
    first += 64;
  }
}

void Knowledge::see(std::span<const Face> faces, Obvious obvious) {
  forget();
  const Sight sight(*this, faces, obvious);
  const std::uint8_t* const around = sight[Sight::unknown_around];
  const std::uint8_t* const states = sight[Sight::state];
  const std::uint8_t* const open = sight[Sight::open];
  const std::uint8_t* const unsettled = sight[Sight::unsettled];
  const std::uint8_t* const needs = sight[Sight::need];
  Tile* const tiles = tiles_.data();
  const Spot end = spot({spec_.size.height, 0});
  for (Spot at = spot({0, 0}); at < end; ++at) {
    tiles[at] = {.unknown = around[at],
                 .state = states[at],
                 .watched = static_cast<std::uint8_t>(open[at] - unsettled[at]),
                 .need = static_cast<std::int8_t>(needs[at])};
  }
  for (unsigned at = 0; std::cmp_less(at, end); at += 8) {
    clue_bits_[at / 64] |= std::uint64_t{sight.bits(Sight::unsettled, static_cast<Spot>(at))} << at % 64;
  }
  const int mines = sight.total(Sight::mine);
  open_cells_ = sight.total(Sight::open);
  for_each_marked([&](Spot at) { changed_[changed_count_++] = at; });
  unknown_cells_ -= open_cells_ + mines;
  mines_left_ -= mines;
}

void Knowledge::list_clues(std::vector<Spot>& clues) const {
  clues.clear();
  for_each_marked([&](Spot spot) {
    if (unknown_around(spot) != 0) clues.push_back(spot);
  });
}

/// Takes an unknown cell out of its neighbours' sums. This is the solver's innermost loop.
void Knowledge::withdraw(Spot spot, bool mine) {
  // Copies, because the compiler must assume that a store to a tile changes any member.
  const std::array<int, 8> offsets = offsets_;
  Tile* const tiles = tiles_.data();
  Spot* const changed = changed_.data();
  int changed_count = changed_count_;
  for (int bit = 0; bit < 8; ++bit) {
    Tile tile = tiles[spot + offsets[bit]];
    changed[changed_count] = spot + offsets[bit];
    changed_count += tile.watched;
    tile.watched = false;
    tile.unknown &= ~(0x80 >> bit);
    tile.need -= mine ? 1 : 0;
    tiles[spot + offsets[bit]] = tile;
  }
  changed_count_ = changed_count;
  --unknown_cells_;
}

void Knowledge::learn(Fact fact) {
  withdraw(fact.spot, fact.mine);
  set_state(fact.spot, fact.mine ? State::mine : State::safe);
  if (fact.mine) {
    --mines_left_;
  } else {
    safe_.push_back(fact.spot);
  }
}

void Knowledge::learn_all(Spot centre, Around around, bool mine) {
  for_each(centre, around, [&](Spot spot) { learn({spot, mine}); });
}

void Knowledge::open(Spot spot, int number) {
  if (state(spot) == State::unknown) withdraw(spot, false);
  set_state(spot, State::open);
  mark_clue(spot, true);
  tiles_[spot].need += number;
  changed_[changed_count_++] = spot;
  ++open_cells_;
}

std::optional<Spot> Knowledge::take_safe() {
  while (!safe_.empty()) {
    const Spot spot = safe_.back();
    safe_.pop_back();
    if (state(spot) == State::safe) return spot;
  }
  return std::nullopt;
}

void Knowledge::deduce_from_singles() {
  while (changed_count_ > 0) {
    const Spot spot = changed_[--changed_count_];
    Tile& tile = tiles_[spot];
    const int room = count(tile.unknown);
    if (tile.need == 0 || tile.need == room) {
      learn_all(spot, tile.unknown, tile.need != 0);
      mark_clue(spot, false);
    } else if (tile.need < 0 || tile.need > room) {
      contradicted_ = true;
    } else if (!tile.in_unpaired) {
      tile.in_unpaired = true;
      unpaired_.push_back(spot);
    }
    tile.watched = true;
  }
}

Spot Knowledge::partner_of(Spot spot, int index) const {
  return spot + partners[index].step.row * stride_ + partners[index].step.column;
}

/// A bit for each partner. An open cell that touches an unknown one is a clue, so stale marks do no harm.
std::uint32_t Knowledge::clues_sharing_with(Spot clue) const {
  constexpr int side = 2 * margin + 1;
  constexpr int middle = side * side / 2;
  std::uint32_t window = 0;
  for (int row = 0; row < side; ++row) {
    const auto first = static_cast<unsigned>(clue + (row - margin) * stride_ - margin);
    const std::uint64_t bits = clue_bits_[first / 64] >> first % 64 | clue_bits_[first / 64 + 1] << 1
                                                                                                 << (63 - first % 64);
    window |= static_cast<std::uint32_t>(bits % (1U << side)) << (row * side);
  }
  const std::uint32_t without_middle = window % (1U << middle) | window >> (middle + 1) << middle;
  return without_middle & partners_touching[unknown_around(clue)];
}

template <typename Visit>
bool Knowledge::find_pair(Spot clue, Visit accept) const {
  const Tile here = tiles_[clue];
  for (std::uint32_t rest = clues_sharing_with(clue); rest != 0; rest &= rest - 1) {
    const Partner& partner = partners[std::countr_zero(rest)];
    const Spot other = partner_of(clue, std::countr_zero(rest));
    const Tile there = tiles_[other];
    const Around only_here = here.unknown & ~partner.shared_here;
    const Around only_there = there.unknown & ~partner.shared_there;
    // Two numbers with the same cells prove nothing: no count of cells matches a surplus of 9.
    const int surplus = (only_here | only_there) == 0 ? 9 : here.need - there.need;
    if (surplus == count(only_here) && accept(Pair{clue, other, only_here, only_there})) return true;
    if (-surplus == count(only_there) && accept(Pair{other, clue, only_there, only_here})) return true;
  }
  return false;
}

bool Knowledge::deduce_from_a_pair() {
  for (; !unpaired_.empty(); unpaired_.pop_back()) {
    const Spot spot = unpaired_.back();
    const auto apply = [&](const Pair& pair) {
      learn_all(pair.heavy, pair.heavy_only, true);
      learn_all(pair.light, pair.light_only, false);
      return true;
    };
    if (is_clue(spot) && find_pair(spot, apply)) return true;
    tiles_[spot].in_unpaired = false;
  }
  return false;
}

void Knowledge::deduce_from_pairs() {
  do {
    deduce_from_singles();
  } while (!contradicted_ && deduce_from_a_pair());
}

void Knowledge::list_pairs(Spot clue, std::vector<Pair>& pairs) const {
  find_pair(clue, [&](const Pair& pair) {
    pairs.push_back(pair);
    return false;
  });
}

void Knowledge::recheck(Spot spot) {
  if (!tiles_[spot].watched) return;
  tiles_[spot].watched = false;
  changed_[changed_count_++] = spot;
}

void Knowledge::note_change(Fact now, int number) {
  const int gained = now.mine ? 1 : -1;
  Tile& tile = tiles_[now.spot];
  const bool unknown = state(now.spot) == State::unknown;
  if (unknown) mines_left_ += gained;
  // An open neighbour's number changes either way, but its need only if the mine is not known.
  for_each_neighbour(now.spot, [&](Spot spot) {
    tiles_[spot].need += (state(spot) == State::open ? gained : 0) - (unknown ? 0 : gained);
    recheck(spot);
  });
  if (unknown) return;
  if (!now.mine) {
    open(now.spot, number);
    return;
  }
  std::erase_if(unpaired_, [&](Spot spot) { return spot == now.spot; });
  const auto changed = changed_.begin();
  changed_count_ = static_cast<int>(std::remove(changed, changed + changed_count_, now.spot) - changed);
  tile = {.unknown = tile.unknown, .state = std::to_underlying(State::mine), .need = tile.need - number};
  mark_clue(now.spot, false);
  --open_cells_;
}

}  // namespace solver
}  // namespace uncover
