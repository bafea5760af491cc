// Share links: SITE#/s/PAYLOAD. docs/formats.md gives the bytes. A link that was ever written must read for good.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

/// The payload, if `word` is a share link or its fragment.
std::optional<std::string_view> find_link(std::string_view word);
Result<Contents> read_link(std::string_view payload);
Result<std::string> write_link(const Layout& layout, std::string_view name, std::string_view site);

}  // namespace uncover::formats
