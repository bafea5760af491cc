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
    if (board.warning) console.err << "uncover: warning: " << about(path, *board.warning) << '\n';
  }
  return boards;
}

Result<void> check_has_layout(const formats::Contents& contents, const std::string& path) {
  if (contents.layout) return {};
  return fail(
      about(path, fmt::format("This is a position, not a layout: its F, M and ? do not show where all the mines "
                              "are ({} by its header). Try uncover analyze.",
                              contents.position->spec.mines)));
}

Result<void> check_has_recording(const formats::Contents& contents, const std::string& path) {
  if (contents.recording) return {};
  return fail(about(path, "This is a board with no game on it. Try uncover inspect."));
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

Result<void> BoardPrinter::check_count(std::int64_t boards) const {
  if (boards == 1) return {};
  if (format_ == formats::Format::evf) {
    return fail(
        fmt::format("An EVF file holds one game, not {}. Choose another format, or convert one with --only.", boards));
  }
  if (format_ != formats::Format::mbf) return {};
  return fail(fmt::format("An MBF file holds one board, not {}. Choose another format.", boards));
}

Result<void> BoardPrinter::print(const Layout& layout, const formats::Extras& extras) {
  const auto bytes = formats::write(format_, layout, extras);
  if (!bytes) return std::unexpected(bytes.error());
  const bool one_line = formats::info(format_).one_line;
  if (!std::exchange(first_, false) && !one_line) out_ << '\n';
  out_ << *bytes;
  if (one_line) out_ << '\n';
  return {};
}

}  // namespace uncover::cli
