#include <ostream>

#include "board_files.hpp"
#include "board_options.hpp"
#include "commands/commands.hpp"
#include "support/random.hpp"

namespace uncover::cli {
namespace {

Outcome run_generate(const Arguments& arguments, Console& console) {
  auto request = read_board_options(arguments);
  if (!request) return std::unexpected(request.error());
  const auto count = arguments.number("--count", 1, 1'000'000'000, 1);
  if (!count) return std::unexpected(count.error());
  BoardPrinter printer(*formats::named(arguments.text("--format", "json")), console.out);
  if (auto checked = printer.check_count(*count); !checked) return std::unexpected(checked.error());

  const std::uint64_t first_seed = request->seed;
  for (std::int64_t board = 0; board < *count && console.out; ++board) {
    // The first board uses the seed as given, so that it is the one that `play` deals.
    if (board > 0) request->seed = derive_seed(first_seed, static_cast<std::uint64_t>(board));
    const auto layout = make_layout(*request);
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
