// Tells the formats apart, and hands each to its reader or writer.
#include "uncover/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/bm_url.hpp"
#include "formats/json_layout.hpp"
#include "formats/link.hpp"
#include "formats/mbf.hpp"
#include "formats/mine.hpp"
#include "formats/rawvf.hpp"
#include "formats/scanning.hpp"
#include "formats/tatham.hpp"
#include "formats/text_grid.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr auto known_formats = std::to_array<FormatInfo>({
    {Format::json, "json", "JSON", ".json", true, true},
    {Format::text, "text", "Text grid", ".txt", false, false},
    {Format::mbf, "mbf", "MBF (Minesweeper X, Arbiter)", ".mbf", false, false},
    {Format::mbf_hex, "mbf-hex", "MBF as hex", ".txt", false, false},
    {Format::mine, "mine", "JSMinesweeper board", ".mine", false, false},
    {Format::tatham, "tatham", "Simon Tatham's game ID", ".txt", true, true},
    {Format::rawvf, "rawvf", "RAWVF replay", ".rawvf", false, false},
    {Format::bm_url, "bm-url", "ZiNi calculator address", ".txt", true, false},
    {Format::link, "link", "Uncover link", ".txt", true, true},
});

using Boards = Result<std::vector<Contents>>;

Boards just(Result<Contents> contents) {
  if (!contents) return std::unexpected(contents.error());
  std::vector<Contents> boards;
  boards.push_back(std::move(*contents));
  return boards;
}

/// Nothing if `word` is no link, game ID or address.
std::optional<Result<Contents>> read_word(std::string_view word) {
  const std::string decoded = percent_decoded(unpunctuated(word));
  if (const auto payload = find_link(decoded)) return read_link(*payload);
  if (const auto id = find_tatham(decoded)) return read_tatham(*id);
  if (const auto address = find_bm_url(decoded)) return read_bm_url(*address);
  return std::nullopt;
}

/// The boards that are written as one word, wherever they stand in a message. There may be none.
Boards read_words(std::string_view text) {
  std::vector<Contents> boards;
  // Each of them has one of these, and a large grid is spared the search.
  if (std::ranges::none_of(std::string_view(":#=%/"), [&](char sign) { return text.contains(sign); })) return boards;
  for (Lines lines(text); const auto line = lines.next();) {
    for (std::string_view rest = line->text; !rest.empty();) {
      auto contents = read_word(take_word(rest));
      if (!contents) continue;
      // A link is mostly opened from the address bar, where there are no lines to speak of.
      if (!*contents && !trim(text).contains('\n')) return std::unexpected(contents->error());
      if (!*contents) return fail_at(line->number, contents->error().message);
      boards.push_back(std::move(**contents));
    }
  }
  return boards;
}

/// A header such as 1x2x1 may also be the title of a text grid, or a row of one that has x for its mines.
Boards read_mine_or_text(std::string_view text) {
  auto mine = read_mine(text);
  if (mine) return just(std::move(mine));
  auto grids = read_text_grids(text);
  return grids ? std::move(grids) : std::unexpected(mine.error());
}

/// From the format that is hardest to mistake to the easiest.
Boards read_text(std::string_view text) {
  if (is_json(text)) return read_json(text);
  if (is_rawvf(text)) return just(read_rawvf(text));
  if (Lines(text).seek(is_mine_header)) return read_mine_or_text(text);
  if (auto boards = read_words(text); !boards || !boards->empty()) return boards;
  if (is_mbf_hex(text)) return just(read_mbf_hex(text));
  return read_text_grids(text);
}

/// Whether a file that did not read was more likely meant as MBF than as text. MBF has small numbers near its start.
bool seems_binary(std::string_view bytes, bool decodes) {
  const auto is_small = [&](char byte) { return byte > 0 && byte < ' ' && !(decodes && trim({&byte, 1}).empty()); };
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return false;
  const bool count_below_256 = bytes.size() > 2 && bytes[1] != 0 && bytes[2] == 0;
  return (!decodes && count_below_256) || std::ranges::any_of(bytes.substr(0, 8), is_small);
}

}  // namespace

std::span<const FormatInfo> all() { return known_formats; }

const FormatInfo& info(Format format) { return known_formats[static_cast<std::size_t>(format)]; }

std::optional<Format> named(std::string_view name) {
  const auto found = std::ranges::find(all(), name, &FormatInfo::name);
  return found == all().end() ? std::nullopt : std::optional(found->format);
}

Result<std::vector<Contents>> read_all(std::string_view bytes) {
  if (bytes.size() > max_input_bytes) {
    return fail(fmt::format("The file is larger than the limit of {} bytes.", with_commas(max_input_bytes)));
  }
  // MBF has no signature, but no text has just the length that its first bytes state and no mine out of place.
  auto mbf = read_mbf(bytes);
  if (mbf) return just(std::move(mbf));

  const auto text = decode_text(bytes);
  auto boards = text ? read_text(*text) : std::unexpected(text.error());
  if (!boards && seems_binary(bytes, text.has_value())) {
    return fail("This is not text, and not a sound MBF board. " + mbf.error().message);
  }
  return boards;
}

Result<Contents> read(std::string_view bytes) {
  auto boards = read_all(bytes);
  if (!boards) return std::unexpected(boards.error());
  if (boards->size() > 1) {
    return fail(fmt::format("This holds {}. Give one at a time.", counted(std::ssize(*boards), "board")));
  }
  return std::move(boards->front());
}

Result<std::string> write(Format format, const Layout& layout, const Extras& extras) {
  switch (format) {
    case Format::json: return write_json(layout);
    case Format::text: return write_text_grid(layout);
    case Format::mbf: return write_mbf(layout);
    case Format::mbf_hex: return write_mbf_hex(layout);
    case Format::mine: return write_mine(layout);
    case Format::tatham: return write_tatham(layout);
    case Format::rawvf: return write_rawvf(layout, extras.log);
    case Format::bm_url: return write_bm_url(layout);
    case Format::link: return write_link(layout, extras.name, extras.site);
  }
  return fail("There is no such format.");
}

}  // namespace uncover::formats
