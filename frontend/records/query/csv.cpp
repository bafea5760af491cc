#include "records/query/csv.hpp"

#include <fmt/format.h>

#include <array>

#include "records/query/statistics.hpp"
#include "records/text/calendar.hpp"

namespace uncover::records {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Quotes a user's text, with an apostrophe in front of anything that a spreadsheet would run as a formula.
std::string text_field(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool formula = first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first]);
  std::string field = formula ? "\"'" : "\"";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field + '"';
}

std::string spec_fields(BoardSpec spec) {
  return fmt::format("{},{},{}", spec.size.width, spec.size.height, spec.mines);
}

std::string_view yes_or_no(bool value) { return value ? "yes" : "no"; }

}  // namespace

std::string boards_csv(const Library& library, const BoardQuery& query) {
  std::string csv = fmt::format("{}name,created,width,height,mines,mines_shown\r\n", byte_order_mark);
  BoardQuery on_one_page = query;
  on_one_page.page_size = static_cast<int>(library.boards().size()) + 1;
  for (const Id id : search(library, on_one_page).boards) {
    const Board& board = *library.board(id);
    csv += fmt::format("{},{},{},{}\r\n", text_field(board.name), iso_time_text(board.created),
                       spec_fields(board.layout.spec), yes_or_no(board.mines_shown));
  }
  return csv;
}

std::string games_csv(const Library& library) {
  constexpr std::array modes{"classic", "no-guess", "daily", "board"};
  constexpr std::array results{"unfinished", "won", "lost"};
  std::string csv = fmt::format(
      "{}started,mode,board,width,height,mines,result,seconds,3bv,solved_3bv,3bv_per_second,clicks,efficiency,"
      "assisted,paused\r\n",
      byte_order_mark);
  for (const GameFacts* game : library.games()) {
    const GameSummary& summary = game->summary;
    const Board* board = library.board(game->board);
    csv += fmt::format("{},{},{},{},{},{:.3f},{},{},{:.3f},{},{:.3f},{},{}\r\n", iso_time_text(game->started),
                       modes[std::to_underlying(game->mode)], board != nullptr ? text_field(board->name) : "",
                       spec_fields(game->spec), results[std::to_underlying(summary.status)],
                       static_cast<double>(summary.time_ms) / 1000, summary.bbbv, summary.solved_bbbv,
                       bbbv_per_second(summary), summary.clicks, efficiency(summary), yes_or_no(summary.assisted),
                       yes_or_no(summary.paused));
  }
  return csv;
}

}  // namespace uncover::records
