#include "board_files.hpp"

#include <fmt/format.h>

#include <ostream>

#include "io.hpp"

namespace uncover::cli {

std::string about(const std::string& path, const std::string& message) {
  return path == "-" ? message : path + ": " + message;
}

Result<std::vector<formats::Contents>> read_boards(const std::string& path, Console& console) {
  const auto bytes = read_input(path, formats::max_input_bytes, console);
  if (!bytes) return std::unexpected(bytes.error());
  auto boards = formats::read_all(*bytes);
  if (!boards) return fail(about(path, boards.error().message));
  for (const formats::Contents& board : *boards) {
    if (board.warning) warn(about(path, *board.warning), console);
  }
  return boards;
}

Result<void> check_has_layout(const formats::Contents& contents, const std::string& path) {
  const auto checked = answers::check_has_layout(contents, spelling);
  return checked ? checked : fail(about(path, checked.error().message));
}

Result<void> check_has_recording(const formats::Contents& contents, const std::string& path) {
  const auto checked = answers::check_has_recording(contents, spelling);
  return checked ? checked : fail(about(path, checked.error().message));
}

Outcome for_each_file(const Arguments& arguments, Console& console, Result<void> (*act)(const std::string&, Console&)) {
  const std::vector<std::string> paths = arguments.all("FILE");
  int refused = 0;
  for (const std::string& path : paths) {
    const auto done = act(path, console);
    if (done) continue;
    if (paths.size() == 1) return std::unexpected(done.error());
    console.err << "uncover: " << done.error().message << '\n';
    ++refused;
  }
  if (refused > 0) return fail(fmt::format("{} of {} files could not be read.", refused, paths.size()));
  return {};
}

Option format_option(std::string help, bool required) {
  Option option{.name = "--format", .value = "F", .help = std::move(help), .required = required};
  for (const formats::FormatInfo& format : formats::all()) option.choices.emplace_back(format.name);
  return option;
}

answers::BoardPrinter board_printer(formats::Format format, Console& console) {
  return {format, [&console](std::string_view bytes) { console.out << bytes; }};
}

}  // namespace uncover::cli
