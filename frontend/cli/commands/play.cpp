#include <fmt/format.h>

#include <istream>
#include <ostream>
#include <sstream>

#include "board_files.hpp"
#include "board_options.hpp"
#include "commands/commands.hpp"
#include "support/text.hpp"
#include "uncover/game.hpp"

namespace uncover::cli {
namespace {

char symbol(const Game& game, Cell cell) {
  switch (const Face face = game.face(cell)) {
    case Face::zero: return ' ';
    case Face::covered: return '.';
    case Face::flag: return game.status() == Status::in_progress ? 'F' : '*';
    case Face::wrong_flag: return 'F';
    case Face::mine:
    case Face::exploded: return '*';
    default: return static_cast<char>('0' + number_of(face));
  }
}

void show(const Game& game, std::ostream& out) {
  const Size size = game.spec().size;
  const std::size_t label_width = std::to_string(size.height - 1).size();
  const std::size_t cell_width = std::to_string(size.width - 1).size() + 1;
  std::string line(label_width, ' ');
  for (int column = 0; column < size.width; ++column) line += fmt::format("{:>{}}", column, cell_width);
  out << line << '\n';
  for (int row = 0; row < size.height; ++row) {
    line = fmt::format("{:>{}}", row, label_width);
    for (int column = 0; column < size.width; ++column) {
      line.append(cell_width - 1, ' ').push_back(symbol(game, {row, column}));
    }
    out << line << '\n';
  }
  const Status status = game.status();
  out << "Status: " << (status == Status::won ? "WON" : status == Status::lost ? "LOST" : "IN_PROGRESS") << '\n';
  out << "Revealed: " << game.revealed() << '/' << game.safe_cells() << '\n';
  if (const auto start = game.start(); start && !game.started()) {
    out << fmt::format("Start: row {}, column {}. The first reveal opens that cell.\n", start->row, start->column);
  }
  out << std::flush;
}

Result<Event> parse_move(const std::string& line, Size size) {
  std::istringstream words(line);
  std::string letter;
  std::string row;
  std::string column;
  std::string extra;
  words >> letter >> row >> column >> extra;
  const std::size_t kind = letter.size() == 1 ? std::string_view("RrFfCc").find(letter) : std::string_view::npos;
  if (kind == std::string_view::npos || column.empty() || !extra.empty()) {
    return fail(fmt::format("{} is not a move. Type R (reveal), F (flag) or C (chord), then a row and a column.",
                            in_quotes(trim(line))));
  }
  const auto cell = answers::parse_cell(row, column, size);
  if (!cell) return std::unexpected(cell.error());
  return Event{kind < 2 ? Action::reveal : kind < 4 ? Action::flag : Action::chord, *cell};
}

Outcome play_moves(Game game, const BoardRequest& request, Console& console) {
  show(game, console.out);
  for (std::string line; game.status() == Status::in_progress && std::getline(console.in, line);) {
    if (trim(line).empty()) continue;
    const auto move = parse_move(line, game.spec().size);
    if (!move) {
      console.err << move.error().message << '\n';
      continue;
    }
    if (auto played = answers::play_move(game, request, *move); !played) return std::unexpected(played.error());
    show(game, console.out);
  }
  return {};
}

Outcome play_file(const std::string& path, Console& console) {
  auto boards = read_boards(path, console);
  if (!boards) return std::unexpected(boards.error());
  if (boards->size() > 1) return fail(fmt::format("{} holds {} boards, and a game takes one.", path, boards->size()));
  if (auto checked = check_has_layout(boards->front(), path); !checked) return std::unexpected(checked.error());
  auto game = Game::on(std::make_shared<const Layout>(std::move(*boards->front().layout)));
  if (!game) return std::unexpected(game.error());
  return play_moves(std::move(*game), {}, console);
}

Outcome run_play(const Arguments& arguments, Console& console) {
  if (arguments.has("FILE")) {
    if (has_board_options(arguments)) return wrong_call("Give either FILE or the options of a new board.");
    return play_file(arguments.text("FILE"), console);
  }
  const auto request = read_board_options(arguments);
  if (!request) return std::unexpected(request.error());
  auto game = Game::deal(request->spec, request->first_click, request->seed);
  if (!game) return std::unexpected(game.error());
  return play_moves(std::move(*game), *request, console);
}

}  // namespace

Command play_command() {
  return {"play", "Play in the terminal: type R, F or C (reveal, flag, chord), a row and a column",
          board_options({{"FILE", "FILE", "A board in any format, in place of a new one"}}), run_play};
}

}  // namespace uncover::cli
