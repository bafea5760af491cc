#include "support/errors.hpp"

#include "support/catalogue.hpp"
#include "support/text.hpp"
#include "uncover/formats.hpp"
#include "uncover/picture.hpp"
#include "uncover/solver.hpp"

namespace uncover {

std::string error_text(const Error& error, const Catalogue& language) {
  const auto [first, second, third] = error.numbers;
  // A size, and a number that was typed, are not grouped in thousands.
  const Place width{"width", std::to_string(first)};
  const Place height{"height", std::to_string(second)};
  const Place mines{"mines", std::to_string(third)};
  const Place text{"text", in_quotes(error.text)};
  const std::int64_t cells = first * second;

  switch (error.code) {
    case ErrorCode::other: break;
    case ErrorCode::cancelled: return language.tr("Cancelled.");
    case ErrorCode::too_many_cells:
      return language.tr_n("A {width}×{height} board has {count} cell; the limit is {limit}.",
                           "A {width}×{height} board has {count} cells; the limit is {limit}.", cells,
                           {width, height, {"limit", max_cells}});
    case ErrorCode::too_small_to_play:
      return language.tr("A game needs a board of at least 2×2, not {width}×{height}.", {width, height});
    case ErrorCode::no_safe_cell:
      return language.tr(
          "A game needs a safe cell: mines must be from 0 to {limit} on a {width}×{height} board, not {mines}.",
          {width, height, mines, {"limit", cells - 1}});
    case ErrorCode::too_large_to_solve:
      return language.tr_n(
          "A {width}×{height} board has {count} cell; hints, odds, review and no-guess boards stop at {limit}.",
          "A {width}×{height} board has {count} cells; hints, odds, review and no-guess boards stop at {limit}.", cells,
          {width, height, {"limit", max_solver_cells}});
    case ErrorCode::nothing_to_solve:
      return language.tr("Every cell of this board is a mine, so there is nothing to solve.");
    case ErrorCode::no_safe_start:
      return language.tr_n(
          "A board that needs no guess must have a safe cell: at most {count} mine on {width}×{height}, not {mines}.",
          "A board that needs no guess must have a safe cell: at most {count} mines on {width}×{height}, not {mines}.",
          cells - 1, {width, height, mines});
    case ErrorCode::no_board_found:
      return language.tr_n(
          "No {width}×{height} board with {count} mine that needs no guess was found within the search's bound. "
          "Try fewer mines.",
          "No {width}×{height} board with {count} mines that needs no guess was found within the search's bound. "
          "Try fewer mines.",
          third, {width, height});
    case ErrorCode::no_board_of_grade:
      return language.tr_n("No {width}×{height} board with {count} mine of that grade was found. Try another grade.",
                           "No {width}×{height} board with {count} mines of that grade was found. Try another grade.",
                           third, {width, height});
    case ErrorCode::impossible_position:
      return language.tr_n("This position is impossible: no arrangement of {count} mine fits what it shows.",
                           "This position is impossible: no arrangement of {count} mines fits what it shows.", first);
    case ErrorCode::link_too_long:
      return language.tr_n(
          "A link to this {width}×{height} board would have {count} character; the limit is {limit}. "
          "Share it as a file.",
          "A link to this {width}×{height} board would have {count} characters; the limit is {limit}. "
          "Share it as a file.",
          third, {width, height, {"limit", formats::max_link_length}});
    case ErrorCode::link_damaged:
      return language.tr("This link is cut short or altered. Ask for it again, and copy all of it.");
    case ErrorCode::link_too_new:
      return language.tr("This link was made by a newer version of Uncover. Update, then try again.");
    case ErrorCode::bet_not_a_number:
      return language.tr("The bet must be a number such as 100 or 2.5, not {text}.", {text});
    case ErrorCode::bet_too_large:
      return language.tr_n("The bet {text} has more than the limit of {count} digit before the point.",
                           "The bet {text} has more than the limit of {count} digits before the point.", first, {text});
    case ErrorCode::bet_too_fine:
      return language.tr_n("The bet {text} has more than the limit of {count} digit after the point.",
                           "The bet {text} has more than the limit of {count} digits after the point.", first, {text});
    case ErrorCode::bet_not_positive: return language.tr("The bet must be above 0, not {text}.", {text});
    case ErrorCode::odds_cancelled: return language.tr("The odds were cancelled.");
    case ErrorCode::odds_past_budget:
      return language.tr_n(
          "This card has so many symbols and rules that the budget for its odds covers fewer than the {count} card "
          "needed. Simulate it with a number of rounds of your choice.",
          "This card has so many symbols and rules that the budget for its odds covers fewer than the {count} cards "
          "needed. Simulate it with a number of rounds of your choice.",
          first);
    case ErrorCode::picture_too_large:
      return language.tr("This picture has {width}×{height} pixels; the limit is {limit} in all. Crop it to the board.",
                         {width, height, {"limit", max_picture_pixels}});
    case ErrorCode::no_board_in_picture:
      return language.tr(
          "No board was found in this picture. It must be a screenshot, with cells of 14 pixels or more.");
    case ErrorCode::board_unreadable:
      return language.tr(
          "This picture has a {width}×{height} grid, but it could not be read as a whole board. The looks that are "
          "known are classic Windows, Tatham's Mines and Uncover's own.",
          {width, height});
    case ErrorCode::board_cut_off: return language.tr("The board in this picture is cut off. Show all of it.");
  }
  return error.message;
}

std::unexpected<Error> fail(ErrorCode code, std::array<std::int64_t, 3> numbers, std::string_view text) {
  Error error{.code = code, .numbers = numbers, .text = std::string(text)};
  error.message = error_text(error, Catalogue());
  return std::unexpected(std::move(error));
}

}  // namespace uncover
