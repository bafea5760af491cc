#include "solver/count/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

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

constexpr std::array<Cell, 8> directions{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
constexpr std::size_t usual_stack_depth = 128;
constexpr Around top_side = 0b0000'0111;
constexpr Around bottom_side = 0b1110'0000;
constexpr Around left_side = 0b0010'1001;
constexpr Around right_side = 0b1001'0100;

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

Result<void> check_shape(const Position& position) {
  const Size size = position.spec.size;
  if (auto checked = check_solvable_size(size); !checked) return checked;
  if (auto checked = check(position.spec); !checked) return checked;
  if (std::ssize(position.faces) != size.cells()) {
    return fail(fmt::format("A {}×{} position has {} cells, not {}.", size.width, size.height,
                            with_commas(size.cells()), with_commas(std::ssize(position.faces))));
  }
  if (std::ranges::max(position.faces) > Face::flag) {
    return fail("A position holds only numbers, covered cells and flags; this one shows the end of a game.");
  }
  return {};
}

}  // namespace

Knowledge::Knowledge(BoardSpec spec)
    : spec_(spec),
      stride_(spec.size.width + margin),
      tiles_(static_cast<std::size_t>((spec.size.height + 2 * margin) * stride_ + margin)),
      changed_(static_cast<std::size_t>(spec.size.cells() + 1)) {
  std::ranges::transform(directions, offsets_.begin(), [&](Cell step) { return step.row * stride_ + step.column; });
  unpaired_.reserve(usual_stack_depth);
  safe_.reserve(usual_stack_depth);
  reset();
}

void Knowledge::reset() {
  const auto [width, height] = spec_.size;
  for (int row = 0; row < height; ++row) {
    const auto around = static_cast<Around>(~((row == 0 ? top_side : 0) | (row == height - 1 ? bottom_side : 0)));
    Tile* first = &tiles_[spot({row, 0})];
    std::fill_n(first, width, Tile{.unknown = around, .state = State::unknown});
    first[0].unknown &= ~left_side;
    first[width - 1].unknown &= ~right_side;
  }
  changed_count_ = 0;
  unpaired_.clear();
  safe_.clear();
  unknown_cells_ = spec_.size.cells();
  open_cells_ = 0;
  mines_left_ = spec_.mines;
  contradicted_ = false;
}

Result<Knowledge> Knowledge::of(const Position& position, AnalysisOptions options) {
  if (auto checked = check_shape(position); !checked) return std::unexpected(checked.error());
  Knowledge knowledge(position.spec);
  knowledge.see_numbers(position.faces);
  if (options.trust_flags) {
    const Face* next = position.faces.data();
    knowledge.for_each_spot([&](Spot spot) {
      if (*next++ == Face::flag) knowledge.learn({spot, true});
    });
  }
  return knowledge;
}

/// Opens all the numbers of a new board at once, in loops that vectorise. That is several times faster than `open`.
void Knowledge::see_numbers(std::span<const Face> faces) {
  const auto [width, height] = spec_.size;
  std::vector<std::uint8_t> bytes(2 * tiles_.size());
  std::uint8_t* const covered = bytes.data();
  Around* const unknown = covered + tiles_.size();
  for (int row = 0; row < height; ++row) {
    std::ranges::transform(faces.subspan(row * width, width), covered + spot({row, 0}),
                           [](Face face) { return is_number(face) ? 0 : 0xff; });
  }
  const Spot end = spot({height - 1, width});
  for (int bit = 0; bit < 8; ++bit) {
    const std::uint8_t* const neighbours = covered + offsets_[bit];
    for (Spot at = spot({0, 0}); at < end; ++at) unknown[at] |= neighbours[at] & (1 << bit);
  }

  const Face* next = faces.data();
  Tile* const tiles = tiles_.data();
  Spot* const changed = changed_.data();
  int changed_count = 0;
  int open_cells = 0;
  for_each_spot([&](Spot at) {
    const bool open = covered[at] == 0;
    const auto need = static_cast<std::int8_t>(number_of(*next++) & ~covered[at]);
    const bool unsettled = (~covered[at] & (need | unknown[at])) != 0;
    tiles[at] = {unknown[at], need, open ? State::open : State::unknown, open && !unsettled};
    changed[changed_count] = at;
    changed_count += unsettled ? 1 : 0;
    open_cells += open ? 1 : 0;
  });
  changed_count_ = changed_count;
  open_cells_ = open_cells;
  unknown_cells_ -= open_cells;
}

void Knowledge::list_clues(std::vector<Spot>& clues) const {
  // Storing every spot and keeping only the clues avoids a branch that cannot be predicted.
  clues.resize(static_cast<std::size_t>(open_cells_) + 1);
  Spot* next = clues.data();
  for_each_spot([&](Spot spot) {
    *next = spot;
    next += static_cast<int>(state(spot) == State::open) & static_cast<int>(unknown_around(spot) != 0);
  });
  clues.resize(static_cast<std::size_t>(next - clues.data()));
}

bool Knowledge::adjacent(Spot a, Spot b) const {
  const int distance = std::abs(a - b);
  return distance == 1 || std::abs(distance - stride_) <= 1;
}

/// Takes an unknown cell out of its neighbours' sums. This is the solver's innermost loop.
void Knowledge::withdraw(Spot spot, bool mine) {
  // Copies, because the compiler must assume that a store to a byte changes any member.
  const std::array<int, 8> offsets = offsets_;
  Tile* const tiles = tiles_.data();
  Spot* const changed = changed_.data();
  int changed_count = changed_count_;
  for (int bit = 0; bit < 8; ++bit) {
    Tile& tile = tiles[spot + offsets[bit]];
    tile.unknown &= ~(0x80 >> bit);
    tile.need = static_cast<std::int8_t>(tile.need - (mine ? 1 : 0));
    changed[changed_count] = spot + offsets[bit];
    changed_count += tile.watched ? 1 : 0;
    tile.watched = false;
  }
  changed_count_ = changed_count;
  --unknown_cells_;
}

void Knowledge::learn(Fact fact) {
  withdraw(fact.spot, fact.mine);
  tiles_[fact.spot].state = fact.mine ? State::mine : State::safe;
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
  Tile& tile = tiles_[spot];
  if (tile.state == State::unknown) withdraw(spot, false);
  tile.state = State::open;
  tile.need = static_cast<std::int8_t>(tile.need + number);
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
    } else if (tile.need < 0 || tile.need > room) {
      contradicted_ = true;
    } else if (!tile.in_unpaired) {
      tile.in_unpaired = true;
      unpaired_.push_back(spot);
    }
    tile.watched = true;
  }
}

template <typename Visit>
bool Knowledge::find_pair(Spot clue, Visit accept) const {
  const Tile here = tiles_[clue];
  for (const Partner& partner : partners) {
    const Spot other = clue + partner.step.row * stride_ + partner.step.column;
    const Tile there = tiles_[other];
    if (there.state != State::open || (here.unknown & partner.shared_here) == 0) continue;
    const Around only_here = here.unknown & ~partner.shared_here;
    const Around only_there = there.unknown & ~partner.shared_there;
    if ((only_here | only_there) == 0) continue;
    const int surplus = here.need - there.need;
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
  const bool unknown = tile.state == State::unknown;
  if (unknown) mines_left_ += gained;
  // An open neighbour's number changes either way, but its need only if the mine is not known.
  for_each_neighbour(now.spot, [&](Spot spot) {
    Tile& other = tiles_[spot];
    const int change = (other.state == State::open ? gained : 0) - (unknown ? 0 : gained);
    other.need = static_cast<std::int8_t>(other.need + change);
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
  tile = {.unknown = tile.unknown, .need = static_cast<std::int8_t>(tile.need - number), .state = State::mine};
  --open_cells_;
}

}  // namespace solver
}  // namespace uncover
