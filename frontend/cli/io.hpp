// Files, warnings and progress, the same for every command.
#pragma once

#include <cstddef>
#include <string>

#include "command.hpp"

namespace uncover::cli {

/// The bytes of a file, or of standard input for "-". Stops reading once there are more than `most_bytes`.
Result<std::string> read_input(const std::string& path, std::size_t most_bytes, Console& console);

void warn(std::string_view warning, Console& console);

/// Shows a percentage on standard error if that is a terminal, and wipes it when destroyed.
class ProgressLine {
 public:
  explicit ProgressLine(Console& console) : console_(console) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// For use by one thread at a time.
  Progress reporter();

 private:
  Console& console_;
  int shown_percent_ = -1;
};

}  // namespace uncover::cli
