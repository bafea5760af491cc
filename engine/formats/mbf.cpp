#include "formats/mbf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/digits.hpp"
#include "formats/grid_runs.hpp"
#include "formats/scanning.hpp"
#include "formats/text_grid.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr int max_side = 255;
constexpr std::size_t header_bytes = 4;
constexpr std::string_view hex_spacing = " \t\f\v,;\"\u00A0";

std::unexpected<Error> fail_at_byte(std::size_t index, std::string_view message) {
  return fail(fmt::format("Byte {}: {}", index + 1, message));
}

/// Each takes at least a whole header.
int stated_mines(ByteView bytes) { return bytes[2] << 8 | bytes[3]; }
std::size_t stated_length(ByteView bytes) { return header_bytes + 2 * static_cast<std::size_t>(stated_mines(bytes)); }

/// The mines that `bytes` lists, however many that is.
Result<Layout> listed_mines(ByteView bytes) {
  const Size size{bytes[0], bytes[1]};
  if (size.width == 0) return fail_at_byte(0, "The MBF board's width is 0.");
  if (size.height == 0) return fail_at_byte(1, "The MBF board's height is 0.");
  Bytes bitmap(static_cast<std::size_t>(size.cells() + 7) / 8);
  for (std::size_t at = header_bytes; at + 1 < bytes.size(); at += 2) {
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

Result<Layout> layout_of(ByteView bytes) {
  if (bytes.size() == stated_length(bytes)) return listed_mines(bytes);
  return fail_at_byte(std::min(stated_length(bytes), bytes.size()),
                      fmt::format("An MBF board with {} takes {} bytes, not {}.", counted(stated_mines(bytes), "mine"),
                                  stated_length(bytes), bytes.size()));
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

/// The hex of one board.
struct Hex {
  Bytes bytes;
  /// Why it stops where it does, if that is a slip.
  std::optional<Error> fault;
};

/// Takes lines, from `first` on, until they hold as many bytes as their header states.
Hex take_hex(Line first, Lines& lines) {
  Hex hex;
  bool half = false;
  for (std::optional line = first; line; line = lines.next()) {
    for (std::string_view rest = line->text; !rest.empty();) {
      const std::string_view from = rest;
      const char32_t character = take_character(rest);
      if (const int digit = digit_value(from.front()); digit < 16) {
        if (!half) hex.bytes.push_back(0);
        hex.bytes.back() = static_cast<std::uint8_t>(hex.bytes.back() << 4 | digit);
        half = !half;
      } else if (character < 0x80 ? !hex_spacing.contains(from.front()) : character != U'\u00A0') {
        hex.fault = fail_at(line->number, fmt::format("{} is not a hex digit.", quote_first(from))).error();
        return hex;
      }
    }
    if (!half && hex.bytes.size() >= header_bytes && hex.bytes.size() >= stated_length(hex.bytes)) return hex;
  }
  if (half) hex.fault = fail_at(lines.number(), "The hex ends with half of a pair of digits.").error();
  return hex;
}

}  // namespace

bool is_mbf(std::string_view bytes) {
  const ByteView view = bytes_of(bytes);
  if (view.size() < header_bytes) return false;
  const std::size_t length = stated_length(view);
  if (view.size() == length) return true;
  // Any file states some count, but the first bytes of a picture or an archive state thousands.
  const bool believable = stated_mines(view) > 0 && (stated_mines(view) < 256 || 2 * view.size() >= length);
  return believable && !bytes.starts_with("\xFE\xFF") && listed_mines(view.first(std::min(length, view.size())));
}

Result<Boards> read_mbf(std::string_view bytes) { return just(contents_of(Format::mbf, bytes_of(bytes))); }

Result<std::string> write_mbf(const Layout& layout, const Extras&) {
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

/// A text grid is made of digits too, but it has a mine in it, is all zeros, or begins above what looks like hex.
bool is_mbf_hex(std::string_view text) {
  if (text.contains('*') || has_row_with_mine(text)) return false;
  Lines lines(text);
  const auto line = lines.seek(begins_hex);
  if (!line) return false;
  if (is_text_grid(text) && first_run(text)->rows.next()->number < line->number) return false;
  const Bytes bytes = take_hex(*line, lines).bytes;
  return std::ranges::any_of(bytes, std::identity()) && is_mbf(text_of(bytes));
}

Result<Boards> read_mbf_hex(std::string_view text) {
  Boards boards;
  Lines lines(text);
  for (auto line = lines.seek(begins_hex); line; line = lines.next()) {
    if (!begins_hex(line->text)) continue;
    const Hex hex = take_hex(*line, lines);
    if (!boards.empty() && !is_mbf(text_of(hex.bytes))) {
      return fail_at(line->number, fmt::format("{} follows the MBF board.", in_quotes(trim(line->text))));
    }
    if (hex.fault) return std::unexpected(*hex.fault);
    auto contents = contents_of(Format::mbf_hex, hex.bytes);
    if (!contents)
      return boards.empty() ? std::unexpected(contents.error()) : fail_at(line->number, contents.error().message);
    boards.push_back(std::move(*contents));
  }
  return boards;
}

Result<std::string> write_mbf_hex(const Layout& layout, const Extras& extras) {
  auto bytes = write_mbf(layout, extras);
  if (!bytes) return bytes;
  const std::string digits = to_digits(bytes_of(*bytes), Base::hex);
  std::string text;
  for (std::size_t at = 0; at < digits.size(); at += 2) text += {digits[at], digits[at + 1], ' '};
  text.back() = '\n';
  return text;
}

}  // namespace uncover::formats
