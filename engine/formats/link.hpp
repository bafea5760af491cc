// Share links: SITE#/s/PAYLOAD. docs/formats.md gives the bytes. A link that was ever written must read for good.
#pragma once

#include "formats/boards.hpp"
#include "support/bytes.hpp"

namespace uncover::formats {

/// Every kind and version of link has this wrapping, with a checksum, so damage is told from novelty.
std::string wrap_payload(ByteView bytes);
/// Empty if it is damaged.
std::optional<Bytes> unwrap_payload(std::string_view payload);

bool is_link(std::string_view word);
Result<Boards> read_link(std::string_view word);
Result<std::string> write_link(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
