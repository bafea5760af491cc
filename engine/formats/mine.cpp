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

struct MineBoard {
  BoardSpec spec;
  Grid grid;
};

Result<MineBoard> read_board(std::string_view text) {
  Lines lines(text);
  const auto line = lines.seek(is_mine_header);
  if (!line) {
    return fail("A .mine position begins with a line of width, height and mines, such as 30x16x99; this has none.");
  }
  const auto header = split_header(line->text);
  const auto spec = parse_spec(header->width, header->height, header->mines);
  if (!spec) return fail_at(lines.number(), spec.error().message);
  Grid grid(mine_alphabet, spec->size.width);
  if (auto added = grid.add_rows(lines, spec->size.height); !added) return std::unexpected(added.error());
  return MineBoard{*spec, std::move(grid)};
}

Position position_of(const MineBoard& board) {
  Position position{board.spec, std::vector<Face>(board.grid.letters().size())};
  std::ranges::transform(board.grid.letters(), position.faces.begin(), [](char letter) {
    return is_digit(letter) ? number_face(letter - '0') : letter == 'f' ? Face::flag : Face::covered;
  });
  return position;
}

}  // namespace

bool is_mine_header(std::string_view line) { return split_header(line).has_value(); }

Result<Contents> read_mine(std::string_view text) {
  const auto board = read_board(text);
  if (!board) return std::unexpected(board.error());
  Contents contents{.format = Format::mine, .position = position_of(*board)};
  // A player can set the right number of flags in the wrong places. The open numbers then say so.
  Layout marked = board->grid.layout();
  const bool misflagged = board->grid.letters().contains('f') && board->grid.wrong_number(marked, '1');
  if (marked.mines() == board->spec.mines && !misflagged) contents.layout = std::move(marked);
  return contents;
}

Result<Position> read_position(std::string_view bytes) {
  const auto text = decode_text(bytes);
  if (!text) return std::unexpected(text.error());
  const auto board = read_board(*text);
  if (!board) return std::unexpected(board.error());
  return position_of(*board);
}

std::string write_mine(const Layout& layout) {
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
