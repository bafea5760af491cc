// Whatever reads as a board also survives being written and read again, in every format that can hold it.
#include "uncover/formats.hpp"

#include "formats/position_link.hpp"
#include "recording.hpp"
#include "uncover/positions.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

void check_round_trip(const Contents& board, const FormatInfo& format) {
  const Layout& layout = *board.layout;
  const std::string name = board.name.value_or("");
  Extras extras{.name = name};
  if (board.replay) extras.log = *board.replay;
  const auto bytes = write(format.format, layout, extras);
  if (!bytes) return require_readable(bytes.error());

  const auto again = read(*bytes);
  require(again && again->format == format.format && again->layout, "what was written is recognised");
  require(again->layout->size() == layout.size() && again->layout->bitmap() == layout.bitmap(), "the mines are kept");
  if (format.keeps_start) require(again->layout == layout, "the start is kept");
  if (format.format == Format::rawvf) require(again->replay == board.replay, "the replay is kept");
  if (format.format == Format::link) require(again->name == board.name, "the name is kept");
}

void check_board(const Contents& board) {
  require(board.layout || board.position, "a board has a layout or a position");
  if (board.position) require(read_position(write(*board.position)).value() == board.position, "a position is kept");
  if (!board.layout) return;
  check_recording(board);
  for (const FormatInfo& format : all()) check_round_trip(board, format);
}

void check_position(std::string_view input) {
  const auto found = find_position(input, 1);
  if (!found) return require_readable(found.error());
  require(!found->readings.empty(), "a position has a reading");
  for (const Reading& reading : found->readings) {
    const Position& position = reading.position;
    require(check(position.spec) && std::ssize(position.faces) == position.spec.size.cells(), "a reading is whole");
    if (check_solvable_size(position.spec.size))
      require(position_from_code(position_code(position)).value() == position, "an address keeps a position");
  }
}

}  // namespace
}  // namespace uncover::formats

void uncover::fuzz(std::string_view input) {
  formats::check_position(input);
  const auto boards = formats::read_all(input);
  if (!boards) return require_readable(boards.error());
  require(!boards->empty(), "a file that reads has a board");
  formats::check_board(boards->front());
}
