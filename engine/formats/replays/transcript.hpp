// What every reader of replays fills in, and what every writer starts from.
#pragma once

#include <algorithm>

#include "formats/boards.hpp"
#include "formats/replays/unpacker.hpp"

namespace uncover::formats {

/// What a file says of itself when its one click is only there to give a board's start.
inline constexpr std::string_view board_only_note = "Board only";

/// The mouse codes of EVF, from 1. RMV has the first seven, and RAWVF has names for them.
enum class MouseCode : std::uint8_t { mv = 1, lc, lr, rc, rr, mc, mr, pf, cc, l, r, m };

constexpr replay::Input input_for(MouseCode code) { return static_cast<replay::Input>(static_cast<int>(code) - 1); }
constexpr MouseCode code_for(replay::Input input) { return static_cast<MouseCode>(static_cast<int>(input) + 1); }
static_assert(input_for(MouseCode::mr) == replay::Input::middle_release);

/// A recording while it is read.
class Transcript {
 public:
  replay::Recording recording;
  bool board_only = false;
  /// The name of a rule that the game was played with and that Uncover lacks. Only the board is read then.
  std::string foreign_rule;

  /// Raises a time that steps back. Past the limit it adds no more, and `finish` refuses.
  void add(std::int64_t time_ms, replay::Input input, replay::Pixel at);
  void add(std::int64_t time_ms, MouseCode code, replay::Pixel at);
  bool too_long() const { return recording.events.size() > replay::max_events; }

  /// Each rejects through `in`.
  void set_size(Unpacker& in, std::size_t offset, Size size);
  enum class Order : std::uint8_t { column_first, row_first };
  void read_mines(Unpacker& in, int count, Order order, int counted_from);
  /// Width, height, the number of mines, and the column and row of each.
  void read_board(Unpacker& in, int counted_from);
  /// EVF's modes, which RMV has too.
  void set_mode(int mode);

  /// Plays the recording, which gives the start and the moves.
  Contents finish(Format format) &&;
  Result<Contents> finish(Format format, Unpacker& in) &&;

 private:
  bool left_ = false;
  bool right_ = false;
  bool middle_ = false;
};

/// "has more than the limit of ... events"
std::string too_many_events();

/// A game to write, played to its end.
struct Performance {
  replay::Playback playback;
  replay::Rules rules;
  replay::Credits credits;
  bool board_only = false;
};

/// The recording of `extras`, or else its log. Viewers refuse a file without events, so a bare board gets a click on
/// its start, or a move of the mouse if it has none.
Result<Performance> perform(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
