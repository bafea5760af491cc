#pragma once

#include <string>
#include <vector>

#include "uncover/formats.hpp"

namespace uncover::formats {

/// 01*21
/// 012*2
/// 0012*
inline Layout sample(std::optional<Cell> start = {}) {
  return Layout::from_mines({5, 3}, std::vector<Cell>{{0, 2}, {1, 3}, {2, 4}}, start).value();
}

inline std::optional<Layout> layout_in(std::string_view bytes) {
  const auto contents = read(bytes);
  return contents ? contents->layout : std::nullopt;
}

inline std::string refusal(std::string_view bytes) {
  const auto contents = read(bytes);
  return contents ? "It was accepted." : contents.error().message;
}

}  // namespace uncover::formats
