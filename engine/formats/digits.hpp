// Bits written as hex or base-32 digits (0-9, a-v), highest bit first.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/bytes.hpp"
#include "uncover/layout.hpp"

namespace uncover::formats {

/// The value is the bits in a digit.
enum class Base : std::uint8_t { hex = 4, base32 = 5 };

constexpr std::size_t digits_for(std::size_t bits, Base base) {
  return (bits + static_cast<std::size_t>(base) - 1) / static_cast<std::size_t>(base);
}

/// The last digit is padded with zeros.
std::string to_digits(ByteView bytes, Base base);
/// Reads either case. The last byte is padded with zeros.
Result<Bytes> from_digits(std::string_view digits, Base base);

/// A bit a cell in row-major order, set for a mine.
std::string mines_as_digits(const Layout& layout, Base base);
/// Checks that there are just enough digits for `size`, then reads them.
Result<Bytes> mine_bits_from_digits(Size size, std::string_view digits, Base base);
Result<Layout> layout_from_mine_bits(Size size, Bytes bits, std::optional<Cell> start);

}  // namespace uncover::formats
