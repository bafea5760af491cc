// New boards, so that equal options deal equal boards.
#pragma once

#include <string_view>

#include "uncover/solver.hpp"

namespace uncover::answers {

struct BoardRequest {
  BoardSpec spec;
  FirstClick first_click = FirstClick::safe;
  bool no_guess = false;
  std::uint64_t seed = 0;
  Cell start;
  std::optional<StepKind> grade = {};
};

/// `what` names the option in an error.
Result<std::uint64_t> parse_seed(std::string_view what, std::string_view text);
/// Reads a row and a column, and checks that they are on the board.
Result<Cell> parse_cell(std::string_view row, std::string_view column, Size size);

/// The layout that `request` describes, guess-free if it asks for that. `index` counts through a series of them.
Result<Layout> make_layout(const BoardRequest& request, std::int64_t index = 0);

/// Plays `move`. If it is the first reveal of a game that has no mines yet, they are those that `request` asks for.
Result<void> play_move(Game& game, BoardRequest request, const Event& move);

}  // namespace uncover::answers
