// Plays random games on the engine and on the rules written the naive way. RC_PARAMS=seed=N repeats a failure.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "engine/picture.hpp"

namespace uncover::testing {
namespace {

struct NaiveGame {
  Size size;
  std::set<Cell> mines, open, flags;

  int around(Cell centre, const std::set<Cell>& cells) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) {
      return cell != centre && std::abs(cell.row - centre.row) <= 1 && std::abs(cell.column - centre.column) <= 1;
    }));
  }
  void reveal_around(Cell cell) {
    for (int i = 0; i < 9; ++i) reveal({cell.row + i / 3 - 1, cell.column + i % 3 - 1});
  }
  void reveal(Cell cell) {
    if (!size.contains(cell) || flags.contains(cell) || !open.insert(cell).second) return;
    if (!mines.contains(cell) && around(cell, mines) == 0) reveal_around(cell);
  }
  void play(const Event& event) {
    const Cell cell = event.cell;
    if (event.action == Action::reveal) reveal(cell);
    if (event.action == Action::flag && !open.contains(cell) && flags.erase(cell) == 0) flags.insert(cell);
    if (event.action == Action::chord && open.contains(cell) && around(cell, flags) == around(cell, mines)) {
      reveal_around(cell);
    }
  }
  Status status() const {
    if (std::ranges::any_of(mines, [&](Cell mine) { return open.contains(mine); })) return Status::lost;
    return std::ssize(open) + std::ssize(mines) == size.cells() ? Status::won : Status::in_progress;
  }
  Face face(Cell cell) const {
    if (open.contains(cell) && !mines.contains(cell)) return number_face(around(cell, mines));
    return flags.contains(cell) ? Face::flag : Face::covered;
  }
};

int between(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

void plays_like_the_model() {
  const Size size{between(2, 12), between(2, 9)};
  const BoardSpec spec{size, between(0, size.cells() - 1) / between(1, 8)};
  const Cell start = size.cell(between(0, size.cells() - 1));
  const auto seed = *rc::gen::arbitrary<std::uint64_t>();
  const Layout layout = generate(spec, start, FirstClick::safe, seed).value();

  NaiveGame model{size};
  for (int index = 0; index < size.cells(); ++index) {
    if (layout.squares()[index].is_mine()) model.mines.insert(size.cell(index));
  }
  RC_ASSERT(std::ssize(model.mines) == spec.mines);

  Game game = Game::deal(spec, FirstClick::safe, seed).value();
  const int flags_first = between(0, 12);
  for (int move = 0; move < 40 && model.status() == Status::in_progress; ++move) {
    Event event{static_cast<Action>(between(0, 2)), size.cell(between(0, size.cells() - 1)), move};
    if (move < flags_first) event.action = event.cell == start ? Action::chord : Action::flag;
    if (move == flags_first) event = {Action::reveal, start};
    model.play(event);
    RC_ASSERT(game.play(event).has_value());
    RC_ASSERT(game.status() == model.status());
    RC_ASSERT(game.flags() == std::ssize(model.flags));
  }
  const Position position = game.position();
  for (int index = 0; index < size.cells(); ++index) RC_ASSERT(position.faces[index] == model.face(size.cell(index)));
  RC_ASSERT(picture_of(Game::on(game.layout(), game.log()).value()) == picture_of(game));
}

TEST(Game, PlaysLikeANaiveModelAndReplaysFromItsLog) {
  setenv("RC_PARAMS", "seed=2026 max_success=300", /*overwrite=*/0);
  EXPECT_TRUE(rc::check(plays_like_the_model));
}

}  // namespace
}  // namespace uncover::testing
