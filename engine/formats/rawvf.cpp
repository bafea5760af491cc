#include "formats/rawvf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid.hpp"
#include "formats/replay.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr Alphabet rawvf_alphabet{"0", "*", "* for a mine and 0 for a safe cell"};
constexpr int usual_square_size = 16;
/// Far beyond any real time or pixel, and far from overflow.
constexpr std::int64_t largest_number = 1'000'000'000'000;

/// RAWVF has no codes for these. Other programs pass over a line that they do not know.
constexpr std::array<std::pair<Action, std::string_view>, 5> own_codes{{
    {Action::pause, "uncover-pause"},
    {Action::hint, "uncover-hint"},
    {Action::odds, "uncover-odds"},
    {Action::undo, "uncover-undo"},
    {Action::known_layout, "uncover-known-layout"},
}};

/// The value, if `line` is "key: value".
std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || !spells(unpadded(line.substr(0, colon)), key)) return std::nullopt;
  return unpadded(line.substr(colon + 1));
}

struct Header {
  std::optional<int> width, height, mines, square_size;
  Recording recording;
};

Result<void> read_header_line(std::string_view line, Header& header) {
  struct Number {
    std::string_view key, what;
    std::optional<int>& value;
    int least;
  };
  for (const Number& number :
       {Number{"width", "Width", header.width, 1}, Number{"height", "Height", header.height, 1},
        Number{"mines", "Mines", header.mines, 0}, Number{"squaresize", "SquareSize", header.square_size, 1}}) {
    const auto text = value_of(line, number.key);
    if (!text) continue;
    const auto parsed = parse_whole_number(number.what, *text, number.least, max_cells);
    if (!parsed) return std::unexpected(parsed.error());
    number.value = static_cast<int>(*parsed);
  }
  if (const auto marks = value_of(line, "marks")) header.recording.question_marks = spells(*marks, "on");
  if (const auto chords = value_of(line, "superclick")) header.recording.left_click_chords = spells(*chords, "on");
  return check(Size{header.width.value_or(1), header.height.value_or(1)});
}

/// Reads up to and including "Board:".
Result<Header> read_header(Lines& lines) {
  Header header;
  while (const auto line = lines.next()) {
    if (auto read = read_header_line(line->text, header); !read) return fail_at(line->number, read.error().message);
    if (value_of(line->text, "board") != "") continue;
    if (header.width && header.height && header.mines) return header;
    const std::string_view missing = !header.width ? "Width" : !header.height ? "Height" : "Mines";
    return fail_at(line->number, fmt::format("A replay needs a \"{}:\" line before its board.", missing));
  }
  return fail_at(lines.number(), "The replay ends without a \"Board:\" line.");
}

Result<Layout> read_board(Lines& lines, const Header& header) {
  Grid grid(rawvf_alphabet, *header.width);
  if (auto added = grid.add_rows(lines, *header.height); !added) return std::unexpected(added.error());
  if (const auto next = Lines(lines).next(); next && grid.census(next->text).strangers == 0) {
    return fail_at(next->number, fmt::format("The board has more than its {}.", counted(*header.height, "row")));
  }
  Layout layout = grid.layout();
  if (layout.mines() != *header.mines) {
    return fail_at(lines.number(), fmt::format("The board has {}, but \"Mines:\" says {}.",
                                               counted(layout.mines(), "mine"), with_commas(*header.mines)));
  }
  return layout;
}

/// A decimal, times 1,000.
std::optional<std::int64_t> parse_thousandths(std::string_view text) {
  const bool negative = take_letter(text, '-');
  const auto whole = parse_whole_number("", take_digits(text), 0, largest_number);
  const std::string_view fraction = take_letter(text, '.') || take_letter(text, ',') ? take_digits(text) : "";
  if (!whole || !text.empty()) return std::nullopt;
  std::int64_t value = *whole;
  for (std::size_t place = 0; place < 3; ++place)
    value = value * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
  return negative ? -value : value;
}

class EventReader {
 public:
  EventReader(Size size, int square_size) : size_(size), square_size_(square_size) {}

  /// Nothing for a line that is neither a button nor one of Uncover's own.
  Result<std::optional<Recorded>> read(std::string_view line) {
    std::string_view rest = unpadded(line);
    const std::string_view time = take_word(rest);
    const std::string_view code = take_word(rest);
    const auto own = std::ranges::find_if(own_codes, [&](const auto& entry) { return spells(code, entry.second); });
    auto click = button_event(code);
    if (!click && own == own_codes.end()) return std::nullopt;

    const auto time_ms = parse_thousandths(time);
    if (!time_ms) return fail(fmt::format("{} is not a time in seconds.", in_quotes(time)));
    if (!click) return Recorded{*time_ms, own->first};
    const auto cell = cell_at(rest);
    if (!cell) return std::unexpected(cell.error());
    click->cell = *cell;
    return Recorded{*time_ms, *click};
  }

 private:
  /// A left click with shift chords, as the middle button does.
  std::optional<Click> button_event(std::string_view code) {
    if (spells(code, "lc") || spells(code, "sc")) {
      left_acts_as_ = spells(code, "sc") ? Button::middle : Button::left;
      return Click{left_acts_as_, true};
    }
    if (spells(code, "lr")) return Click{left_acts_as_, false};
    if (spells(code, "rc") || spells(code, "rr")) return Click{Button::right, spells(code, "rc")};
    if (spells(code, "mc") || spells(code, "mr")) return Click{Button::middle, spells(code, "mc")};
    return std::nullopt;
  }

  /// The cell under the pixels in "3 5 (40 70)".
  Result<std::optional<Cell>> cell_at(std::string_view text) const {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    std::string_view pixels = close == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1);
    const auto x = parse_thousandths(take_word(pixels));
    const auto y = parse_thousandths(take_word(pixels));
    if (!x || !y) return fail("A mouse event needs its pixels, as in \"1.250 lr 3 5 (40 70)\".");
    const std::int64_t column = *x / 1000 / square_size_;
    const std::int64_t row = *y / 1000 / square_size_;
    if (*x < 0 || *y < 0 || column >= size_.width || row >= size_.height) return std::nullopt;
    return Cell{static_cast<int>(row), static_cast<int>(column)};
  }

  Size size_;
  int square_size_;
  Button left_acts_as_ = Button::left;
};

/// Reads to the end of the text, or to the next replay, whose lines it gives.
Result<std::optional<Lines>> read_events(Lines lines, Header& header) {
  EventReader reader({*header.width, *header.height}, header.square_size.value_or(usual_square_size));
  // A header's keys come in any order, so the next one may have begun anywhere since the last event.
  for (Lines after_events = lines; const auto line = lines.next();) {
    if (value_of(line->text, "width") || value_of(line->text, "board") == "") return after_events;
    const auto event = reader.read(line->text);
    if (!event) return fail_at(line->number, event.error().message);
    if (!*event) continue;
    header.recording.events.push_back(**event);
    after_events = lines;
  }
  return std::nullopt;
}

void append_event(std::string& text, const Event& event) {
  const std::string time = fmt::format("{}.{:03}", event.time_ms / 1000, event.time_ms % 1000);
  if (!is_move(event.action)) {
    const auto own = std::ranges::find(own_codes, event.action, &std::pair<Action, std::string_view>::first);
    text += fmt::format("{} {}\n", time, own->second);
    return;
  }
  const auto middle_pixel = [](int index) { return std::int64_t{index} * usual_square_size + usual_square_size / 2; };
  const std::string place = fmt::format("{} {} ({} {})", event.cell.column + 1, event.cell.row + 1,
                                        middle_pixel(event.cell.column), middle_pixel(event.cell.row));
  const std::string_view button = event.action == Action::reveal ? "l" : event.action == Action::flag ? "r" : "m";
  text += fmt::format("{0} {1}c {2}\n{0} {1}r {2}\n", time, button, place);
}

}  // namespace

bool is_rawvf(std::string_view text) {
  const auto is_size = [](std::string_view line) {
    const auto value = value_of(line, "width").value_or(value_of(line, "height").value_or(""));
    return !value.empty() && !value.contains(':');
  };
  return Lines(text).seek(is_size).has_value();
}

Result<Boards> read_rawvf(std::string_view text) {
  Boards boards;
  for (std::optional lines = Lines(text); lines;) {
    auto header = read_header(*lines);
    if (!header) return std::unexpected(header.error());
    auto layout = read_board(*lines, *header);
    if (!layout) return std::unexpected(layout.error());
    const auto next = read_events(*lines, *header);
    if (!next) return std::unexpected(next.error());
    lines = *next;
    boards.push_back({.format = Format::rawvf, .layout = std::move(*layout)});
    add_replay(boards.back(), header->recording);
  }
  return boards;
}

Result<std::string> write_rawvf(const Layout& layout, const Extras& extras) {
  // Chords are written as middle clicks, so that a wasted left click on a number stays one.
  std::string text = fmt::format(
      "Program: Uncover\nWidth: {}\nHeight: {}\nMines: {}\nSquareSize: {}\nMarks: off\nSuperClick: off\nBoard:\n",
      layout.size().width, layout.size().height, layout.mines(), usual_square_size);
  append_rows(text, layout.size(),
              [squares = layout.squares().data()](int index) { return squares[index].is_mine() ? '*' : '0'; });
  if (extras.log.empty()) return text;

  // Playing the log checks it, and puts the first reveal on the cell that it opens.
  const auto game = Game::on(std::make_shared<const Layout>(layout), extras.log);
  if (!game) return std::unexpected(game.error());
  text += "Events:\n";
  for (const Event& event : game->log()) append_event(text, event);
  return text;
}

}  // namespace uncover::formats
