#include "uncover/formats.hpp"

#include "formats/mine.hpp"
#include "support/decode.hpp"

namespace uncover::formats {

Result<Contents> read(std::string_view bytes) {
  const auto text = decode_text(bytes);
  if (!text) return std::unexpected(text.error());
  return read_mine(*text);
}

}  // namespace uncover::formats
