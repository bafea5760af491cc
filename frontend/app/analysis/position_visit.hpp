// A position from a file, to be looked at with odds and hints. Its mines may be unknown, so it takes no moves.
#pragma once

#include "app/board/board_surface.hpp"
#include "app/board/coach.hpp"
#include "app/core/visit.hpp"
#include "app/jobs/requests.hpp"
#include "app/shelf/shelf.hpp"

namespace uncover::app {

class PositionVisit : public Visit, public BoardSurface {
 public:
  /// `opened` holds a position and a name.
  PositionVisit(Services shared, BoardFile opened)
      : Visit(shared), BoardSurface(shared.host), file(std::move(opened)), coach(shared) {
    camera.show(size(), size().middle());
    toggle_odds();
  }

  void hint() { coach.hint() ? coach.step_hint(1) : coach.ask_hint(*file.position); }
  void toggle_odds() { coach.odds_on() ? coach.hide_odds() : coach.show_odds(*file.position); }
  /// For a file that gives all its mines away.
  void save() { open_as_board(services, *file.name, *file.layout, file.warning); }

  Size size() const { return file.position->spec.size; }
  Face face(Cell cell) const override { return file.position->faces[size().index(cell)]; }

  const BoardFile file;
  Coach coach;
};

}  // namespace uncover::app
