#include <algorithm>

#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {

float Timeline::x_of(std::int64_t time_ms) const {
  const auto duration = static_cast<float>(std::max<std::int64_t>(visit_.playback().duration_ms(), 1));
  return track_.x + track_.width * static_cast<float>(time_ms) / duration;
}

void Timeline::draw(Rect rect) {
  track_ = slider_track(rect);
  draw_marks();
  const int moves = static_cast<int>(visit_.study()->moves.size());
  const int place = visit_.place();
  const bool at_end =
      visit_.projector.time_ms() >= static_cast<double>(visit_.playback().duration_ms()) && place == moves;
  const float knob = at_end ? track_.right() : x_of(std::llround(std::max(visit_.projector.time_ms(), 0.0)));
  slider(ui_, rect,
         {.id = "move",
          .label = tr("Move"),
          .spoken = place < moves ? place_text(visit_) : tr("The end"),
          .most = moves,
          .value = place,
          .set = [this](int wanted) { visit_.go_to(wanted); },
          .knob_at = (knob - track_.x) / track_.width})
      .on_pointer = [this](const PointerEvent& event) { pointer(event); };
}

/// The review's are above the track, and the lens's own below it.
void Timeline::draw_marks() {
  const app::GameStudy& study = *visit_.study();
  const std::span<const replay::Click> clicks = visit_.playback().clicks();
  Painter& painter = ui_.painter();
  for (const int click : study.review() != nullptr ? std::span(study.moves) : std::span<const int>()) {
    const ReviewedMove* move = study.judged(clicks[click]);
    const Tone tone = move != nullptr ? tone_of(move->mark) : Tone::neutral;
    // A needless guess has the longer mark, so the two differ by more than colour.
    const float length = tone == Tone::bad ? space::l : tone == Tone::warn ? space::s : 0;
    if (length > 0)
      painter.fill(
          {x_of(clicks[click].time_ms) - radius::mark / 2, track_.y - radius::mark - length, radius::mark, length},
          ink_of(ui_.theme(), tone), 1);
  }
  if (visit_.lens() == app::Lens::moves) return;
  std::optional<Rect> last;
  for (const int click : visit_.finds()) {
    const bool is_pause = visit_.lens() == app::Lens::pauses;
    const float end = std::round(x_of(clicks[click].time_ms));
    const float width = std::max(is_pause ? end - x_of(clicks[click - 1].time_ms) - 1 : 0, 2.0F);
    const Rect mark{end - width + 1, track_.bottom() + space::s, width, space::s};
    if (std::exchange(last, mark) != mark)
      painter.fill(mark, ink_of(ui_.theme(), is_pause ? Tone::accent : Tone::warn), 1);
  }
}

void Timeline::pointer(const PointerEvent& event) {
  using Phase = PointerEvent::Phase;
  const Drag& drag = ui_.attention.drag;
  const bool held = drag.node != 0 && drag.node == ui_.attention.hovered && event.phase != Phase::cancel;
  const bool tapped = held && event.phase == Phase::release && drag.direction == Drag::Direction::none;
  // A finger may be about to scroll the page.
  if (held && (scrub_ || !event.touch || tapped || drag.direction == Drag::Direction::across)) {
    if (!scrub_) scrub_ = {event.at.x, visit_.projector.playing()};
    visit_.projector.pause();
    scrub_to(event.at);
  }
  if (!scrub_ || (event.phase != Phase::release && event.phase != Phase::cancel)) return;
  const bool resumes = std::exchange(scrub_, std::nullopt)->was_playing;
  if (!resumes && tapped) snap_to_mark(event.at.x);
  if (resumes && visit_.projector.clicks_made() < visit_.projector.clicks()) visit_.toggle_playing();
}

/// The further the pointer strays from the line, the finer it scrubs.
void Timeline::scrub_to(Point at) {
  const double ms_a_pixel = static_cast<double>(visit_.playback().duration_ms()) / track_.width;
  const float strayed = std::abs(at.y + ui_.scroll - track_.centre().y) - control_height;
  const float moved = at.x - std::exchange(scrub_->x, at.x);
  if (strayed > 0) return visit_.seek(visit_.projector.time_ms() + moved * ms_a_pixel / (1 + strayed / space::m));
  at.x <= track_.x ? visit_.go_to(0) : visit_.seek((at.x - track_.x) * ms_a_pixel);
}

/// A mark is too thin to hit, so a tap beside it counts.
void Timeline::snap_to_mark(float x) {
  const std::vector<int>& finds = visit_.finds();
  const auto distance = [&](int click) { return std::abs(x_of(visit_.playback().clicks()[click].time_ms) - x); };
  const auto nearest = std::ranges::min_element(finds, {}, distance);
  if (nearest != finds.end() && distance(*nearest) <= space::s)
    visit_.go_to_find(static_cast<int>(nearest - finds.begin()));
}

}  // namespace uncover::ui
