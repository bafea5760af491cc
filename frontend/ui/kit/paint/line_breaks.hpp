#pragma once

#include <string_view>

namespace uncover::ui {

/// The last place within the first `most` bytes where a line may end, or zero if there is none: at a space, after a
/// hyphen between letters, or beside a Chinese or Japanese character, unless that parts a sign from what it belongs to.
std::size_t last_line_break(std::string_view text, std::size_t most);

}  // namespace uncover::ui
