#include "formats/digits.hpp"

#include <fmt/format.h>

#include "formats/scanning.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// A layout's bitmap has the lowest bit first, and these formats the highest.
void mirror_each_byte(Bytes& bytes) {
  for (std::uint8_t& byte : bytes) {
    byte = static_cast<std::uint8_t>(byte << 4 | byte >> 4);
    byte = static_cast<std::uint8_t>((byte & 0x33) << 2 | (byte & 0xCC) >> 2);
    byte = static_cast<std::uint8_t>((byte & 0x55) << 1 | (byte & 0xAA) >> 1);
  }
}

}  // namespace

std::string to_digits(ByteView bytes, Base base) {
  constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuv";
  const auto width = static_cast<int>(base);
  const unsigned digit_mask = (1U << width) - 1;
  std::string digits(digits_for(bytes.size() * 8, base), '0');
  char* out = digits.data();
  unsigned pending = 0;
  int pending_bits = 0;
  for (const std::uint8_t byte : bytes) {
    pending = pending << 8 | byte;
    for (pending_bits += 8; pending_bits >= width; pending_bits -= width) {
      *out++ = letters[pending >> (pending_bits - width) & digit_mask];
    }
  }
  if (pending_bits > 0) *out = letters[pending << (width - pending_bits) & digit_mask];
  return digits;
}

Result<Bytes> from_digits(std::string_view digits, Base base) {
  const auto width = static_cast<int>(base);
  Bytes bytes;
  unsigned pending = 0;
  int pending_bits = 0;
  for (; !digits.empty(); digits.remove_prefix(1)) {
    const auto value = static_cast<unsigned>(digit_value(digits.front()));
    if (value >> width != 0) {
      return fail(fmt::format("{} is not a digit: use 0 to 9 and a to {}.", quote_first(digits),
                              base == Base::hex ? "f" : "v"));
    }
    pending = pending << width | value;
    pending_bits += width;
    if (pending_bits < 8) continue;
    pending_bits -= 8;
    bytes.push_back(static_cast<std::uint8_t>(pending >> pending_bits));
  }
  if (pending_bits > 0) bytes.push_back(static_cast<std::uint8_t>(pending << (8 - pending_bits)));
  return bytes;
}

std::string mines_as_digits(const Layout& layout, Base base) {
  Bytes bits = layout.bitmap();
  mirror_each_byte(bits);
  std::string digits = to_digits(bits, base);
  digits.resize(digits_for(layout.squares().size(), base));
  return digits;
}

Result<Bytes> mine_bits_from_digits(Size size, std::string_view digits, Base base) {
  const auto cells = static_cast<std::size_t>(size.cells());
  if (digits.size() != digits_for(cells, base)) {
    return fail(fmt::format("The mines of a {}×{} board take {}, not {}.", size.width, size.height,
                            counted(static_cast<std::int64_t>(digits_for(cells, base)), "digit"),
                            with_commas(static_cast<std::int64_t>(count_characters(digits)))));
  }
  auto bits = from_digits(digits, base);
  if (bits && bits->size() > (cells + 7) / 8) {
    if (bits->back() != 0) return fail("A mine lies past the last cell of the board.");
    bits->pop_back();
  }
  return bits;
}

Result<Layout> layout_from_mine_bits(Size size, Bytes bits, std::optional<Cell> start) {
  mirror_each_byte(bits);
  return Layout::from_bitmap(size, bits, start);
}

}  // namespace uncover::formats
