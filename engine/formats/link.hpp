// Share links: SITE#/s/PAYLOAD. docs/formats.md gives the bytes. A link that was ever written must read for good.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_link(std::string_view word);
Result<Boards> read_link(std::string_view word);
Result<std::string> write_link(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
