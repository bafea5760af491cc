#include <ostream>

#include "answers/positions.hpp"
#include "answers/solver.hpp"
#include "board_files.hpp"
#include "commands/solver.hpp"
#include "io.hpp"

namespace uncover::cli {
namespace {

Result<Position> read_position_file(const std::string& path, std::optional<int> mines, Console& console) {
  const auto bytes = read_input(path, answers::most_position_bytes, console);
  if (!bytes) return std::unexpected(bytes.error());
  auto position = answers::read_any_position(*bytes, mines, spelling);
  if (!position) return fail(about(path, position.error().message));
  for (const std::string& warning : position->warnings) warn(about(path, warning), console);
  return std::move(position->value);
}

Outcome run_analyze(const Arguments& arguments, Console& console) {
  const AnalysisOptions options{.trust_flags = arguments.has("--trust-flags")};
  const auto given = arguments.number("--mines", 0, max_solver_cells);
  if (!given) return std::unexpected(given.error());
  const auto mines = arguments.has("--mines") ? std::optional(static_cast<int>(*given)) : std::nullopt;
  for (const std::string& path : arguments.all("FILE")) {
    const auto position = read_position_file(path, mines, console);
    if (!position) return std::unexpected(position.error());
    const auto report = answers::analysis_json(*position, options, effort_of(arguments), arguments.has("--timing"));
    if (!report) return fail(about(path, report.error().message));
    console.out << report->value << '\n';
    for (const std::string& warning : report->warnings) console.err << about(path, warning) << '\n';
  }
  return {};
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Print the exact odds, the certain cells and a hint for positions",
          {{.name = "FILE",
            .value = "FILE",
            .help = "A position in any form, a replay, a PNG or JPEG screenshot, or -",
            .required = true,
            .repeats = true},
           {"--mines", "N", "The total of mines, for a file that states none"},
           {"--trust-flags", "", "Take every flag for a mine"},
           effort_option(),
           {"--timing", "", "Add solve_us, the microseconds spent on the odds and the certain cells"}},
          run_analyze};
}

}  // namespace uncover::cli
