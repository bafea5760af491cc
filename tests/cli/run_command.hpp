#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "command_line.hpp"

namespace uncover::cli {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the command in this process.
inline Finished run_command(std::vector<std::string> arguments, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  Console console{in, out, err};
  const int status = run(std::move(arguments), console);
  return {status, out.str(), err.str()};
}

}  // namespace uncover::cli
