// A position from a file, to be looked at with odds and hints. Its mines are unknown, so it takes no moves.
#pragma once

#include "app/play/board_surface.hpp"
#include "app/play/coach.hpp"

namespace uncover::app {

class PositionStudy : public BoardSurface {
 public:
  explicit PositionStudy(Services services) : BoardSurface(services.host), coach(services) {}

  void open(Position position) {
    close();
    camera.show(position.spec.size, position.spec.size.middle());
    position_ = std::move(position);
    faces_changed();
    toggle_odds();
  }
  void close() {
    coach.dismiss_hint();
    coach.hide_odds();
    position_.reset();
  }

  void hint() {
    if (coach.hint()) return coach.step_hint(1);
    if (position_) coach.ask_hint(*position_);
  }
  void toggle_odds() { coach.odds_on() || !position_ ? coach.hide_odds() : coach.show_odds(*position_); }

  const std::optional<Position>& position() const { return position_; }
  Face face(Cell cell) const override {
    return position_ ? position_->faces[position_->spec.size.index(cell)] : Face::covered;
  }

  Coach coach;

 private:
  std::optional<Position> position_;
};

}  // namespace uncover::app
