#include "uncover/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "mines/layout_builder.hpp"

namespace uncover {
namespace {

static_assert(std::endian::native == std::endian::little, "bitmaps are read and written a word at a time");

constexpr std::uint64_t low_bit_of_each_byte = 0x0101010101010101;

std::size_t bitmap_bytes(Size size) { return (static_cast<std::size_t>(size.cells()) + 7) / 8; }

/// Eight bits as eight bytes of 0 or 1.
constexpr std::uint64_t spread(std::uint8_t bits) {
  const std::uint64_t one_bit_a_byte = (bits * low_bit_of_each_byte) & 0x8040201008040201;
  return ((one_bit_a_byte + 0x7f7f7f7f7f7f7f7f) >> 7) & low_bit_of_each_byte;
}

/// A stretch of one row as bytes of 0 or 1, with a cell of margin on each side. A board is counted in strips this
/// wide, so the working memory is the same whatever its shape.
class Strip {
 public:
  static constexpr int width = 4096;

  void load(std::span<const std::uint8_t> bitmap, Size size, Cell first, int count) {
    if (first.row < 0 || first.row >= size.height) {
      std::fill_n(bytes_.begin() + offset_ - 1, count + 2, 0);
      return;
    }
    const int begin = size.index(first);
    const int end = begin + count;
    offset_ = margin + begin % 8;
    std::uint8_t* out = bytes_.data() + margin;
    for (int byte = begin / 8; byte * 8 < end; ++byte, out += 8) {
      const std::uint64_t cells = spread(bitmap[byte]);
      std::memcpy(out, &cells, sizeof cells);
    }
    const auto bit = [&](int index) { return static_cast<std::uint8_t>((bitmap[index / 8] >> (index % 8)) & 1); };
    bytes_[offset_ - 1] = first.column > 0 ? bit(begin - 1) : 0;
    bytes_[offset_ + count] = first.column + count < size.width ? bit(end) : 0;
  }

  const std::uint8_t* cells() const { return bytes_.data() + offset_; }

 private:
  static constexpr int margin = 8;
  std::array<std::uint8_t, width + 3 * margin> bytes_;
  int offset_ = margin;
};

void count_row(const std::uint8_t* above, const std::uint8_t* here, const std::uint8_t* below, int count,
               Square* __restrict out) {
  for (int i = 0; i < count; ++i) {
    const auto around = static_cast<std::uint8_t>(above[i - 1] + above[i] + above[i + 1] + here[i - 1] + here[i + 1] +
                                                  below[i - 1] + below[i] + below[i + 1]);
    out[i] = Square(here[i] != 0, around);
  }
}

void count_rows(Size size, std::span<const std::uint8_t> bitmap, int first_row, int end_row,
                std::span<Square> squares) {
  std::array<Strip, 3> strips;
  for (int column = 0; column < size.width; column += Strip::width) {
    const int count = std::min(Strip::width, size.width - column);
    strips[first_row % 3].load(bitmap, size, {first_row - 1, column}, count);
    strips[(first_row + 1) % 3].load(bitmap, size, {first_row, column}, count);
    for (int row = first_row; row < end_row; ++row) {
      Strip& below = strips[(row + 2) % 3];
      below.load(bitmap, size, {row + 1, column}, count);
      count_row(strips[row % 3].cells(), strips[(row + 1) % 3].cells(), below.cells(), count,
                &squares[size.index({row, column})]);
    }
  }
}

int count_bits(std::span<const std::uint8_t> bitmap) {
  int bits = 0;
  std::size_t at = 0;
  for (; at + 8 <= bitmap.size(); at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bitmap[at], sizeof word);
    bits += std::popcount(word);
  }
  for (const std::uint8_t byte : bitmap.subspan(at)) bits += std::popcount(byte);
  return bits;
}

/// The cell nearest the middle that is `wanted`; of equals, the first in row-major order.
template <typename Predicate>
std::optional<Cell> nearest_middle(const Layout& layout, Predicate wanted) {
  const Size size = layout.size();
  const Cell middle = size.middle();
  std::pair best{std::numeric_limits<std::int64_t>::max(), Cell{}};
  const auto square = [](std::int64_t n) { return n * n; };
  const auto search_row = [&](int row) {
    for (int offset = 0; offset <= middle.column; ++offset) {
      const std::int64_t distance = square(row - middle.row) + square(offset);
      if (distance > best.first) return;
      for (const Cell cell : {Cell{row, middle.column - offset}, Cell{row, middle.column + offset}}) {
        if (size.contains(cell) && wanted(layout[cell])) best = std::min(best, std::pair{distance, cell});
      }
    }
  };
  for (int offset = 0; offset <= middle.row && square(offset) <= best.first; ++offset) {
    search_row(middle.row - offset);
    if (offset > 0) search_row(middle.row + offset);
  }
  if (best.first == std::numeric_limits<std::int64_t>::max()) return std::nullopt;
  return best.second;
}

}  // namespace

Result<Layout> Layout::from_mines(Size size, std::span<const Cell> mines, std::optional<Cell> start) {
  if (auto checked = check(size); !checked) return std::unexpected(checked.error());
  std::vector<std::uint8_t> bitmap(bitmap_bytes(size));
  for (const Cell mine : mines) {
    if (auto checked = check(size, mine); !checked) return std::unexpected(checked.error());
    std::uint8_t& byte = bitmap[size.index(mine) / 8];
    const int bit = 1 << (size.index(mine) % 8);
    if ((byte & bit) != 0) {
      return fail(fmt::format("The mine at row {}, column {} is listed twice.", mine.row, mine.column));
    }
    byte |= bit;
  }
  return from_bitmap(size, bitmap, start);
}

Result<Layout> Layout::from_bitmap(Size size, std::span<const std::uint8_t> bitmap, std::optional<Cell> start) {
  auto builder = LayoutBuilder::begin(size, bitmap, start);
  if (!builder) return std::unexpected(builder.error());
  return std::move(*builder).finish();
}

Result<LayoutBuilder> LayoutBuilder::begin(Size size, std::span<const std::uint8_t> bitmap, std::optional<Cell> start) {
  if (auto checked = check(size); !checked) return std::unexpected(checked.error());
  if (bitmap.size() != bitmap_bytes(size)) {
    return fail(fmt::format("The mines of a {}×{} board take {} bytes, not {}.", size.width, size.height,
                            bitmap_bytes(size), bitmap.size()));
  }
  if (size.cells() % 8 != 0 && (bitmap.back() >> (size.cells() % 8)) != 0) {
    return fail("A mine lies past the last cell of the board.");
  }
  if (start) {
    if (auto checked = check(size, *start); !checked) return std::unexpected(checked.error());
    if (((bitmap[size.index(*start) / 8] >> (size.index(*start) % 8)) & 1) != 0) {
      return fail(fmt::format("The start cell, row {}, column {}, is a mine.", start->row, start->column));
    }
  }

  LayoutBuilder builder;
  builder.bitmap_ = bitmap;
  builder.layout_.size_ = size;
  builder.layout_.mines_ = count_bits(bitmap);
  builder.layout_.start_ = start;
  builder.layout_.squares_.reserve(static_cast<std::size_t>(size.cells()));
  return builder;
}

bool LayoutBuilder::advance(int cells) {
  const Size size = layout_.size_;
  std::vector<Square>& squares = layout_.squares_;
  const int first_row = static_cast<int>(squares.size()) / size.width;
  const int end_row = std::min(first_row + std::max(cells / size.width, 1), size.height);
  squares.resize(static_cast<std::size_t>(end_row) * size.width);
  count_rows(size, bitmap_, first_row, end_row, squares);
  return end_row == size.height;
}

Layout LayoutBuilder::finish() && {
  // In pieces that fit the cache, so that each is still there when it is filled in.
  constexpr int piece = 256 * 1024;
  for (bool done = false; !done;) done = advance(piece);
  return std::move(layout_);
}

std::vector<std::uint8_t> Layout::bitmap() const {
  std::vector<std::uint8_t> bitmap(bitmap_bytes(size_));
  constexpr int mine_shift = std::countr_zero(std::bit_cast<std::uint8_t>(Square(true, 0)));
  const std::size_t whole_bytes = squares_.size() / 8;
  for (std::size_t byte = 0; byte < whole_bytes; ++byte) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &squares_[byte * 8], sizeof eight);
    // The multiplication gathers the low bit of each byte into the top byte.
    bitmap[byte] =
        static_cast<std::uint8_t>((((eight >> mine_shift) & low_bit_of_each_byte) * 0x0102040810204080) >> 56);
  }
  for (std::size_t index = whole_bytes * 8; index < squares_.size(); ++index) {
    if (squares_[index].is_mine()) bitmap.back() |= 1 << (index % 8);
  }
  return bitmap;
}

std::optional<Cell> Layout::start_or_default() const {
  if (start_) return start_;
  if (const auto zero = nearest_middle(*this, [](Square square) { return square.is_zero(); })) return zero;
  return nearest_middle(*this, [](Square square) { return !square.is_mine(); });
}

}  // namespace uncover
