#include <ostream>

#include "answers/boards.hpp"
#include "board_files.hpp"
#include "commands/commands.hpp"
#include "io.hpp"

namespace uncover::cli {
namespace {

using formats::Format;

Result<void> inspect(const std::string& path, Console& console) {
  const auto boards = read_boards(path, console);
  if (!boards) return std::unexpected(boards.error());
  for (const formats::Contents& board : *boards) {
    if (auto checked = check_has_layout(board, path); !checked) return checked;
    const auto inspection = answers::inspection_json(board, ProgressLine(console).reporter());
    for (const std::string& warning : inspection.warnings) warn(warning, console);
    console.out << inspection.value << '\n';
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

  answers::BoardPrinter printer = board_printer(format, console);
  if (auto checked = printer.check_count(std::ssize(*boards), spelling); !checked)
    return std::unexpected(checked.error());
  const auto name = arguments.has("--name") ? std::optional(arguments.text("--name")) : std::nullopt;
  const std::string site = arguments.text("--site");
  for (const formats::Contents& board : *boards) {
    if (auto checked = check_has_layout(board, path); !checked) return std::unexpected(checked.error());
    if (auto printed = printer.print(board, name, site); !printed) return std::unexpected(printed.error());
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
