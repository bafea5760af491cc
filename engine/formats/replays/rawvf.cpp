#include "formats/replays/rawvf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "formats/grid.hpp"
#include "formats/replays/credits.hpp"
#include "formats/replays/rawvf_codes.hpp"
#include "formats/replays/transcript.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr Alphabet rawvf_alphabet{"0", "*", "* for a mine and 0 for a safe cell"};
/// Far beyond any real time or pixel, and far from overflow.
constexpr std::int64_t largest_number = 1'000'000'000'000;

/// The value, if `line` is "key: value".
std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || !spells(unpadded(line.substr(0, colon)), key)) return std::nullopt;
  return unpadded(line.substr(colon + 1));
}

struct Header {
  std::optional<int> width, height, mines, square_size;
  std::string_view program, version;
  Transcript game;
};

/// The file's bytes are gone by now, and those that were not UTF-8 read as U+FFFD. The rest of such a name is chance.
std::string rawvf_name(std::string_view text) {
  if (!text.contains("\uFFFD")) return credited_text(text);
  std::string masked;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    append_utf8(masked, character < 0x80 ? character : replacement_character);
  }
  return credited_text(masked);
}

void read_description(std::string_view line, Header& header) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return;
  const auto is = [key = unpadded(line.substr(0, colon))](std::string_view name) { return spells(key, name); };
  const std::string_view value = unpadded(line.substr(colon + 1));
  const bool on = spells(value, "on");
  replay::Recording& recording = header.game.recording;
  if (is("marks") || is("questionmarks")) recording.rules.question_marks = on;
  if (is("superclick")) recording.rules.left_click_chords = on;
  if (is("destructiveopenings")) recording.rules.destructive_openings = on;
  if (is("program")) header.program = value;
  if (is("version")) header.version = value;
  if (is("player")) recording.credits.player = rawvf_name(line.substr(colon + 1));
  if (is("timestamp")) recording.credits.date_ms = parse_date(value);
  if (is("mode")) recording.credits.assisted = spells(value, "upk") || spells(value, "cheat");
  if (is("comment")) header.game.board_only = std::ranges::equal(value, board_only_note, {}, to_lower, to_lower);

  for (const std::string_view cheat : {"Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"}) {
    if (!std::ranges::equal(unpadded(line.substr(0, colon)), cheat, {}, to_lower, to_lower)) continue;
    if (on || parse_whole_number("", value, 2, largest_number)) header.game.foreign_rule = cheat;
  }
}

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
  read_description(line, header);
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
  const std::string_view whole = take_digits(text);
  const std::string_view fraction = take_letter(text, '.') || take_letter(text, ',') ? take_digits(text) : "";
  std::int64_t value = 0;
  for (const char digit : whole) value = std::min(value * 10 + (digit - '0'), largest_number + 1);
  if (whole.empty() || value > largest_number || !text.empty()) return std::nullopt;
  for (std::size_t place = 0; place < 3; ++place)
    value = value * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
  return negative ? -value : value;
}

/// The pixels in "3 5 (40 70)".
std::optional<replay::Pixel> parse_pixels(std::string_view text) {
  const std::size_t open = text.find('(');
  const std::size_t close = text.find(')', open);
  std::string_view pixels = close == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1);
  const auto x = parse_thousandths(take_word(pixels));
  const auto y = parse_thousandths(take_word(pixels));
  const auto whole = [](std::int64_t thousandths) {
    constexpr std::int64_t furthest = std::numeric_limits<int>::max();
    return static_cast<int>(
        std::clamp((thousandths < 0 ? thousandths - 999 : thousandths) / 1000, -furthest, furthest));
  };
  return x && y ? std::optional(replay::Pixel{whole(*x), whole(*y)}) : std::nullopt;
}

/// Whether the line is an event. Others, such as a cell's new look, only repeat what the events lead to.
Result<bool> read_event(std::string_view line, Transcript& game) {
  std::string_view rest = unpadded(line);
  const std::string_view time = take_word(rest);
  const std::string_view code = take_word(rest);
  const auto known = std::ranges::find_if(rawvf_codes, [&](std::string_view name) { return spells(code, name); });
  const bool from_evf = known == rawvf_codes.end();
  if (from_evf && !spells(code, "pf") && !spells(code, "cc")) return false;

  const auto time_ms = parse_thousandths(time);
  if (!time_ms) return fail(fmt::format("{} is not a time in seconds.", in_quotes(time)));
  const auto input = from_evf ? replay::Input::move : static_cast<replay::Input>(known - rawvf_codes.begin());
  const auto at = replay::has_position(input) ? parse_pixels(rest) : replay::Pixel{};
  if (!at) return fail("A mouse event needs its pixels, as in \"1.250 lr 3 5 (40 70)\".");
  from_evf ? game.add(*time_ms, spells(code, "pf") ? MouseCode::pf : MouseCode::cc, *at)
           : game.add(*time_ms, input, *at);
  if (game.too_long()) return fail(fmt::format("It {}.", too_many_events()));
  return true;
}

/// Nearly every line is a move of the mouse, as in "1.250 mv 3 5 (40 70)". This reads just those, in one pass, and
/// leaves any other spelling to `read_event`.
bool read_usual_move(std::string_view line, Transcript& game) {
  // That bracket stops every loop below, so none need look for the line's end.
  if (!line.ends_with(')')) return false;
  const char* at = line.data();
  const auto number_before = [&](char end, int least_digits = 1, int most_digits = 6) {
    const char* const first = at;
    unsigned value = 0;
    for (; is_digit(*at); ++at) value = value * 10 + (*at - '0');
    if (*at != end || at - first < least_digits || at - first > most_digits) return -1;
    ++at;
    return static_cast<int>(value);
  };
  const std::int64_t seconds = number_before('.');
  const int thousandths = number_before(' ', 3, 3);
  if (seconds < 0 || thousandths < 0 || !std::string_view(at, line.data() + line.size()).starts_with("mv "))
    return false;
  while (*at != '(' && *at != ')') ++at;
  if (*at++ != '(') return false;
  const replay::Pixel pixel{number_before(' '), number_before(')')};
  if (pixel.x < 0 || pixel.y < 0) return false;
  game.add(1000 * seconds + thousandths, replay::Input::move, pixel);
  return !game.too_long();
}

/// Reads to the end of the text, or to the next replay, whose lines it gives.
Result<std::optional<Lines>> read_events(Lines lines, Transcript& game) {
  // A header's keys come in any order, so the next one may have begun anywhere since the last event.
  for (Lines after_events = lines; const auto line = lines.next();) {
    const bool timed = is_digit(line->text.front());
    if (!timed && (value_of(line->text, "width") || value_of(line->text, "board") == "")) return after_events;
    const auto is_event = read_usual_move(line->text, game) ? true : read_event(line->text, game);
    if (!is_event) return fail_at(line->number, is_event.error().message);
    if (*is_event) after_events = lines;
  }
  return std::nullopt;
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
  const auto damaged = [](const Error& error) { return fail(error.message + " This RAWVF replay cannot be read."); };
  Boards boards;
  for (std::optional lines = Lines(text); lines;) {
    auto header = read_header(*lines);
    if (!header) return damaged(header.error());
    auto layout = read_board(*lines, *header);
    if (!layout) return damaged(layout.error());
    const auto next = read_events(*lines, header->game);
    if (!next) return damaged(next.error());
    lines = *next;
    replay::Recording& recording = header->game.recording;
    recording.size = layout->size();
    recording.mines = layout->bitmap();
    recording.cell_size = header->square_size.value_or(replay::usual_cell_size);
    recording.credits.program = rawvf_name(fmt::format("{} {}", header->program, header->version));
    boards.push_back(std::move(header->game).finish(Format::rawvf));
  }
  return boards;
}

}  // namespace uncover::formats
