#include "formats/tatham.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/uuid/detail/sha1.hpp>

#include "formats/digits.hpp"
#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

using Sha1 = boost::uuids::detail::sha1;

struct Parts {
  std::string_view width, height;
  bool seeded = false;
  std::string_view description;
};

std::optional<Parts> split(std::string_view id) {
  Parts parts{.width = take_digits(id)};
  if (parts.width.empty() || !take_letter(id, 'x')) return std::nullopt;
  parts.height = take_digits(id);
  while (!id.empty() && (digit_value(id.front()) < 36 || id.front() == '%')) id.remove_prefix(1);
  parts.seeded = take_letter(id, '#');
  if (parts.height.empty() || (!parts.seeded && !take_letter(id, ':')) || id.empty()) return std::nullopt;
  parts.description = id;
  return parts;
}

/// XORs `target` with SHA-1(seed + "0"), SHA-1(seed + "1") and so on.
void apply_mask(ByteView seed, std::span<std::uint8_t> target) {
  Sha1 seeded;
  seeded.process_bytes(seed.data(), seed.size());
  for (std::size_t at = 0, round = 0; at < target.size(); ++round) {
    Sha1 hash = seeded;
    const std::string suffix = std::to_string(round);
    hash.process_bytes(suffix.data(), suffix.size());
    Sha1::digest_type digest;
    hash.get_digest(digest);
    // Older versions of Boost give five words, and newer ones twenty bytes.
    for (const auto word : digest) {
      for (int shift = 8 * (static_cast<int>(sizeof word) - 1); shift >= 0 && at < target.size(); shift -= 8) {
        target[at++] ^= static_cast<std::uint8_t>(word >> shift);
      }
    }
  }
}

void unmask(std::span<std::uint8_t> bits, int cells) {
  const std::span first = bits.first(bits.size() / 2);
  const std::span second = bits.subspan(first.size());
  apply_mask(first, second);
  if (cells % 8 != 0) bits.back() &= 0xFF00 >> (cells % 8);
  apply_mask(second, first);
}

Result<std::optional<Cell>> take_start(std::string_view& description, Size size) {
  if (!description.contains(',')) return std::nullopt;
  const std::string_view x = take_digits(description);
  const bool separated = take_letter(description, ',');
  const std::string_view y = take_digits(description);
  if (!separated || !take_letter(description, ',')) {
    return fail("A game ID's start cell is written as x,y, before the mines, as in 9x9:4,4,m…");
  }
  const auto column = parse_whole_number("The start cell's x", x, 0, size.width - 1);
  if (!column) return std::unexpected(column.error());
  const auto row = parse_whole_number("The start cell's y", y, 0, size.height - 1);
  if (!row) return std::unexpected(row.error());
  return Cell{static_cast<int>(*row), static_cast<int>(*column)};
}

/// The game ID that `word` is, or that follows its #.
std::optional<Parts> find_id(std::string_view word) {
  if (const auto whole = split(word)) return whole;
  return word.contains('#') ? split(word.substr(word.find('#') + 1)) : std::nullopt;
}

}  // namespace

bool is_tatham(std::string_view word) { return find_id(word).has_value(); }

Result<Boards> read_tatham(std::string_view word) {
  auto [width, height, seeded, description] = *find_id(word);
  if (seeded || take_letter(description, 'r')) {
    return fail("This game ID holds no layout yet. Make a first click in Simon Tatham's Mines, then copy the game ID.");
  }
  const auto size = parse_size(width, height);
  if (!size) return std::unexpected(size.error());
  const auto start = take_start(description, *size);
  if (!start) return std::unexpected(start.error());

  const bool masked = take_letter(description, 'm');
  if (!masked) take_letter(description, 'u');
  auto bits = mine_bits_from_digits(*size, description, Base::hex);
  if (!bits) return std::unexpected(bits.error());
  if (masked) unmask(*bits, size->cells());
  auto layout = layout_from_mine_bits(*size, std::move(*bits), *start);
  if (!layout) return std::unexpected(layout.error());
  return just(Contents{.format = Format::tatham, .layout = std::move(*layout)});
}

Result<std::string> write_tatham(const Layout& layout, const Extras&) {
  std::string id = fmt::format("{}x{}:", layout.size().width, layout.size().height);
  if (const auto start = layout.start()) id += fmt::format("{},{},", start->column, start->row);
  return id + 'u' + mines_as_digits(layout, Base::hex);
}

}  // namespace uncover::formats
