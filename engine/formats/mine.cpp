#include "formats/mine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr Alphabet mine_alphabet{"012345678h", "fm?", "0 to 8, H, F, M or ?"};

struct MineHeader {
  std::string_view width, height, mines;
};

std::optional<MineHeader> split_header(std::string_view line) {
  std::string_view rest = unpadded(line);
  const auto take_number = [&] {
    const std::string_view digits = take_digits(rest);
    rest = trim(rest);
    return digits;
  };
  const auto take_times_number = [&] {
    constexpr std::string_view times = "×";
    const std::size_t sign = rest.starts_with(times) ? times.size() : spells(rest.substr(0, 1), "x") ? 1 : 0;
    if (sign == 0) return std::string_view();
    rest = trim(rest.substr(sign));
    return take_number();
  };
  const MineHeader header{take_number(), take_times_number(), take_times_number()};
  if (header.width.empty() || header.height.empty() || header.mines.empty() || !rest.empty()) return std::nullopt;
  return header;
}

std::string header_of(BoardSpec spec) {
  return fmt::format("{}x{}x{}\n", spec.size.width, spec.size.height, spec.mines);
}

Contents contents_of(BoardSpec spec, const Grid& grid) {
  Contents contents{.format = Format::mine, .position = Position{spec, std::vector<Face>(grid.letters().size())}};
  std::ranges::transform(grid.letters(), contents.position->faces.begin(), [](char letter) {
    return is_digit(letter) ? number_face(letter - '0') : letter == 'f' ? Face::flag : Face::covered;
  });
  // A player can set the right number of flags in the wrong places. The open numbers then say so.
  Layout marked = grid.layout();
  const bool misflagged = grid.letters().contains('f') && grid.wrong_number(marked, '1');
  if (marked.mines() == spec.mines && !misflagged) contents.layout = std::move(marked);
  return contents;
}

/// Passes over the notes after a board, up to the next header if there is one.
Result<std::optional<Line>> next_header(Lines& lines, const Grid& board) {
  while (const auto line = lines.next()) {
    if (is_mine_header(line->text)) return line;
    const Grid::Census census = board.census(line->text);
    if (census.strangers == 0 && census.cells == board.size().width) {
      return fail_at(line->number, fmt::format("The board has more than its {}.", counted(board.size().height, "row")));
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_mine_header(std::string_view line) { return split_header(line).has_value(); }

bool is_mine(std::string_view text) { return Lines(text).seek(is_mine_header).has_value(); }

Result<Boards> read_mine(std::string_view text) {
  Boards boards;
  Lines lines(text);
  for (auto line = lines.seek(is_mine_header); line;) {
    const auto header = split_header(line->text);
    const auto spec = parse_spec(header->width, header->height, header->mines);
    if (!spec) return fail_at(line->number, spec.error().message);
    Grid grid(mine_alphabet, spec->size.width);
    if (auto added = grid.add_rows(lines, spec->size.height); !added) return std::unexpected(added.error());
    boards.push_back(contents_of(*spec, grid));
    const auto next = next_header(lines, grid);
    if (!next) return std::unexpected(next.error());
    line = *next;
  }
  return boards;
}

Result<Position> read_position(std::string_view bytes) {
  const auto text = decode_text(bytes);
  if (!text) return std::unexpected(text.error());
  if (!is_mine(*text)) {
    return fail("A .mine position begins with a line of width, height and mines, such as 30x16x99; this has none.");
  }
  auto contents = the_only(read_mine(*text));
  if (!contents) return std::unexpected(contents.error());
  return std::move(*contents->position);
}

Result<std::string> write_mine(const Layout& layout, const Extras&) {
  std::string text = header_of(layout.spec());
  append_rows(text, layout.size(),
              [squares = layout.squares().data()](int index) { return squares[index].is_mine() ? 'M' : 'H'; });
  return text;
}

std::string write(const Position& position) {
  std::string text = header_of(position.spec);
  append_rows(text, position.spec.size, [&](int index) {
    const Face face = position.faces[index];
    if (is_number(face)) return static_cast<char>('0' + number_of(face));
    return face == Face::flag || face == Face::wrong_flag ? 'F' : 'H';
  });
  return text;
}

}  // namespace uncover::formats
