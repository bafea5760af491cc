#include "answers/dealing.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "support/random.hpp"
#include "support/text.hpp"

namespace uncover::answers {

Result<std::uint64_t> parse_seed(std::string_view what, std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || end != text.data() + text.size()) {
    return fail(fmt::format("{} must be a whole number from 0 to {}, not {}.", what,
                            std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
  }
  return seed;
}

Result<Cell> parse_cell(std::string_view row, std::string_view column, Size size) {
  const auto parsed_row = parse_whole_number("The row", row, 0, size.height - 1);
  if (!parsed_row) return std::unexpected(parsed_row.error());
  const auto parsed_column = parse_whole_number("The column", column, 0, size.width - 1);
  if (!parsed_column) return std::unexpected(parsed_column.error());
  return Cell{static_cast<int>(*parsed_row), static_cast<int>(*parsed_column)};
}

Result<Layout> make_layout(const BoardRequest& request, std::int64_t index) {
  // The first board uses the seed as given, so that it is the one that a game deals.
  const std::uint64_t seed = index == 0 ? request.seed : derive_seed(request.seed, static_cast<std::uint64_t>(index));
  if (!request.no_guess) return generate(request.spec, request.start, request.first_click, seed);
  auto board = request.grade ? generate_graded(request.spec, request.start, *request.grade, seed)
                             : generate_no_guess(request.spec, request.start, seed);
  if (!board) return std::unexpected(board.error());
  return std::move(board->layout);
}

Result<void> play_move(Game& game, BoardRequest request, const Event& move) {
  if (!game.layout() && move.action == Action::reveal && game.face(move.cell) != Face::flag) {
    request.start = move.cell;
    auto layout = make_layout(request);
    if (!layout) return std::unexpected(layout.error());
    game = *Game::on(std::make_shared<const Layout>(std::move(*layout)), game.log());
  }
  return game.play(move);
}

}  // namespace uncover::answers
