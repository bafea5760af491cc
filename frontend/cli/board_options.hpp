// The options that describe a board to generate, shared by play, generate and autoplay.
#pragma once

#include "answers/dealing.hpp"
#include "command.hpp"

namespace uncover::cli {

using answers::BoardRequest;

/// The board options, followed by `others`.
std::vector<Option> board_options(const std::vector<Option>& others);
Option start_option();
Option grade_option();
bool has_board_options(const Arguments& arguments);
std::expected<BoardRequest, Failure> read_board_options(const Arguments& arguments);

}  // namespace uncover::cli
