// One JSON value as a layout.
#pragma once

#include <string_view>

#include "uncover/layout.hpp"

namespace uncover::formats {

/// `value` is an object, or a bare list of rows, and begins on line `line`.
Result<Layout> read_json_value(std::string_view value, int line);

}  // namespace uncover::formats
