#include <unistd.h>

#include <iostream>

#include "command_line.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  uncover::cli::Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
  return uncover::cli::run({argv + 1, argv + argc}, console);
}
