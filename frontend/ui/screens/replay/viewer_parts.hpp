// The parts of the viewer. Each needs the visit's study.
#pragma once

#include "app/replay/review_visit.hpp"
#include "ui/board/panel.hpp"

namespace uncover::ui {

Tone tone_of(Mark mark);
/// "Move 3 of 12".
std::string place_text(const app::ReviewVisit& visit);

/// The words and the buttons for the move that the solver has judged.
Panel judged_move_panel(app::ReviewVisit& visit, const ReviewedMove& move);
/// Puts the proof's step, and a button for the next, in the panel. Its text becomes its small print.
void add_proof(Panel& panel, app::ReviewVisit& visit);
Button try_again_button(app::ReviewVisit& visit);
/// For the lens that is chosen, and the moment that is showing.
Panel lens_panel(app::ReviewVisit& visit);

// On the board, in window coordinates.
void mark_lens(Ui& ui, const app::ReviewVisit& visit);
void mark_click(Ui& ui, const app::Camera& camera, const replay::Click& click);
/// With its trail, its presses, and the game's question marks.
void draw_pointer(Ui& ui, const app::Projector& projector);

/// The few that matter most, on one line.
void draw_main_counters(Ui& ui, Column& column, const app::ReviewVisit& visit);
void draw_other_counters(Ui& ui, Column& column, const app::ReviewVisit& visit);

/// The game's time from left to right. A pointer scrubs it by time, and keys step it by move.
class Timeline {
 public:
  Timeline(Ui& ui, app::ReviewVisit& visit) : ui_(ui), visit_(visit) {}

  void draw(Rect rect);

 private:
  struct Scrub {
    float x = 0;
    bool was_playing = false;
  };

  float x_of(std::int64_t time_ms) const;
  void draw_marks();
  void pointer(const PointerEvent& event);
  void scrub_to(Point at);
  void snap_to_mark(float x);

  Ui& ui_;
  app::ReviewVisit& visit_;
  Rect track_;
  std::optional<Scrub> scrub_;
};

/// Previous, play and next, and the speed.
void draw_transport(Ui& ui, Rect line, app::ReviewVisit& visit);
/// False if the key is not one of the viewer's.
bool viewer_key(const Ui& ui, app::ReviewVisit& visit, const KeyEvent& event);

}  // namespace uncover::ui
