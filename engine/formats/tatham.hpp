// The game ID of Simon Tatham's Mines: WxH[options]:[x,y,][m|u]HEX.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

/// The game ID that `word` is, or that follows its #.
std::optional<std::string_view> find_tatham(std::string_view word);
Result<Contents> read_tatham(std::string_view id);
std::string write_tatham(const Layout& layout);

}  // namespace uncover::formats
