// Text files as editors and spreadsheets save them.
#pragma once

#include <string>
#include <string_view>

#include "uncover/result.hpp"

namespace uncover {

/// A file's bytes as valid UTF-8, with no byte-order mark, and with \n for CRLF and CR, so lines keep their numbers.
/// Reads UTF-8, and UTF-16 of either order with or without a mark. A byte that is not UTF-8 reads as U+FFFD.
/// Refuses broken UTF-16, and anything else with a zero byte in it, which is not text.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace uncover
