// Tells when an opening is solved, without ever looking at the whole board.
#pragma once

#include <set>
#include <utility>
#include <vector>

namespace uncover::replay {

/// A flood opens a whole opening unless flags stop it, and then it leaves a piece that waits for the zeros under them.
/// A later flood can reach that piece only through such a zero, and takes the piece over. The opening is solved when a
/// flood ends with nothing left to wait for.
class OpenPieces {
 public:
  void begin_flood() {
    flood_ = static_cast<int>(pieces_.size());
    pieces_.push_back({.owner = flood_});
  }

  void stopped_at(int zero) {
    if (waits_.emplace(zero, flood_).second) ++pieces_[flood_].waiting;
  }

  /// For a zero that once had a flag.
  void opened(int zero) {
    for (auto wait = waits_.lower_bound({zero, 0}); wait != waits_.end() && wait->first == zero;) {
      for (int piece = wait->second; piece != flood_;) {
        pieces_[flood_].waiting += std::exchange(pieces_[piece].waiting, 0);
        piece = std::exchange(pieces_[piece].owner, flood_);
      }
      --pieces_[flood_].waiting;
      wait = waits_.erase(wait);
    }
  }

  bool flood_solved_its_opening() const { return pieces_[flood_].waiting == 0; }

 private:
  struct Piece {
    int owner = 0;  ///< Itself, or a later piece that took it over.
    int waiting = 0;
  };

  std::vector<Piece> pieces_;
  std::set<std::pair<int, int>> waits_;  ///< A zero, and a piece beside it.
  int flood_ = 0;
};

}  // namespace uncover::replay
