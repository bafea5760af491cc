#include "support/decode.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>
#include <optional>
#include <ranges>

namespace uncover {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::unexpected<Error> not_text(std::size_t index) {
  return fail(fmt::format("Byte {}: this is not text in UTF-8 or UTF-16.", index + 1));
}

/// Without a mark, the last character says it: that is ASCII in every format, and UTF-8 text has no zero byte.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  if (bytes.empty() || bytes.size() % 2 != 0) return std::nullopt;
  if (bytes.back() == 0) return std::endian::little;
  return bytes[bytes.size() - 2] == 0 ? std::optional(std::endian::big) : std::nullopt;
}

Result<std::string> from_utf16(std::string_view bytes, std::endian order) {
  if (bytes.size() % 2 != 0) {
    return fail(fmt::format("Byte {}: the UTF-16 text ends in the middle of a character.", bytes.size()));
  }
  std::u16string units(bytes.size() / 2, 0);
  std::memcpy(units.data(), bytes.data(), bytes.size());
  if (order != std::endian::native) std::ranges::transform(units, units.begin(), std::byteswap<char16_t>);
  if (const std::size_t zero = units.find(u'\0'); zero != std::u16string::npos) return not_text(2 * zero);

  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::invalid_utf16&) {
    const auto sound_units = utf8::unchecked::utf8to16(text.begin(), text.end(), units.begin()) - units.begin();
    return fail(fmt::format("Byte {}: the UTF-16 text has half of a character.", 2 * sound_units + 1));
  }
  return text;
}

Result<std::string> from_utf8(std::string_view bytes) {
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) return not_text(zero);
  // With iterators of a local type the check is inlined, and takes a third of the time.
  const auto octets = std::views::transform(bytes, [](char byte) { return static_cast<std::uint8_t>(byte); });
  return utf8::is_valid(octets.begin(), octets.end()) ? std::string(bytes) : utf8::replace_invalid(bytes);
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
