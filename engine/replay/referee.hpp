// Plays a recording's clicks on its board, and keeps what each one did.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "replay/cell_history.hpp"
#include "replay/open_pieces.hpp"
#include "uncover/replay.hpp"

namespace uncover::replay {

/// The game between two clicks.
struct Standing {
  Counters counters;  ///< Without the time and the path.
  Status status = Status::in_progress;
  int flags = 0;
  int revealed = 0;
};

/// Other programs allow what `Game` does not: question marks, a mine under the first click, a board of one row, and
/// openings that sweep flags away. The log says the same game in `Game`'s terms.
class Referee {
 public:
  Referee(std::shared_ptr<const Layout> layout, Rules rules);

  /// Takes a click's time, action, cell and event. `advance` completes it.
  void begin(Click click);
  bool busy() const { return click_.has_value(); }
  /// Opens about `work` cells of the click in hand, and returns the work that is left.
  std::int64_t advance(std::int64_t work);
  /// Logs an action that is no move.
  void note(Event event) { log_.push_back(event); }
  void toggle_marks() { rules_.question_marks = !rules_.question_marks; }

  /// The cell that started the clock.
  std::optional<Cell> first_opened() const { return first_opened_; }
  const CellHistory& cells() const { return cells_; }
  std::span<const Click> clicks() const { return clicks_; }
  std::span<const Event> log() const { return log_; }
  const Standing& after(int clicks) const { return standings_[static_cast<std::size_t>(clicks)]; }
  Status status() const { return standings_.back().status; }

 private:
  /// Open zeros side by side, whose neighbours above and below are still to be opened.
  struct Stretch {
    int row, first, last;
  };

  Waste reveal(Cell cell);
  Waste change_mark(Cell cell);
  Waste chord(Cell cell);
  void open_directly(Cell cell);
  bool flood_into(int index);
  int open_stretch(Cell zero);
  void flood_beside(const Stretch& stretch, int row);
  void finish_click();
  int click_number() const { return static_cast<int>(clicks_.size()) + 1; }

  std::shared_ptr<const Layout> layout_;
  Size size_;
  Rules rules_;
  CellHistory cells_;
  OpenPieces pieces_;
  std::optional<Cell> first_opened_;
  std::vector<Click> clicks_;
  std::vector<Event> log_;
  std::vector<Standing> standings_{1};
  /// For each flagged mine that no chord has used yet, the index of the click that first flagged it.
  std::map<int, int> unused_flags_;

  // The click in hand.
  std::optional<Click> click_;
  bool is_move_ = false;
  Standing now_;
  std::vector<Cell> zeros_to_flood_;
  std::deque<Stretch> flood_;
};

}  // namespace uncover::replay
