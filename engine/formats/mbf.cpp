#include "formats/mbf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/digits.hpp"
#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr int max_side = 255;
constexpr std::size_t header_bytes = 4;
constexpr std::string_view hex_spacing = " \t\f\v,;\"\u00A0";
constexpr std::string_view hex_letters = "0123456789abcdefABCDEF";

std::unexpected<Error> fail_at_byte(std::size_t index, std::string_view message) {
  return fail(fmt::format("Byte {}: {}", index + 1, message));
}

Result<Layout> layout_of(ByteView bytes) {
  if (bytes.size() < header_bytes) return fail_at_byte(bytes.size(), "The MBF board ends within its 4-byte header.");
  const Size size{bytes[0], bytes[1]};
  if (size.width == 0) return fail_at_byte(0, "The MBF board's width is 0.");
  if (size.height == 0) return fail_at_byte(1, "The MBF board's height is 0.");
  const int mines = bytes[2] << 8 | bytes[3];
  const std::size_t length = header_bytes + 2 * static_cast<std::size_t>(mines);
  if (bytes.size() != length) {
    return fail_at_byte(std::min(length, bytes.size()), fmt::format("An MBF board with {} takes {} bytes, not {}.",
                                                                    counted(mines, "mine"), length, bytes.size()));
  }

  Bytes bitmap(static_cast<std::size_t>(size.cells() + 7) / 8);
  for (std::size_t at = header_bytes; at < length; at += 2) {
    const Cell mine{bytes[at + 1], bytes[at]};
    if (auto checked = check(size, mine); !checked) return fail_at_byte(at, checked.error().message);
    std::uint8_t& byte = bitmap[size.index(mine) / 8];
    const int bit = 1 << (size.index(mine) % 8);
    if ((byte & bit) != 0) {
      return fail_at_byte(at, fmt::format("The mine at row {}, column {} is listed twice.", mine.row, mine.column));
    }
    byte |= bit;
  }
  return Layout::from_bitmap(size, bitmap);
}

Result<Contents> contents_of(Format format, ByteView bytes) {
  auto layout = layout_of(bytes);
  if (!layout) return std::unexpected(layout.error());
  return Contents{.format = format, .layout = std::move(*layout)};
}

/// Hex to its end, or for as long as a header, so that a slip further on is reported as one in the hex.
bool begins_hex(std::string_view line) {
  std::size_t digits = 0;
  for (const char letter : line) {
    if (digit_value(letter) < 16) {
      if (++digits == 2 * header_bytes) return true;
    } else if (!hex_spacing.contains(letter)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Result<Contents> read_mbf(std::string_view bytes) { return contents_of(Format::mbf, bytes_of(bytes)); }

Result<std::string> write_mbf(const Layout& layout) {
  const Size size = layout.size();
  if (size.width > max_side || size.height > max_side) {
    return fail(
        fmt::format("MBF holds a board of at most {}×{}, not {}×{}.", max_side, max_side, size.width, size.height));
  }
  std::string bytes;
  const auto add_pair = [&](int first, int second) { bytes += {static_cast<char>(first), static_cast<char>(second)}; };
  add_pair(size.width, size.height);
  add_pair(layout.mines() >> 8, layout.mines() & 0xFF);
  for (int index = 0; index < size.cells(); ++index) {
    if (layout.squares()[index].is_mine()) add_pair(size.cell(index).column, size.cell(index).row);
  }
  return bytes;
}

/// A text grid is made of digits too, but it has a mine in it or is all zeros.
bool is_mbf_hex(std::string_view text) {
  if (text.contains('*')) return false;
  const auto line = Lines(text).seek(begins_hex);
  if (!line) return false;
  const std::string_view rest = text_from(text, line->text);
  const std::string_view title = text_before(text, line->text);
  const bool mine_letters = rest.find_first_of("xXmM") != std::string_view::npos ||
                            (title.find_first_of("xXmM") != std::string_view::npos &&
                             title.find_first_not_of("012345678.xXmM \t\n,;\"") == std::string_view::npos);
  return !mine_letters && rest.find_first_of(hex_letters.substr(1)) != std::string_view::npos;
}

Result<Contents> read_mbf_hex(std::string_view text) {
  Lines lines(text);
  std::string digits;
  for (auto line = lines.seek(begins_hex); line; line = lines.next()) {
    for (std::string_view rest = line->text; !rest.empty();) {
      const std::string_view from = rest;
      const char32_t character = take_character(rest);
      if (digit_value(from.front()) < 16) {
        digits += from.front();
      } else if (character < 0x80 ? !hex_spacing.contains(from.front()) : character != U'\u00A0') {
        return fail_at(line->number, fmt::format("{} is not a hex digit.", quote_first(from)));
      }
    }
  }
  if (digits.size() % 2 != 0) return fail_at(lines.number(), "The hex ends with half of a pair of digits.");
  return contents_of(Format::mbf_hex, *from_digits(digits, Base::hex));
}

Result<std::string> write_mbf_hex(const Layout& layout) {
  auto bytes = write_mbf(layout);
  if (!bytes) return bytes;
  const std::string digits = to_digits(bytes_of(*bytes), Base::hex);
  std::string text;
  for (std::size_t at = 0; at < digits.size(); at += 2) text += {digits[at], digits[at + 1], ' '};
  text.back() = '\n';
  return text;
}

}  // namespace uncover::formats
