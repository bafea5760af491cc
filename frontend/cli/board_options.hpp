// The options that describe a board to generate, shared by play, generate and autoplay.
#pragma once

#include "command.hpp"
#include "uncover/solver.hpp"

namespace uncover::cli {

struct BoardRequest {
  BoardSpec spec;
  FirstClick first_click = FirstClick::safe;
  bool no_guess = false;
  std::uint64_t seed = 0;
  /// From --start, where the command has it; else the middle.
  Cell start;
  /// From --grade, where the command has it.
  std::optional<StepKind> grade = {};
};

/// In the order of StepKind.
inline constexpr std::array step_kind_names{"one_number", "two_numbers", "several_numbers", "mine_count"};

/// The board options, followed by `others`.
std::vector<Option> board_options(const std::vector<Option>& others);
Option start_option();
Option grade_option();
bool has_board_options(const Arguments& arguments);
std::expected<BoardRequest, Failure> read_board_options(const Arguments& arguments);

/// Reads a row and a column, and checks that they are on the board.
Result<Cell> parse_cell(std::string_view row, std::string_view column, Size size);

/// The layout that `request` describes, guess-free if it asks for that.
Result<Layout> make_layout(const BoardRequest& request);

}  // namespace uncover::cli
