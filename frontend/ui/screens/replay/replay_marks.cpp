// What the viewer draws on the board.
#include <algorithm>

#include "ui/board/board_marks.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {
namespace {

/// Its tip is at the corner of its grid, 2 units in.
constexpr const char* arrow_path = "M2 2 L2 18.5 L6.4 14.6 L9.4 21.4 L12.2 20.2 L9.3 13.6 L15 13.4 Z";
constexpr float arrow_size = 24;
/// On the game's clock.
constexpr double trail_ms = 700;
constexpr double ripple_ms = 350;

Colour colour_of(Action action) {
  return action == Action::reveal ? mark_colour::safe : action == Action::flag ? mark_colour::mine : mark_colour::ring;
}

class PointerPath {
 public:
  explicit PointerPath(const app::Projector& projector)
      : camera_(projector.camera),
        events_(projector.playback()->events()),
        cell_size_(projector.playback()->cell_size()) {}

  /// Between two events it glides, for longer the further it has to go. So does one that was never recorded.
  std::optional<Point> at(double time_ms) const {
    const auto later = std::ranges::upper_bound(events_, time_ms, {}, time_of);
    const auto next = std::find_if(later, events_.end(), is_placed);
    const auto last = std::find_if(std::make_reverse_iterator(later), events_.rend(), is_placed);
    if (last == events_.rend()) return next == events_.end() ? std::nullopt : std::optional(point_of(*next));
    const Point from = point_of(*last);
    if (next == events_.end()) return from;
    const Point way = point_of(*next) - from;
    constexpr double least_glide_ms = 20;
    constexpr double glide_ms_a_cell = 60;
    constexpr double longest_glide_ms = 300;
    const double glide_ms = std::min({least_glide_ms + glide_ms_a_cell * way.length() / camera_.cell_size(),
                                      longest_glide_ms, time_of(*next) - time_of(*last)});
    return from + way * static_cast<float>(std::max(1 - (time_of(*next) - time_ms) / glide_ms, 0.0));
  }

  /// Files put a pointer that has left the board at its far corner, where it never was.
  bool is_on_board(Point point) const { return camera_.cell_at(point).has_value(); }

 private:
  static double time_of(const replay::PointerEvent& event) { return static_cast<double>(event.time_ms); }
  static bool is_placed(const replay::PointerEvent& event) { return replay::has_position(event.input); }
  Point point_of(const replay::PointerEvent& event) const {
    return camera_.point_at({(event.at.x + 0.5) / cell_size_, (event.at.y + 0.5) / cell_size_});
  }

  const app::Camera& camera_;
  std::span<const replay::PointerEvent> events_;
  int cell_size_;
};

void draw_pointer_trail(Ui& ui, const PointerPath& path, double now_ms) {
  constexpr int pieces = 56;
  std::optional<Point> from = path.at(now_ms - trail_ms);
  for (int piece = 1; piece <= pieces; ++piece) {
    const float share = static_cast<float>(piece) / pieces;
    const std::optional<Point> to = path.at(now_ms - trail_ms * (1 - share));
    if (from && to && from != to && path.is_on_board(*from) && path.is_on_board(*to))
      ui.painter().polyline(std::array{*from, *to}, ui.theme().text.faded(0.7F * share), 1 + 1.5F * share);
    from = to;
  }
}

/// Each kind of click has a shape of its own: a dot, a square, or a wider ring for a chord.
void draw_ripples(Ui& ui, const app::Projector& projector) {
  constexpr std::size_t most_ripples = 12;
  const auto made = projector.playback()->clicks().first(projector.clicks_made());
  for (const replay::Click& click : made.last(std::min(made.size(), most_ripples))) {
    const double age = projector.time_ms() - static_cast<double>(click.time_ms);
    if (!click.cell || age < 0 || age >= ripple_ms) continue;
    const Rect cell = projector.camera.cell_rect(*click.cell);
    const float side = std::max(cell.width, space::m) * (click.action == Action::chord ? 2 : 1);
    ui.painter().outline(cell.centred(side, side),
                         colour_of(click.action).faded(static_cast<float>(1 - age / ripple_ms)),
                         click.action == Action::flag ? 0 : side / 2, radius::mark);
  }
}

void draw_question_marks(Ui& ui, const app::Projector& projector) {
  const app::Camera& camera = projector.camera;
  if (!camera.playable()) return;
  camera.visible().for_each([&](Cell cell) {
    if (projector.playback()->question_mark(cell) && projector.face(cell) == Face::covered)
      ui.painter().text(camera.cell_rect(cell), "?", {camera.cell_size() * 0.6F, true}, ink_on(ui.theme().cover),
                        Align::centre);
  });
}

void draw_arrow(Ui& ui, Point tip, const replay::Pointer& held) {
  Painter& painter = ui.painter();
  if (held.left || held.right || held.middle) {
    const Action action = held.middle || (held.left && held.right) ? Action::chord
                          : held.left                              ? Action::reveal
                                                                   : Action::flag;
    painter.fill(Rect{tip.x, tip.y}.centred(space::l, space::l), colour_of(action).faded(0.8F), space::s);
  }
  const Rect box{tip.x - 2, tip.y - 2, arrow_size, arrow_size};
  painter.shape(box, {arrow_path, 3, true}, mark_colour::light_ink);
  painter.shape(box, {arrow_path, 0.5F, true}, mark_colour::dark_ink);
}

}  // namespace

void draw_pointer(Ui& ui, const app::Projector& projector) {
  const app::Camera& camera = projector.camera;
  const replay::Playback& playback = *projector.playback();
  draw_question_marks(ui, projector);
  // Stopped at a click, the lens has the cell to itself.
  if (!projector.is_before_a_click()) {
    for (const Cell cell : playback.pressed())
      ui.skin().pressed_cell(ui.painter(), camera.cell_rect(cell), camera.scale().pixels);
    draw_ripples(ui, projector);
  }
  const PointerPath path(projector);
  if (playback.has_pointer() || !projector.is_before_a_click()) draw_pointer_trail(ui, path, projector.time_ms());
  const std::optional<Point> tip = path.at(projector.time_ms());
  if (tip && path.is_on_board(*tip) && !projector.is_before_a_click())
    draw_arrow(ui, *tip, playback.pointer().value_or(replay::Pointer{}));
}

void mark_click(Ui& ui, const app::Camera& camera, const replay::Click& click) {
  if (!click.cell) return;
  if (click.action != Action::chord && click.waste != replay::Waste::already_open) {
    mark_move(ui, camera, *click.cell, click.action);
  }
  ring_cell(ui, camera, *click.cell, ui.theme().text);
}

void mark_lens(Ui& ui, const app::ReviewVisit& visit) {
  const replay::Click* click = visit.upcoming_click();
  if (click == nullptr) return;
  const app::Camera& camera = visit.projector.camera;
  mark_proof(ui, visit.projector, visit.proof());
  if (const ReviewedMove* move = visit.upcoming(); move != nullptr && visit.lens() == app::Lens::moves) {
    mark_safer_guess(ui, camera, *move);
    const app::ChordFault fault = visit.chord_fault();
    for (const Cell cell : fault.wrong_flags) mark_wrong_flag(ui, camera, cell);
    for (const Cell cell : fault.mines) badge_cell(ui, camera, cell, Tone::bad, icon::mine);
  }
  if (const Hint* hint = visit.pause_hint(); hint != nullptr && hint->best_guess)
    badge_cell(ui, camera, hint->best_guess->cell, Tone::warn, icon::target);
  // In a pause, the proof may well be about the cell that was clicked next.
  if (visit.lens() != app::Lens::pauses) return mark_click(ui, camera, *click);
  if (click->cell) ring_cell(ui, camera, *click->cell, ui.theme().text);
}

}  // namespace uncover::ui
