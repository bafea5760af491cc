#include "app/board/camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uncover::app {
namespace {

// In logical pixels a cell.
constexpr double smallest_fitted = 10;
constexpr double comfortable = 30;
constexpr double largest = 96;
constexpr float smallest_playable = 7;

/// Smaller blocks would show nothing more, and there would be too many of them.
constexpr int smallest_block = 3;

/// The centre nearest to `wanted` that leaves no more than those gaps before and after a board `cells` long.
double clamp_centre(double wanted, int cells, double cells_in_view, double gap_before, double gap_after) {
  const double half = std::min<double>(cells_in_view, cells) / 2;
  return std::clamp(wanted, half - gap_before, cells - half + gap_after);
}

}  // namespace

void Camera::show(Size board, Cell focus) {
  const bool same_size = std::exchange(board_, board) == board;
  if (!same_size || framing_ != Framing::free) framing_ = Framing::playable;
  subject_.reset();
  centre_x_ = as_shown(focus).column + 0.5;
  centre_y_ = as_shown(focus).row + 0.5;
  // After a restart, a click may come before the next frame. Another size waits for the view that it will get.
  if (same_size) settle();
}

void Camera::show_whole(Size board) {
  board_ = board;
  framing_ = Framing::whole;
}

void Camera::set_view(Rect view, float ratio, bool may_turn) {
  zoom_ *= ratio / ratio_;
  view_ = {view.x, view.y, std::max(view.width, 1.0F), std::max(view.height, 1.0F)};
  ratio_ = ratio;
  const bool too_wide = board_.width > board_.height && board_.width * comfortable > view_.width;
  if (const bool turn = may_turn && too_wide; turn != turned_) {
    turned_ = turn;
    std::swap(centre_x_, centre_y_);
  }
  settle();
}

double Camera::fitting_zoom() const {
  const Size size = shown_size();
  const double exact =
      std::min({double{view_.width} / size.width, double{view_.height} / size.height, double{largest_fitted_}}) *
      ratio_;
  return exact >= smallest_block ? std::floor(exact) : exact;
}

void Camera::settle() {
  const double fitting = fitting_zoom();
  if (framing_ == Framing::whole) zoom_ = fitting;
  if (framing_ == Framing::playable)
    zoom_ = fitting >= smallest_fitted * ratio_ ? fitting : std::min<double>(comfortable, largest_fitted_) * ratio_;
  zoom_ = std::clamp(zoom_, fitting, std::max(fitting, largest * ratio_));
  const double cells_a_pixel = ratio_ / pixels_a_cell();
  const double room = corner_room_ * cells_a_pixel;
  const double pull = pulled_from_under_ ? cells_a_pixel : 0;
  const bool pans_down = view_.height * cells_a_pixel < shown_size().height;
  centre_x_ = clamp_centre(centre_x_, shown_size().width, view_.width * cells_a_pixel, 0, pans_down ? 0 : room);
  centre_y_ = clamp_centre(centre_y_, shown_size().height, view_.height * cells_a_pixel,
                           std::max(pans_down ? room : 0, covered_top_ * pull), covered_bottom_ * pull);
}

Scale Camera::scale() const {
  if (zoom_ >= smallest_block) return {static_cast<int>(std::lround(zoom_)), 1};
  return {smallest_block, static_cast<int>(std::ceil(smallest_block / zoom_))};
}

double Camera::pixels_a_cell() const {
  const Scale now = scale();
  return static_cast<double>(now.pixels) / now.cells;
}

void Camera::set_covered(float top, float bottom) {
  covered_top_ = top;
  covered_bottom_ = bottom;
  if (top + bottom == 0) pulled_from_under_ = false;
}

void Camera::set_subject(std::optional<Cell> cell) {
  if (std::exchange(subject_, cell) != cell && cell && !view_.contains(cell_rect(*cell).centre())) centre_on(*cell);
}

void Camera::pan(Point by) {
  pulled_from_under_ = true;
  centre_x_ -= by.x * ratio_ / pixels_a_cell();
  centre_y_ -= by.y * ratio_ / pixels_a_cell();
  settle();
}

void Camera::zoom(double factor, Point anchor) {
  const Point from_centre = (anchor - view_.centre()) * ratio_;
  const double before = pixels_a_cell();
  const double x = centre_x_ + from_centre.x / before;
  const double y = centre_y_ + from_centre.y / before;
  zoom_ *= factor;
  framing_ = zoom_ <= fitting_zoom() ? Framing::whole : Framing::free;
  settle();
  centre_x_ = x - from_centre.x / pixels_a_cell();
  centre_y_ = y - from_centre.y / pixels_a_cell();
  settle();
}

void Camera::fit() {
  framing_ = Framing::whole;
  settle();
}

void Camera::centre_on(Cell cell) {
  centre_x_ = as_shown(cell).column + 0.5;
  centre_y_ = as_shown(cell).row + 0.5;
  settle();
}

void Camera::bring_into_view(Cell cell) {
  const auto within_reach = [this](double centre, int place, float view_length) {
    const double reach = std::max(0.0, view_length * ratio_ / pixels_a_cell() / 2 - 1.5);
    return std::clamp(centre, place + 0.5 - reach, place + 0.5 + reach);
  };
  centre_x_ = within_reach(centre_x_, as_shown(cell).column, view_.width);
  centre_y_ = within_reach(centre_y_, as_shown(cell).row, view_.height);
  settle();
}

bool Camera::playable() const { return cell_size() >= smallest_playable; }

bool Camera::overflows() const {
  return pixels_a_cell() > fitting_zoom() &&
         (shown_size().width * cell_size() > view_.width || shown_size().height * cell_size() > view_.height);
}

std::int64_t Camera::left() const { return std::llround(view_.centre().x * ratio_ - centre_x_ * pixels_a_cell()); }

std::int64_t Camera::top() const { return std::llround(view_.centre().y * ratio_ - centre_y_ * pixels_a_cell()); }

BoardPlace Camera::place_at(Point point) const {
  const double x = (double{point.x} * ratio_ - static_cast<double>(left())) / pixels_a_cell();
  const double y = (double{point.y} * ratio_ - static_cast<double>(top())) / pixels_a_cell();
  return turned_ ? BoardPlace{y, x} : BoardPlace{x, y};
}

Point Camera::point_at(BoardPlace place) const {
  if (turned_) std::swap(place.across, place.down);
  return {static_cast<float>((static_cast<double>(left()) + place.across * pixels_a_cell()) / ratio_),
          static_cast<float>((static_cast<double>(top()) + place.down * pixels_a_cell()) / ratio_)};
}

std::optional<Cell> Camera::cell_at(Point point) const {
  if (!view_.contains(point)) return std::nullopt;
  const auto [across, down] = place_at(point);
  if (across < 0 || down < 0 || across >= board_.width || down >= board_.height) return std::nullopt;
  return Cell{static_cast<int>(down), static_cast<int>(across)};
}

Rect Camera::cell_rect(Cell cell) const {
  const Point corner = point_at({static_cast<double>(cell.column), static_cast<double>(cell.row)});
  return {corner.x, corner.y, cell_size(), cell_size()};
}

Rect Camera::board_rect() const {
  const Rect first = cell_rect({});
  const Rect last = cell_rect({board_.height - 1, board_.width - 1});
  const float x = std::max(first.x, view_.x);
  const float y = std::max(first.y, view_.y);
  return {x, y, std::min(last.right(), view_.right()) - x, std::min(last.bottom(), view_.bottom()) - y};
}

CellRange Camera::visible() const {
  const auto place = [this](float edge, std::int64_t origin, int cells) {
    return static_cast<int>(
        std::clamp((double{edge} * ratio_ - static_cast<double>(origin)) / pixels_a_cell(), 0.0, cells - 1.0));
  };
  const Size size = shown_size();
  const Cell first = as_shown({place(view_.y, top(), size.height), place(view_.x, left(), size.width)});
  const Cell last =
      as_shown({place(view_.bottom() - 1, top(), size.height), place(view_.right() - 1, left(), size.width)});
  return {first, {last.column - first.column + 1, last.row - first.row + 1}};
}

}  // namespace uncover::app
