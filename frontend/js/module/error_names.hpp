#pragma once

#include "uncover/result.hpp"

namespace uncover::js {

/// An Error's `code` in JavaScript. The switch has no default, so that a new code cannot be left out.
constexpr const char* error_name(ErrorCode code) {
  switch (code) {
    case ErrorCode::other: break;
    case ErrorCode::cancelled: return "cancelled";
    case ErrorCode::too_many_cells: return "too_many_cells";
    case ErrorCode::too_small_to_play: return "too_small_to_play";
    case ErrorCode::no_safe_cell: return "no_safe_cell";
    case ErrorCode::too_large_to_solve: return "too_large_to_solve";
    case ErrorCode::nothing_to_solve: return "nothing_to_solve";
    case ErrorCode::no_safe_start: return "no_safe_start";
    case ErrorCode::no_board_found: return "no_board_found";
    case ErrorCode::impossible_position: return "impossible_position";
    case ErrorCode::link_too_long: return "link_too_long";
    case ErrorCode::link_damaged: return "link_damaged";
    case ErrorCode::link_too_new: return "link_too_new";
    case ErrorCode::bet_not_a_number: return "bet_not_a_number";
    case ErrorCode::bet_too_large: return "bet_too_large";
    case ErrorCode::bet_too_fine: return "bet_too_fine";
    case ErrorCode::bet_not_positive: return "bet_not_positive";
    case ErrorCode::odds_cancelled: return "odds_cancelled";
    case ErrorCode::odds_past_budget: return "odds_past_budget";
    case ErrorCode::no_board_of_grade: return "no_board_of_grade";
    case ErrorCode::picture_too_large: return "picture_too_large";
    case ErrorCode::no_board_in_picture: return "no_board_in_picture";
    case ErrorCode::board_unreadable: return "board_unreadable";
    case ErrorCode::board_cut_off: return "board_cut_off";
  }
  return "other";
}

}  // namespace uncover::js
