// Games in play, each under the number that the script gave it. package/tables.js decides how long they stay.
#include <fmt/format.h>

#include <limits>
#include <map>
#include <ranges>

#include "answers/boards.hpp"
#include "answers/names.hpp"
#include "calls.hpp"
#include "support/text.hpp"

namespace uncover::js {
namespace {

struct Table {
  Game game;
  /// For a game that has no mines yet.
  answers::BoardRequest deal = {};
};

std::map<std::string, Table, std::less<>> tables;

Table& table_of(const Request& request) { return tables.at(std::string(request.text("table"))); }

Reply state_of(const Game& game) {
  const auto [size, mines] = game.spec();
  return {fmt::format(R"({{"width":{},"height":{},"mines":{},"status":"{}","revealed":{},"flags":{}}})", size.width,
                      size.height, mines, answers::name_in(answers::status_names, game.status()), game.revealed(),
                      game.flags())};
}

Table new_table(Request& request) {
  if (request.has("input")) {
    formats::Contents board = read_one_board(request);
    or_refuse(answers::check_has_layout(board, spelling));
    return {or_refuse(Game::on(std::make_shared<const Layout>(std::move(*board.layout))))};
  }
  const answers::BoardRequest deal = request.board();
  if (deal.no_guess) or_refuse(check_solvable_size(deal.spec.size));
  return {or_refuse(Game::deal(deal.spec, deal.first_click, deal.seed)), deal};
}

/// `moves` has four words for each: the number of its Action, its row, its column and its time.
void play_moves(Table& table, std::string_view moves) {
  std::vector<std::string_view> words;
  for (const auto word : std::views::split(moves, ' ')) words.emplace_back(word);
  for (std::size_t at = 0; at + 3 < words.size(); at += 4) {
    const Event move{
        static_cast<Action>(or_refuse(parse_whole_number("The action", words[at], 0, answers::move_names.size() - 1))),
        or_refuse(answers::parse_cell(words[at + 1], words[at + 2], table.game.spec().size)),
        or_refuse(parse_whole_number(spelt("timeMs"), words[at + 3], 0, std::numeric_limits<std::int32_t>::max()))};
    or_refuse(answers::play_move(table.game, table.deal, move));
  }
}

Reply open_game(Request& request) {
  Table table = new_table(request);
  play_moves(table, request.text("moves"));
  return state_of(tables.insert_or_assign(std::string(request.text("table")), std::move(table)).first->second.game);
}

Reply close_game(Request& request) {
  tables.erase(std::string(request.text("table")));
  return {};
}

Reply make_move(Request& request) {
  Table& table = table_of(request);
  play_moves(table, request.text("moves"));
  return state_of(table.game);
}

Reply show_state(Request& request) { return state_of(table_of(request).game); }

Reply show_face(Request& request) {
  const Game& game = table_of(request).game;
  const std::vector<std::string_view> cell = request.all("cell");
  const Face face = game.face(or_refuse(answers::parse_cell(cell.front(), cell.back(), game.spec().size)));
  return {{answers::sign_of(face)}, Reply::Kind::text};
}

Reply show_rows(Request& request) {
  const Game& game = table_of(request).game;
  const Size size = game.spec().size;
  check_fits_arrays(size.cells());
  return {json_list(size.height, [&](std::int64_t row) {
    std::string text = "\"";
    for (int column = 0; column < size.width; ++column) {
      text += answers::sign_of(game.face({static_cast<int>(row), column}));
    }
    return text + '"';
  })};
}

Reply show_position(Request& request) { return {formats::write(table_of(request).game.position()), Reply::Kind::text}; }

Reply show_board(Request& request) {
  const auto& layout = table_of(request).game.layout();
  if (!layout) return {};
  check_fits_arrays(layout->size().cells());
  return {or_refuse(formats::write(formats::Format::json, *layout))};
}

/// As RAWVF, which holds a game of any size.
Reply write_game(Request& request) {
  const Game& game = table_of(request).game;
  if (!game.layout()) refuse("This game has no mines yet: they are placed at the first reveal.");
  return {or_refuse(formats::write(formats::Format::rawvf, *game.layout(), {.log = game.log()})), Reply::Kind::text};
}

}  // namespace

std::span<const Call> game_calls() {
  static constexpr std::array calls{
      Call{"game.open", open_game},         Call{"game.close", close_game}, Call{"game.move", make_move},
      Call{"game.state", show_state},       Call{"game.face", show_face},   Call{"game.rows", show_rows},
      Call{"game.position", show_position}, Call{"game.board", show_board}, Call{"game.record", write_game}};
  return calls;
}

}  // namespace uncover::js
