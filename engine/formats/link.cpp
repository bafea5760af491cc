#include "formats/link.hpp"

#include <algorithm>

#include "formats/digits.hpp"
#include "formats/scanning.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr std::string_view route = "#/s/";
constexpr std::uint64_t version = 1;
constexpr int checksum_bytes = 4;

std::unexpected<Error> damaged() { return fail(ErrorCode::link_damaged); }

bool is_plain_text(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    const char32_t character = take_character(text);
    const bool stray_byte = character == replacement_character && before - text.size() == 1;
    if (stray_byte || character < 0x20 || (character >= 0x7F && character < 0xA0)) return false;
  }
  return true;
}

Result<Contents> read_version_1(ByteReader& reader) {
  const Size size{reader.at_most(max_cells), reader.at_most(max_cells)};
  if (!check(size)) return damaged();
  const int start = reader.at_most(size.cells());
  const ByteView bitmap = reader.raw(static_cast<std::size_t>(size.cells() + 7) / 8);
  std::string name = reader.text();
  if (!reader.finished() || !is_plain_text(name)) return damaged();

  auto layout = Layout::from_bitmap(size, bitmap, start == 0 ? std::nullopt : std::optional(size.cell(start - 1)));
  if (!layout) return damaged();
  Contents contents{.format = Format::link, .layout = std::move(*layout)};
  if (!name.empty()) contents.name = std::move(name);
  return contents;
}

/// The payload, if `word` is a share link or its fragment.
std::optional<std::string_view> find_payload(std::string_view word) {
  const std::size_t at = word.find("#/");
  std::string_view rest = at == std::string_view::npos ? word : word.substr(at + 1);
  if (!take_letter(rest, '/') || !take_letter(rest, 's') || !take_letter(rest, '/')) return std::nullopt;
  // Some sites add a tracking parameter to the end of every address.
  return rest.substr(0, rest.find_first_of("?&/)]"));
}

Result<Contents> read_payload(std::string_view payload) {
  const auto bytes = unwrap_payload(payload);
  if (!bytes) return damaged();
  ByteReader reader(*bytes);
  if (reader.number() != version) return fail(ErrorCode::link_too_new);
  return read_version_1(reader);
}

}  // namespace

std::string wrap_payload(ByteView bytes) {
  ByteWriter writer;
  writer.raw(bytes);
  writer.fixed(crc32(bytes), checksum_bytes);
  // Letters and digits alone: chat programs take the _ and - of base 64 for emphasis or punctuation.
  return to_digits(writer.view(), Base::base32);
}

std::optional<Bytes> unwrap_payload(std::string_view payload) {
  auto bytes = from_digits(payload, Base::base32);
  const std::size_t whole_bytes = payload.size() * static_cast<std::size_t>(Base::base32) / 8;
  if (!bytes || whole_bytes <= checksum_bytes) return std::nullopt;
  bytes->resize(whole_bytes);
  // The checksum cannot see the padding of the last digit.
  if (!spells(payload, to_digits(*bytes, Base::base32))) return std::nullopt;
  const std::uint64_t checksum = ByteReader(ByteView(*bytes).last(checksum_bytes)).fixed(checksum_bytes);
  bytes->resize(whole_bytes - checksum_bytes);
  if (checksum != crc32(*bytes)) return std::nullopt;
  return std::move(*bytes);
}

bool is_link(std::string_view word) { return find_payload(word).has_value(); }

Result<Boards> read_link(std::string_view word) { return just(read_payload(*find_payload(word))); }

Result<std::string> write_link(const Layout& layout, const Extras& extras) {
  const std::string_view name = extras.name;
  if (!is_plain_text(name)) return fail("A link's name must be one line of UTF-8 text, not " + in_quotes(name) + ".");
  const std::string_view site = extras.site.substr(0, extras.site.find('#'));
  if (!is_plain_text(site) || site.contains(' ')) return fail(in_quotes(site) + " is not a site's address.");

  const Size size = layout.size();
  ByteWriter writer;
  writer.number(version);
  writer.number(static_cast<std::uint64_t>(size.width));
  writer.number(static_cast<std::uint64_t>(size.height));
  writer.number(layout.start() ? static_cast<std::uint64_t>(size.index(*layout.start())) + 1 : 0);
  writer.raw(layout.bitmap());
  writer.text(name);

  const std::size_t length = route.size() + digits_for(8 * (writer.view().size() + checksum_bytes), Base::base32);
  if (length > max_link_length) {
    return fail(ErrorCode::link_too_long, {size.width, size.height, static_cast<std::int64_t>(length)});
  }
  return std::string(site).append(route).append(wrap_payload(writer.view()));
}

}  // namespace uncover::formats
