#include <fmt/format.h>

#include <ostream>

#include "board_files.hpp"
#include "commands/commands.hpp"
#include "io.hpp"
#include "uncover/solver.hpp"

namespace uncover::cli {
namespace {

using formats::Format;

/// A link's name has no control characters to escape.
std::string json_string(std::string_view name) {
  std::string quoted = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

/// true, false or null, as JSON.
std::string_view no_guess(const Layout& layout, Console& console) {
  if (!layout.start()) return "null";
  const auto graded = grade(layout, ProgressLine(console).reporter());
  if (graded && graded->fairness != Fairness::too_hard_to_tell) {
    return graded->fairness == Fairness::no_guess ? "true" : "false";
  }
  console.err << "uncover: warning: no_guess is null. "
              << (graded ? "This board is too hard for the solver to tell." : graded.error().message) << '\n';
  return "null";
}

Result<void> inspect(const std::string& path, Console& console) {
  const auto boards = read_boards(path, console);
  if (!boards) return std::unexpected(boards.error());
  for (const formats::Contents& board : *boards) {
    if (auto checked = check_has_layout(board, path); !checked) return checked;
    const Measures measures = measure(*board.layout);
    const auto zini = replay::zini(*board.layout);
    std::string added = fmt::format(R"(,"bbbv":{},"openings":{},"islands":{},"zini":{},"no_guess":{})", measures.bbbv,
                                    measures.openings, replay::islands(*board.layout),
                                    zini ? std::to_string(*zini) : "null", no_guess(*board.layout, console));
    if (board.name) added += R"(,"name":)" + json_string(*board.name);

    std::string object = *formats::write(Format::json, *board.layout);
    object.pop_back();
    console.out << object << added << "}\n";
  }
  return {};
}

Outcome run_inspect(const Arguments& arguments, Console& console) { return for_each_file(arguments, console, inspect); }

Outcome run_convert(const Arguments& arguments, Console& console) {
  const Format format = *formats::named(arguments.text("--format"));
  if (format != Format::link && (arguments.has("--name") || arguments.has("--site"))) {
    return wrong_call("--name and --site go only with --format link.");
  }
  const std::string path = arguments.text("FILE");
  auto boards = read_boards(path, console);
  if (!boards) return std::unexpected(boards.error());
  if (arguments.has("--only")) {
    const auto chosen = arguments.number("--only", 1, std::ssize(*boards), 1);
    if (!chosen) return std::unexpected(chosen.error());
    std::swap(boards->front(), (*boards)[*chosen - 1]);
    boards->resize(1);
  }
  if (format == Format::mine && !boards->front().layout) {
    console.out << formats::write(*boards->front().position);
    return {};
  }

  BoardPrinter printer(format, console.out);
  if (auto checked = printer.check_count(std::ssize(*boards)); !checked) return std::unexpected(checked.error());
  const std::string site = arguments.text("--site");
  for (const formats::Contents& board : *boards) {
    if (auto checked = check_has_layout(board, path); !checked) return std::unexpected(checked.error());
    const std::string name = arguments.text("--name", board.name.value_or(""));
    formats::Extras extras{.name = name, .site = site};
    if (board.recording) extras.recording = &*board.recording;
    if (auto printed = printer.print(*board.layout, extras); !printed) return std::unexpected(printed.error());
  }
  return {};
}

}  // namespace

std::vector<Command> format_commands() {
  const Option file{
      .name = "FILE", .value = "FILE", .help = "A board in any format, or - for standard input", .required = true};
  Option files = file;
  files.repeats = true;
  return {
      {"inspect", "Print boards as JSON, with their 3BV and whether they need a guess", {files}, run_inspect},
      {"convert",
       "Print a board or a replay in another format",
       {file,
        format_option("The format to print", true),
        {"--only", "N", "Of a file's several boards or games, the one to print, from 1"},
        {"--name", "TEXT", "The board's name, for a link"},
        {"--site", "URL", "The address that a link opens; without it, only the fragment is printed"}},
       run_convert},
  };
}

}  // namespace uncover::cli
