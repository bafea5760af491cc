#include "uncover/picture.hpp"

#include <algorithm>
#include <utility>

#include "picture/lattice.hpp"
#include "picture/settling.hpp"
#include "support/errors.hpp"
#include "uncover/guesses.hpp"

namespace uncover {
namespace vision {
namespace {

/// A window may hold a table or a keypad as well as a board.
constexpr std::size_t most_lattices = 3;

PictureArea area_of(const Lattice& lattice, const Pixels& picture) {
  const auto pixel = [](float place, int limit) { return std::clamp(static_cast<int>(std::lround(place)), 0, limit); };
  const Span columns = lattice.rulers[0].span();
  const Span rows = lattice.rulers[1].span();
  const int x = pixel(columns.from, picture.width);
  const int y = pixel(rows.from, picture.height);
  return {x, y, pixel(columns.to, picture.width) - x, pixel(rows.to, picture.height) - y};
}

/// A board of a standard size need not have the standard total, and its numbers or flags may show that it has not.
formats::MineTotal choose_total(Position& position) {
  const formats::MineTotal total = formats::assume_mines(position);
  const auto flags = static_cast<int>(std::ranges::count(position.faces, Face::flag));
  int& mines = position.spec.mines;
  const int assumed = std::exchange(mines, std::max(mines, flags));
  if (const auto found = find_contradiction(position).value_or(std::nullopt); found && found->bound > 0)
    mines = found->bound;
  return mines == assumed ? total : formats::MineTotal::estimated;
}

/// Drops an outermost row or column that is mostly not cells: writing that touches a board can pass for its lines.
bool peel(Lattice& lattice, std::span<const Evidence> evidence) {
  const Size size = lattice.size();
  for (int axis = 0; axis < 2; ++axis) {
    Ruler& ruler = lattice.rulers[axis];
    const int length = lattice.rulers[1 - axis].cells;
    for (const int outermost : {0, ruler.cells - 1}) {
      int strange = 0;
      for (int at = 0; at < length; ++at)
        strange += evidence[size.index(axis == 0 ? Cell{at, outermost} : Cell{outermost, at})].strange ? 1 : 0;
      if (2 * strange <= length || ruler.cells == Lattice::fewest_cells) continue;
      ruler = {ruler.line(outermost == 0 ? 1 : 0), ruler.period, ruler.cells - 1};
      return true;
    }
  }
  return false;
}

Result<PictureReading> read_lattice(const Pixels& picture, Lattice lattice, int peels = 2) {
  const Size size = lattice.size();
  if (const auto fits = check_solvable_size(size); !fits) return std::unexpected(fits.error());
  std::vector<Traits> cells;
  cells.reserve(size.cells());
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column)
      cells.push_back(traits_of(picture, lattice.rulers[0].cell(column), lattice.rulers[1].cell(row)));
  }
  const auto evidence = weigh_faces(cells);
  if (evidence && peels > 0 && peel(lattice, *evidence)) return read_lattice(picture, lattice, peels - 1);
  if (evidence && lattice.cut_off) return fail(ErrorCode::board_cut_off);
  auto settled = evidence ? settle_faces(size, *evidence) : std::nullopt;
  if (!settled) return fail(ErrorCode::board_unreadable, {size.width, size.height});
  return PictureReading{.position = {{size, 0}, std::move(settled->faces)},
                        .grid = area_of(lattice, picture),
                        .doubtful = std::move(settled->doubtful)};
}

bool overlap(PictureArea one, PictureArea other) {
  return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
         other.y < one.y + one.height;
}

Result<PictureReading> read_largest_board(const Pixels& picture) {
  const std::vector<Lattice> lattices = find_lattices(picture);
  if (lattices.empty()) return fail(ErrorCode::no_board_in_picture);
  auto largest = read_lattice(picture, lattices[0]);
  for (std::size_t next = 1; !largest && next < std::min(lattices.size(), most_lattices); ++next) {
    // A part of a board that cannot be read is not a board.
    if (overlap(area_of(lattices[0], picture), area_of(lattices[next], picture))) continue;
    if (auto reading = read_lattice(picture, lattices[next])) return reading;
  }
  return largest;
}

}  // namespace
}  // namespace vision

Result<void> check_picture_size(int width, int height) {
  if (width < 1 || height < 1) return fail(ErrorCode::no_board_in_picture);
  if (std::int64_t{width} * height > max_picture_pixels) return fail(ErrorCode::picture_too_large, {width, height});
  return {};
}

Result<PictureReading> read_picture(const Pixels& picture, std::optional<int> mines) {
  if (const auto fits = check_picture_size(picture.width, picture.height); !fits) return std::unexpected(fits.error());
  if (picture.rgba.size() != std::size_t{4} * picture.width * picture.height)
    return fail("A picture must have four bytes for each pixel.");
  auto reading = vision::read_largest_board(picture);
  if (!reading) return reading;
  if (mines) {
    reading->position.spec.mines = *mines;
  } else {
    reading->total = vision::choose_total(reading->position);
  }
  if (const auto fits = check(reading->position.spec); !fits) return std::unexpected(fits.error());
  return reading;
}

Pixels excerpt(const Pixels& picture, PictureArea area, int longest_side) {
  const int factor = (std::max(area.width, area.height) - 1) / longest_side + 1;
  Pixels part{area.width / factor, area.height / factor, {}};
  part.rgba.reserve(std::size_t{4} * part.width * part.height);
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      vision::Rgb sum;
      for (int at = 0; at < factor * factor; ++at)
        sum = sum + vision::colour_at(picture, area.x + x * factor + at % factor, area.y + y * factor + at / factor);
      for (const float channel : {sum.red, sum.green, sum.blue})
        part.rgba.push_back(static_cast<std::uint8_t>(channel / static_cast<float>(factor * factor)));
      part.rgba.push_back(255);
    }
  }
  return part;
}

}  // namespace uncover
