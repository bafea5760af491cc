#include "formats/replays/rmv.hpp"

#include <fmt/format.h>

#include "formats/replays/credits.hpp"
#include "formats/replays/transcript.hpp"

namespace uncover::formats {
namespace rmv {
namespace {

constexpr std::string_view signature = "*rmv";

/// In the order of the file, whose header gives their lengths.
enum Section : std::uint8_t { result, program, player, board, early_flags, properties, extensions, events, checksum };
constexpr auto section_names = std::to_array<std::string_view>(
    {"result", "program", "player", "board", "early flags", "properties", "extensions", "events", "checksum"});

class Reader {
 public:
  explicit Reader(std::string_view bytes) : in_("RMV", bytes) {}

  Result<Contents> read() && {
    read_header();
    enter(program);
    game_.recording.credits.program = credited_program(in_.rest());
    const bool utf8 = read_properties();
    read_player(utf8);
    enter(board);
    game_.recording.credits.date_ms = believable_date(in_.number(4) * 1000);
    game_.read_board(in_, 0);
    read_early_flags();
    read_events();
    return std::move(game_).finish(Format::rmv, in_);
  }

 private:
  void enter(int section) {
    in_.enter(section_names[section], offsets_[section], offsets_[section + 1] - offsets_[section]);
  }

  void read_header() {
    in_.take(signature.size());
    version_ = in_.u16();
    if (version_ != 1 && version_ != 2)
      in_.reject(signature.size(), fmt::format("is of version {}, and Uncover reads 1 and 2", version_));
    if (version_ == 2) in_.take(2);  // The program and its version.
    in_.take(4);                     // The file's size, which version 2 gets wrong.

    std::array<std::size_t, section_names.size()> lengths{};
    for (int section = result; section <= checksum; ++section) {
      if (section == (version_ == 1 ? extensions : result)) continue;
      lengths[section] =
          static_cast<std::size_t>(std::min<std::int64_t>(in_.number(section == events ? 4 : 2), max_replay_bytes));
    }
    offsets_[result] = in_.offset();
    for (int section = result; section <= checksum; ++section) {
      offsets_[section + 1] = offsets_[section] + lengths[section];
      enter(section);
    }
  }

  /// Returns whether the names are UTF-8.
  bool read_properties() {
    enter(properties);
    game_.recording.rules.question_marks = in_.u8() != 0;
    in_.take(1);  // Whether it was played without flags.
    game_.set_mode(in_.u8());
    in_.take(1);  // The level.
    if (version_ == 1) return in_.remaining() > 0 && in_.u8() == 1;
    in_.take(2);  // The 3BV.
    game_.recording.cell_size = in_.u8();
    if (game_.recording.cell_size == 0) in_.reject(in_.offset() - 1, "has cells of no size");
    return true;
  }

  void read_player(bool utf8) {
    enter(player);
    if (in_.remaining() > 0 && in_.u16() > 0) credit_player(game_.recording.credits, in_.block(1), utf8);
  }

  void read_early_flags() {
    enter(early_flags);
    const auto middle = [size = game_.recording.cell_size](int index) { return index * size + size / 2; };
    for (int count = in_.remaining() > 0 ? in_.u16() : 0; count > 0 && in_.ok(); --count) {
      const int column = in_.u8();
      const int row = in_.u8();
      if (!game_.recording.size.contains({row, column})) in_.reject(in_.offset() - 2, "has a flag off the board");
      game_.add(0, MouseCode::pf, {middle(column), middle(row)});
    }
  }

  void read_events() {
    constexpr int old_date = 0;
    constexpr int short_move = 28;
    constexpr std::size_t shortest_event_bytes = 3;
    enter(events);
    game_.recording.events.reserve(std::min(in_.remaining() / shortest_event_bytes, replay::max_events));
    while (in_.ok() && !game_.too_long()) {
      const int code = in_.u8();
      if (code == old_date) {
        in_.take(4);
      } else if (code <= static_cast<int>(MouseCode::mr)) {
        read_mouse(static_cast<MouseCode>(code));
      } else if (code == short_move && version_ == 2) {
        read_short_move();
      } else if (code >= 15 && code <= 17) {
        return;  // Lost, won, or ended otherwise.
      } else if (code >= 9 && code <= 27) {
        in_.take(2);  // A cell's new look.
      } else {
        in_.reject(in_.offset() - 1, fmt::format("has an event of the unknown kind {}", code));
      }
    }
  }

  void read_mouse(MouseCode code) {
    // Version 1 measures from the corner of the window.
    const replay::Pixel corner = version_ == 1 ? replay::Pixel{12, 56} : replay::Pixel{};
    time_ms_ = in_.number(3);
    in_.take(1);  // The buttons that are held.
    at_ = {in_.i16() - corner.x, in_.i16() - corner.y};
    // The recording begins with the release that opens the first cell.
    if (!std::exchange(begun_, true) && code == MouseCode::lr) game_.add(time_ms_, MouseCode::lc, at_);
    game_.add(time_ms_, code, at_);
  }

  void read_short_move() {
    const auto signed_half = [](int half) { return half < 8 ? half : half - 16; };
    time_ms_ += in_.u8();
    const int step = in_.u8();
    at_ = {at_.x + signed_half(step >> 4), at_.y + signed_half(step & 0xF)};
    game_.add(time_ms_, MouseCode::mv, at_);
  }

  Unpacker in_;
  Transcript game_;
  int version_ = 0;
  /// Where each section begins, and where the last one ends.
  std::array<std::size_t, section_names.size() + 1> offsets_{};
  bool begun_ = false;
  std::int64_t time_ms_ = 0;
  replay::Pixel at_;
};

}  // namespace
}  // namespace rmv

bool is_rmv(std::string_view bytes) { return bytes.starts_with(rmv::signature); }

Result<Boards> read_rmv(std::string_view bytes) { return just(rmv::Reader(bytes).read()); }

}  // namespace uncover::formats
