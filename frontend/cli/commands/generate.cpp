#include <ostream>

#include "board_options.hpp"
#include "commands/commands.hpp"
#include "support/random.hpp"

namespace uncover::cli {
namespace {

void print_json(const Layout& layout, std::ostream& out) {
  const Size size = layout.size();
  out << R"({"width":)" << size.width << R"(,"height":)" << size.height << R"(,"mines":)" << layout.mines();
  if (const auto start = layout.start()) {
    out << R"(,"start":[)" << start->row << ',' << start->column << R"(],"cells":[)";
  } else {
    out << R"(,"start":null,"cells":[)";
  }
  for (int row = 0; row < size.height; ++row) {
    out << (row == 0 ? "[" : ",[");
    for (int column = 0; column < size.width; ++column) {
      const Square square = layout[{row, column}];
      out << (column == 0 ? "" : ",") << (square.is_mine() ? -1 : square.neighbours());
    }
    out << ']';
  }
  out << "]}\n";
}

void print_text(const Layout& layout, std::ostream& out) {
  for (int index = 0; const Square square : layout.squares()) {
    out << (square.is_mine() ? '*' : static_cast<char>('0' + square.neighbours()));
    if (++index % layout.size().width == 0) out << '\n';
  }
}

Outcome run_generate(const Arguments& arguments, Console& console) {
  auto request = read_board_options(arguments);
  if (!request) return std::unexpected(request.error());
  const auto count = arguments.number("--count", 1, 1'000'000'000, 1);
  if (!count) return std::unexpected(count.error());

  const std::uint64_t first_seed = request->seed;
  for (std::int64_t board = 0; board < *count && console.out; ++board) {
    // The first board uses the seed as given, so that it is the one that `play` deals.
    if (board > 0) request->seed = derive_seed(first_seed, static_cast<std::uint64_t>(board));
    const auto layout = make_layout(*request);
    if (!layout) return std::unexpected(layout.error());
    if (arguments.text("--format") == "text") {
      if (board > 0) console.out << '\n';
      print_text(*layout, console.out);
    } else {
      print_json(*layout, console.out);
    }
  }
  return {};
}

}  // namespace

Command generate_command() {
  return {"generate", "Print new layouts",
          board_options({start_option(),
                         {"--count", "N", "How many layouts; 1 unless told"},
                         {.name = "--format", .value = "F", .help = "json unless told", .choices = {"json", "text"}}}),
          run_generate};
}

}  // namespace uncover::cli
