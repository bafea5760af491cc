#include "support/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>

#include "support/text.hpp"

namespace uncover {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

char32_t unit_at(std::string_view bytes, std::size_t at, std::endian order) {
  const char32_t first = static_cast<unsigned char>(bytes[at]);
  const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
  return order == std::endian::big ? first << 8 | second : second << 8 | first;
}

/// Without a mark, UTF-16 gives itself away because most of any file that we read is ASCII.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  const std::size_t sampled_units = std::min<std::size_t>(bytes.size() / 2, 1024);
  if (sampled_units == 0) return std::nullopt;
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    std::size_t ascii_units = 0;
    for (std::size_t index = 0; index < sampled_units; ++index) {
      const char32_t unit = unit_at(bytes, 2 * index, order);
      if ((unit >= ' ' && unit <= '~') || unit == '\t' || unit == '\n' || unit == '\r') ++ascii_units;
    }
    if (unit_at(bytes, 0, order) == byte_order_mark || 2 * ascii_units > sampled_units) return order;
  }
  return std::nullopt;
}

Result<std::string> from_utf16(std::string_view bytes, std::endian order) {
  if (bytes.size() % 2 != 0) {
    return fail(fmt::format("Byte {}: the UTF-16 text ends in the middle of a character.", bytes.size()));
  }
  const auto is_low_half = [](char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit_at(bytes, at, order);
    if (character == 0) return fail(fmt::format("Byte {}: this is not text in UTF-8 or UTF-16.", at + 1));
    if (character >= 0xD800 && character <= 0xDFFF) {
      const char32_t low = at + 2 < bytes.size() ? unit_at(bytes, at + 2, order) : 0;
      if (is_low_half(character) || !is_low_half(low)) {
        return fail(fmt::format("Byte {}: the UTF-16 text has half of a character.", at + 1));
      }
      character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
      at += 2;
    }
    append_utf8(text, character);
  }
  return text;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view from_0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(from_0x80.size() == 0x20);
  return byte < 0xA0 ? char32_t{from_0x80[byte - 0x80]} : char32_t{byte};
}

Result<std::string> from_utf8(std::string_view bytes) {
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    return fail(fmt::format("Byte {}: this is not text in UTF-8 or UTF-16.", zero + 1));
  }
  std::string text;
  text.reserve(bytes.size());
  for (;;) {
    std::size_t ascii = 0;
    while (ascii < bytes.size() && static_cast<unsigned char>(bytes[ascii]) < 0x80) ++ascii;
    text += bytes.substr(0, ascii);
    bytes.remove_prefix(ascii);
    if (bytes.empty()) return text;

    const std::string_view before = bytes;
    const char32_t character = take_character(bytes);
    const bool stray_byte = before.size() - bytes.size() == 1;
    append_utf8(text, stray_byte ? from_windows_1252(static_cast<unsigned char>(before.front())) : character);
  }
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    const bool carriage_return = text[at] == '\r';
    text[kept++] = carriage_return ? '\n' : text[at];
    if (carriage_return && at + 1 < text.size() && text[at + 1] == '\n') ++at;
  }
  text.resize(kept);
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  const auto order = utf16_order(bytes);
  auto text = order ? from_utf16(bytes, *order) : from_utf8(bytes);
  if (!text) return text;

  // A file that went through two programs can have two marks.
  std::string_view unmarked = *text;
  while (unmarked.starts_with(utf8_mark)) unmarked.remove_prefix(utf8_mark.size());
  text->erase(0, text->size() - unmarked.size());
  // DOS programs end a file with Ctrl-Z.
  if (text->ends_with('\x1A')) text->pop_back();
  unify_line_ends(*text);
  return text;
}

}  // namespace uncover
