// What the command and the JavaScript package each handle in their own way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace uncover::answers {

/// What goes before the name of an option and of a call, where a message tells what to try.
struct Spelling {
  std::string_view option;
  std::string_view call;
};

template <typename T>
struct WithWarnings {
  T value;
  std::vector<std::string> warnings = {};
};

}  // namespace uncover::answers
