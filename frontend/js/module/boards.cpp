// Boards and replays: making, reading and writing them.
#include "answers/boards.hpp"

#include <fmt/format.h>

#include "answers/replays.hpp"
#include "calls.hpp"
#include "support/text.hpp"

namespace uncover::js {
namespace {

using formats::Format;

std::vector<formats::Contents> read_boards(Request& request) {
  auto boards = or_refuse(formats::read_all(request.text("input")));
  if (request.has("only")) {
    std::swap(boards.front(), boards[request.number("only", 1, std::ssize(boards)) - 1]);
    boards.resize(1);
  }
  for (const formats::Contents& board : boards) {
    if (board.warning) request.warn(*board.warning);
  }
  return boards;
}

Format format_of(const Request& request) {
  std::vector<std::string_view> names;
  for (const formats::FormatInfo& format : formats::all()) names.push_back(format.name);
  return formats::all()[request.choice("format", names)].format;
}

/// The file that `print(printer, index)` makes of `count` boards.
template <typename Print>
Reply file_of(Format format, std::int64_t count, Print print) {
  Reply file{"", format == Format::mbf || format == Format::evf ? Reply::Kind::bytes : Reply::Kind::text};
  answers::BoardPrinter printer(format, [&](std::string_view bytes) { file.body += bytes; });
  or_refuse(printer.check_count(count, spelling));
  for (std::int64_t index = 0; index < count; ++index) or_refuse(print(printer, index));
  // A link is put into a page, where a line end is in the way.
  if (formats::info(format).one_line) file.body.pop_back();
  return file;
}

Reply generate_boards(Request& request) {
  const answers::BoardRequest board = request.board();
  const int cells = board.spec.size.cells();
  constexpr int most_boards = 1'000'000;
  const std::int64_t count =
      request.has("count") ? request.number("count", 1, std::min(most_boards, max_cells / cells)) : 1;
  const auto layout = [&](std::int64_t index) { return or_refuse(answers::make_layout(board, index)); };
  if (request.has("format")) {
    return file_of(format_of(request), count,
                   [&](answers::BoardPrinter& printer, std::int64_t index) { return printer.print(layout(index)); });
  }
  check_fits_arrays(count * cells);
  const auto json = [&](std::int64_t index) { return or_refuse(formats::write(Format::json, layout(index))); };
  return {request.has("count") ? json_list(count, json) : json(0)};
}

Reply inspect_boards(Request& request) {
  const auto boards = read_boards(request);
  std::int64_t cells = 0;
  for (const formats::Contents& board : boards) {
    or_refuse(answers::check_has_layout(board, spelling));
    cells += board.layout->size().cells();
  }
  check_fits_arrays(cells);
  return {json_list(std::ssize(boards),
                    [&](std::int64_t index) { return request.heed(answers::inspection_json(boards[index])); })};
}

Reply convert_boards(Request& request) {
  const Format format = format_of(request);
  if (format != Format::link && (request.has("name") || request.has("site"))) {
    refuse("A name and a site go only with the format link.");
  }
  const auto boards = read_boards(request);
  if (format == Format::mine && !boards.front().layout) {
    return {formats::write(*boards.front().position), Reply::Kind::text};
  }
  const auto name = request.has("name") ? std::optional(std::string(request.text("name"))) : std::nullopt;
  return file_of(format, std::ssize(boards), [&](answers::BoardPrinter& printer, std::int64_t index) {
    or_refuse(answers::check_has_layout(boards[index], spelling));
    return printer.print(boards[index], name, request.text_or("site", ""));
  });
}

Reply measure_replays(Request& request) {
  const auto games = read_boards(request);
  return {json_list(std::ssize(games), [&](std::int64_t index) {
    or_refuse(answers::check_has_recording(games[index], spelling));
    return answers::replay_json(games[index]);
  })};
}

Reply review_game(Request& request) {
  const formats::Contents game = read_one_board(request);
  or_refuse(answers::check_has_recording(game, spelling));
  return {or_refuse(answers::review_json(game))};
}

}  // namespace

formats::Contents read_one_board(Request& request) {
  auto boards = read_boards(request);
  if (boards.size() > 1) {
    refuse(fmt::format("This holds {}. Choose one with {}.", counted(std::ssize(boards), "board"), spelt("only")));
  }
  return std::move(boards.front());
}

std::span<const Call> board_calls() {
  static constexpr std::array calls{Call{"generate", generate_boards}, Call{"inspect", inspect_boards},
                                    Call{"convert", convert_boards}, Call{"replay", measure_replays},
                                    Call{"review", review_game}};
  return calls;
}

}  // namespace uncover::js
