// Any bytes decode to clean text, or are refused.
#include "support/decode.hpp"

#include "fuzzer.hpp"

void uncover::fuzz(std::string_view input) {
  const auto text = decode_text(input);
  if (!text) return require_readable(text.error());
  require(is_utf8(*text), "decoded text is UTF-8");
  require(!text->contains('\r') && !text->contains('\0'), "decoded text has no CR and no zero");
  require(!text->starts_with("\uFEFF"), "decoded text has no byte-order mark");
}
