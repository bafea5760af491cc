#include "formats/replays/evf.hpp"

#include <fmt/format.h>

#include "formats/replays/credits.hpp"
#include "formats/replays/transcript.hpp"

namespace uncover::formats {
namespace evf {
namespace {

/// What every version begins with.
struct Head {
  explicit Head(Unpacker& in)
      : offset(in.offset()),
        version(in.u8()),
        summary(in.u8()),
        settings(version >= 3 ? in.u8() : 0),
        height(in.u8()),
        width(in.u8()),
        mines(in.u16()),
        cell_size(in.u8()),
        mode(in.u16()),
        bbbv(in.u16()) {}

  /// The format has no signature, so this is all that tells it from another file.
  bool is_believable() const {
    constexpr int no_rules = 0xFFFF;
    const int cells = width * height;
    return version <= newest_version && cells > 0 && mines <= cells && bbbv <= cells && cell_size >= least_cell_size &&
           (mode < 256 || mode == no_rules);
  }

  std::size_t offset;
  int version, summary, settings, height, width, mines, cell_size, mode, bbbv;
};

bool is_mouse(int code) { return code >= static_cast<int>(MouseCode::mv) && code <= static_cast<int>(MouseCode::m); }

void reject_event(Unpacker& in, int code) {
  in.reject(in.offset() - 1, fmt::format("has an event of the unknown kind {}", code));
}

void read_bitmap(Unpacker& in, const Head& head, Transcript& game) {
  in.begin("mines");
  const std::size_t offset = in.offset();
  std::vector<std::uint8_t>& mines = game.recording.mines;
  const std::string_view stored = in.take(mines.size());
  if (!in.ok()) return;
  int count = 0;
  for (int index = 0; index < head.width * head.height; ++index) {
    const int mine = static_cast<std::uint8_t>(stored[index / 8]) >> (7 - index % 8) & 1;
    mines[index / 8] |= mine << index % 8;
    count += mine;
  }
  if (count != head.mines) in.reject(offset, fmt::format("has {} mines on its board, but says {}", count, head.mines));
}

void read_names(Unpacker& in, Transcript& game) {
  credit_player(game.recording.credits, in.text());
  game.board_only = in.text() == board_only_note;
  in.text();  // A name that tells players of one name apart.
}

void read_old_body(Unpacker& in, const Head& head, Transcript& game) {
  constexpr int with_checksum = 0;
  constexpr int without_checksum = 255;
  constexpr std::size_t checksum_bytes = 32;
  replay::Credits& credits = game.recording.credits;
  in.take(3);  // The time that it claims.
  credits.program = credited_text(in.text());
  read_names(in, game);
  credits.date_ms = parse_date(in.text());
  in.text();                         // The end.
  in.text();                         // The country.
  if (head.version >= 2) in.text();  // The device.
  read_bitmap(in, head, game);

  in.begin("events");
  int code = in.u8();
  for (; is_mouse(code) && !game.too_long(); code = in.u8()) {
    const std::int64_t time_ms = in.number(3);
    game.add(time_ms, static_cast<MouseCode>(code), {in.u16(), in.u16()});
  }
  if (game.too_long()) return;
  if (code != with_checksum && code != without_checksum) reject_event(in, code);
  in.begin("checksum");
  if (code == with_checksum) in.take(checksum_bytes);
}

/// Passes over what is left of an event that is not the mouse's.
void skip_event(Unpacker& in, int code) {
  if (code >= 100 && code <= 121) {
    in.take(2);  // A cell's new look.
  } else if (code == 200 || code == 201) {
    in.take(2);  // A custom measure: a number or a text.
    code == 200 ? in.take(8) : in.text();
  }
}

void read_new_events(Unpacker& in, Transcript& game) {
  const auto is_other = [](int code) {
    return (code >= 81 && code <= 83) || (code >= 99 && code <= 121) || code == 200 || code == 201;
  };
  in.begin("events");
  std::int64_t time_ms = 0;
  replay::Pixel at;
  for (int code = in.u8(); code != 0 && !game.too_long(); code = in.u8()) {
    if (is_mouse(code)) {
      time_ms += in.u8();
      // Programs sum these in 16 bits, so a step may go round.
      at = {static_cast<std::uint16_t>(at.x + in.i16()), static_cast<std::uint16_t>(at.y + in.i16())};
      game.add(time_ms, static_cast<MouseCode>(code), at);
    } else if (code == gap) {
      time_ms += in.u16();
    } else if (is_other(code)) {
      time_ms += in.u8();
      skip_event(in, code);
    } else {
      return reject_event(in, code);
    }
  }
}

void read_new_body(Unpacker& in, const Head& head, Transcript& game) {
  replay::Credits& credits = game.recording.credits;
  in.take(4 + 2);  // The time that it claims, and the country.
  credits.date_ms = believable_date(in.number(8) / 1000);
  in.take(8);  // The end.
  credits.program = credited_text(in.text());
  if ((head.summary & converted) != 0) {
    in.text();  // The converter.
    in.text();  // The encoding that the names first had.
  }
  read_names(in, game);
  in.block(2);  // The device.
  read_bitmap(in, head, game);
  in.begin("custom measures");
  for (int names = in.u16(); names > 0 && in.ok(); --names) in.text();
  read_new_events(in, game);
  if (game.too_long()) return;
  in.begin("checksum");
  in.block(2);
}

/// Reads all that `in` has left.
Result<Contents> read_game(Unpacker& in, Format format) {
  constexpr int question_marks = 0x80;
  const Head head(in);
  if (!head.is_believable()) in.reject(head.offset, "has a damaged header");
  if (!in.ok()) return in.fault();

  Transcript game;
  game.set_size(in, head.offset, {head.width, head.height});
  game.recording.cell_size = head.cell_size;
  game.recording.rules.question_marks = (head.settings & question_marks) != 0;
  // Converters leave "fair" clear for any game that was not won.
  game.recording.credits.assisted = (head.summary & (won | fair)) == won;
  game.set_mode(head.mode);
  game.recording.events.reserve(std::min(in.remaining() / 6, replay::max_events));
  head.version < newest_version ? read_old_body(in, head, game) : read_new_body(in, head, game);
  if (in.remaining() > 0 && !game.too_long()) in.reject(in.offset(), "goes on after its end");
  return std::move(game).finish(format, in);
}

}  // namespace
}  // namespace evf

bool is_evf(std::string_view bytes) {
  constexpr std::size_t head_bytes = 12;
  Unpacker in("EVF", bytes.substr(0, head_bytes));
  return evf::Head(in).is_believable() && in.ok();
}

Result<Boards> read_evf(std::string_view bytes) {
  Unpacker in("EVF", bytes);
  return just(evf::read_game(in, Format::evf));
}

bool is_evfs(std::string_view bytes) {
  constexpr std::size_t room_for_a_name = 4096;
  constexpr int most_checksum_bytes = 1024;
  if (!bytes.starts_with('\0')) return false;
  Unpacker in("EVFS", bytes.substr(0, room_for_a_name));
  in.take(1);
  const int unit_checksum_bytes = in.u16();
  in.text();
  const auto game_bytes = static_cast<std::uint64_t>(in.number(4));
  return unit_checksum_bytes <= most_checksum_bytes && game_bytes <= max_replay_bytes && is_evf(in.rest());
}

Result<Boards> read_evfs(std::string_view bytes) {
  Unpacker in("EVFS", bytes);
  in.take(1);
  const auto unit_checksum_bytes = static_cast<std::size_t>(in.u16());
  Boards games;
  while (in.remaining() > 0) {
    in.begin("list of games");
    in.text();
    const auto length = static_cast<std::size_t>(std::min<std::int64_t>(in.number(4), max_replay_bytes));
    const std::size_t offset = in.offset();
    in.enter("last game", offset, length);
    in.begin("header");
    auto game = evf::read_game(in, Format::evfs);
    if (!game) return std::unexpected(game.error());
    games.push_back(std::move(*game));
    in.enter("checksum", offset + length);
    in.take(unit_checksum_bytes);
  }
  if (!in.ok()) return in.fault();
  return games;
}

}  // namespace uncover::formats
