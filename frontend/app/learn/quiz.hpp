// A board on which only certain moves are made. The solver vets each one first, and any other is answered with mines
// that show why it was not certain. So every flag is right, and a wrong move costs nothing.
#pragma once

#include <deque>

#include "app/board/board_surface.hpp"
#include "app/board/coach.hpp"
#include "app/jobs/teaching_requests.hpp"

namespace uncover::app {

struct Correction {
  Move move;
  Vetting vetting;

  std::string title() const;
  std::string text() const;
};

class Quiz : public BoardSurface {
 public:
  struct Listener {
    /// A move that is certain or allowed. The board changes only if this calls `update`.
    std::function<void(Move)> right;
    /// These two may be empty.
    std::function<void()> wrong;
    std::function<bool(Move)> allows;
  };

  Quiz(Services services, Listener listener);

  void begin(Position position, Cell focus);
  void update(Position position);
  /// It takes no more moves.
  void finish();
  void dismiss_correction() { correction_.reset(); }

  Face face(Cell cell) const override { return position_.faces[position_.spec.size.index(cell)]; }
  bool takes_moves() const override { return ready() && !finished_; }
  void move(Move move, double time) override;

  bool ready() const { return !position_.faces.empty(); }
  bool finished() const { return finished_; }
  const Position& position() const { return position_; }
  const std::optional<Correction>& correction() const { return correction_; }
  /// About the last move, if it did less than the player may have hoped.
  const std::string& remark() const { return remark_; }
  void make_remark(std::string sentence);
  /// The neighbours of a cell that show that face.
  std::vector<Cell> around(Cell cell, Face shown) const;

 private:
  void take_waiting_moves();
  void vet(Move move);

  Services services_;
  Listener listener_;
  Job vetting_;
  Position position_;
  /// Those made while an earlier one is being vetted.
  std::deque<Move> waiting_;
  std::optional<Correction> correction_;
  std::string remark_;
  bool finished_ = false;
};

}  // namespace uncover::app
