// Reading and printing boards, shared by play, generate, inspect and convert.
#pragma once

#include "answers/boards.hpp"
#include "command.hpp"
#include "uncover/formats.hpp"

namespace uncover::cli {

/// A message under the name of its file.
std::string about(const std::string& path, const std::string& message);

/// The boards in a file, of which there is at least one. Prints their warnings. Errors name the file.
Result<std::vector<formats::Contents>> read_boards(const std::string& path, Console& console);
/// As in `answers`, with errors that name the file.
Result<void> check_has_layout(const formats::Contents& contents, const std::string& path);
Result<void> check_has_recording(const formats::Contents& contents, const std::string& path);

/// Calls `act` for each FILE. One bad file does not stop the others.
Outcome for_each_file(const Arguments& arguments, Console& console, Result<void> (*act)(const std::string&, Console&));

Option format_option(std::string help, bool required);

answers::BoardPrinter board_printer(formats::Format format, Console& console);

}  // namespace uncover::cli
