// How the engine reports failure and progress. It throws nothing but std::bad_alloc.
#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <functional>
#include <string>
#include <utility>

namespace uncover {

/// Why a call was refused. Each says which of an Error's facts go with it. Later releases may add to these.
enum class ErrorCode : std::uint8_t {
  other,  ///< Only the message says why, as for a bad file or config.
  cancelled,
  too_many_cells,      ///< Width, height.
  too_small_to_play,   ///< Width, height.
  no_safe_cell,        ///< Width, height, mines.
  too_large_to_solve,  ///< Width, height.
  nothing_to_solve,
  no_safe_start,        ///< Width, height, mines.
  no_board_found,       ///< Width, height, mines.
  impossible_position,  ///< Mines.
  link_too_long,        ///< Width, height, characters.
  link_damaged,
  link_too_new,
  bet_not_a_number,  ///< The text.
  bet_too_large,     ///< The most digits, and the text.
  bet_too_fine,      ///< The most digits, and the text.
  bet_not_positive,  ///< The text.
  odds_cancelled,
  odds_past_budget,   ///< The fewest cards that would do.
  no_board_of_grade,  ///< Width, height, mines.
  picture_too_large,  ///< Width and height in pixels.
  no_board_in_picture,
  board_unreadable,  ///< Width, height.
  board_cut_off,
};

struct Error {
  /// The facts below as an English sentence that can be shown to a player.
  std::string message;
  ErrorCode code = ErrorCode::other;
  std::array<std::int64_t, 3> numbers = {};
  /// The caller's own text that is at fault.
  std::string text = {};
};

template <typename T>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(std::string message) {
  return std::unexpected(Error{std::move(message)});
}

/// Long work calls this now and then with the share done, from 0 to 1. Return false to cancel. May be empty.
using Progress = std::function<bool(double)>;

}  // namespace uncover
