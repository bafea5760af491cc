// Reading and printing boards, shared by play, generate, inspect and convert.
#pragma once

#include "command.hpp"
#include "uncover/formats.hpp"

namespace uncover::cli {

/// A message under the name of its file.
std::string about(const std::string& path, const std::string& message);

/// The boards in a file, of which there is at least one. Prints their warnings. Errors name the file.
Result<std::vector<formats::Contents>> read_boards(const std::string& path, Console& console);
/// Refuses a position that does not show where all its mines are.
Result<void> check_has_layout(const formats::Contents& contents, const std::string& path);
/// Refuses a board that has no game on it.
Result<void> check_has_recording(const formats::Contents& contents, const std::string& path);

/// Calls `act` for each FILE. One bad file does not stop the others.
Outcome for_each_file(const Arguments& arguments, Console& console, Result<void> (*act)(const std::string&, Console&));

Option format_option(std::string help, bool required);

/// Prints boards one after another, with a line end or a blank line between them.
class BoardPrinter {
 public:
  BoardPrinter(formats::Format format, std::ostream& out) : format_(format), out_(out) {}

  /// Refuses a format in which one board cannot be told from the next.
  Result<void> check_count(std::int64_t boards) const;
  Result<void> print(const Layout& layout, const formats::Extras& extras = {});

 private:
  formats::Format format_;
  std::ostream& out_;
  bool first_ = true;
};

}  // namespace uncover::cli
