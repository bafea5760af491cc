#include "formats/replays/avf.hpp"

#include "formats/replays/credits.hpp"
#include "formats/replays/transcript.hpp"
#include "support/bytes.hpp"

namespace uncover::formats {
namespace avf {
namespace {

constexpr std::size_t level_offset = 5;
constexpr int first_level = 3;
constexpr int custom_level = 6;
constexpr std::size_t event_bytes = 8;
constexpr std::string_view program_name = "Minesweeper Arbiter";

void read_board(Unpacker& in, Transcript& game) {
  in.take(level_offset);
  const int level = in.u8();
  const BoardSpec spec = level == custom_level
                             ? BoardSpec{{in.u8() + 1, in.u8() + 1}, in.u16()}
                             : std::array{BoardSpec{{8, 8}, 10}, intermediate, expert}[level - first_level];
  game.set_size(in, level_offset, spec.size);
  game.read_mines(in, spec.mines, Transcript::Order::row_first, 1);
}

/// Where "[2|" is. The block before it is obscured, and can have a bracket by chance.
std::size_t find_summary(std::string_view bytes) {
  constexpr std::size_t furthest = 1 << 18;
  bytes = bytes.substr(0, furthest);
  for (std::size_t at = bytes.find('['); at < bytes.size(); at = bytes.find('[', at + 1)) {
    if (at >= 2 && at + 2 < bytes.size() && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' && bytes[at + 2] == '|')
      return at;
  }
  return std::string_view::npos;
}

void read_summary(Unpacker& in, replay::Recording& recording) {
  constexpr int marks_on = 17;
  in.begin("summary");
  in.take(find_summary(in.rest()) - 2);
  recording.rules.question_marks = in.u8() == marks_on;
  std::string_view summary = in.take(in.rest().find(']', 1));
  in.take(1);
  if (!in.ok()) return;
  summary.remove_prefix(std::string_view("_[2|").size());
  if (summary.starts_with('W')) summary.remove_prefix(summary.find('|') + 1);
  recording.credits.date_ms = parse_date(summary.substr(0, summary.find('|')));
}

std::optional<replay::Input> input_of(int code) {
  using enum replay::Input;
  switch (code) {
    case 1: return move;
    case 3: return left_press;
    case 5:
    case 21: return left_release;
    case 9: return right_press;
    case 17:
    case 145: return right_release;
    case 33: return middle_press;
    case 65:
    case 193: return middle_release;
    case 11: return shift_press;
    default: return std::nullopt;
  }
}

/// The eight bytes of an event.
struct Record {
  explicit Record(ByteView bytes)
      : input(input_of(bytes[0])),
        seconds((bytes[6] << 8 | bytes[2]) - 1),
        hundredths(bytes[4]),
        at{bytes[1] << 8 | bytes[3], bytes[5] << 8 | bytes[7]} {}

  bool ends_the_list() const { return seconds < 0; }
  bool is_sound() const { return input && hundredths < 100; }

  std::optional<replay::Input> input;
  int seconds;
  int hundredths;
  replay::Pixel at;
};

/// How many events in a row make sense, up to enough to be sure. The first must be at time 0.
int sound_events(ByteView bytes) {
  constexpr int enough = 64;
  int count = 0;
  for (; count < enough && bytes.size() >= event_bytes; ++count, bytes = bytes.subspan(event_bytes)) {
    const Record record(bytes);
    if (!record.is_sound() || record.ends_the_list() || (count == 0 && record.seconds != 0)) break;
  }
  return count;
}

/// Some check digits come first, and nothing says how many. None is 0, and the last can look like an event's code.
void skip_check_digits(Unpacker& in) {
  constexpr std::size_t most_digits = 32;
  const ByteView bytes = bytes_of(in.rest());
  std::optional<std::size_t> digits;
  int most_events = 1;
  for (std::size_t count = 0; count < std::min(most_digits, bytes.size()) && bytes[count] != 0; ++count) {
    if (const int events = sound_events(bytes.subspan(count)); events >= most_events) {
      most_events = events;
      digits = count;
    }
  }
  if (!digits && bytes.size() >= most_digits) return in.reject(in.offset(), "has no events after its summary");
  in.take(digits.value_or(most_digits));
}

void read_events(Unpacker& in, Transcript& game) {
  in.begin("events");
  skip_check_digits(in);
  game.recording.events.reserve(std::min(in.remaining() / event_bytes, replay::max_events));
  while (!game.too_long()) {
    const ByteView bytes = bytes_of(in.take(event_bytes));
    if (!in.ok()) return;
    const Record record(bytes);
    if (record.ends_the_list()) return;
    if (!record.is_sound()) return in.reject(in.offset() - event_bytes, "has a damaged event");
    game.add(record.seconds * 1000 + record.hundredths * 10, *record.input, record.at);
  }
}

/// After the checksum come some lines, of which the last two are the player and the program.
void read_trailer(Unpacker& in, replay::Credits& credits, bool by_arbiter) {
  constexpr std::size_t checksum_bytes = 19;
  in.begin("last lines");
  in.take(in.rest().find("cs="));
  in.take(checksum_bytes);
  std::string_view lines = in.rest();
  const std::size_t last = lines.rfind('\r', by_arbiter ? lines.rfind(program_name) : lines.size());
  if (by_arbiter && !lines.contains(program_name)) in.take(lines.size() + 1);
  if (last == std::string_view::npos) return;
  credits.program = credited_program(lines.substr(last + 1));
  lines = lines.substr(0, last);
  credit_player(credits, lines.substr(lines.rfind('\r') + 1));
}

}  // namespace
}  // namespace avf

bool is_avf(std::string_view bytes) {
  if (bytes.size() <= avf::level_offset) return false;
  if (bytes[avf::level_offset] < avf::first_level || bytes[avf::level_offset] > avf::custom_level) return false;
  // A file that is cut before its summary still begins with one of Arbiter's versions.
  return (bytes[0] >= 40 && bytes[0] <= 52) || avf::find_summary(bytes) != std::string_view::npos;
}

Result<Boards> read_avf(std::string_view bytes) {
  Unpacker in("AVF", bytes);
  if (!in.ok()) return in.fault();
  Transcript game;
  avf::read_board(in, game);
  avf::read_summary(in, game.recording);
  avf::read_events(in, game);
  // FreeSweeper writes version 0.
  if (!game.too_long()) avf::read_trailer(in, game.recording.credits, bytes[0] != 0);
  return just(std::move(game).finish(Format::avf, in));
}

}  // namespace uncover::formats
