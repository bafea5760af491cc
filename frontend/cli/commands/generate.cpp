#include <ostream>

#include "board_files.hpp"
#include "board_options.hpp"
#include "commands/commands.hpp"

namespace uncover::cli {
namespace {

Outcome run_generate(const Arguments& arguments, Console& console) {
  const auto request = read_board_options(arguments);
  if (!request) return std::unexpected(request.error());
  const auto count = arguments.number("--count", 1, 1'000'000'000, 1);
  if (!count) return std::unexpected(count.error());
  answers::BoardPrinter printer = board_printer(*formats::named(arguments.text("--format", "json")), console);
  if (auto checked = printer.check_count(*count, spelling); !checked) return std::unexpected(checked.error());

  for (std::int64_t board = 0; board < *count && console.out; ++board) {
    const auto layout = answers::make_layout(*request, board);
    if (!layout) return std::unexpected(layout.error());
    if (auto printed = printer.print(*layout); !printed) return std::unexpected(printed.error());
  }
  return {};
}

}  // namespace

Command generate_command() {
  return {"generate", "Print new layouts",
          board_options({start_option(),
                         grade_option(),
                         {"--count", "N", "How many layouts; 1 unless told"},
                         format_option("json unless told", false)}),
          run_generate};
}

}  // namespace uncover::cli
