#include "app/cards/foil.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::app {

void Foil::cover(Size card) {
  card_ = card;
  side_ = spots_across / std::max(card.width, card.height);
  spots_.assign(static_cast<std::size_t>(card.cells()) * side_ * side_, 1);
  rubbed_.assign(static_cast<std::size_t>(card.cells()), 0);
  covered_cells_ = card.cells();
  strokes_.clear();
  revision_ = ++latest_revision;
}

bool Foil::rub(Point to, int finger) {
  // A stroke may leave the card by any distance.
  to = {std::clamp(to.x, -2.0F, static_cast<float>(card_.width) + 2),
        std::clamp(to.y, -2.0F, static_cast<float>(card_.height) + 2)};
  const Point from = std::exchange(strokes_.try_emplace(finger, to).first->second, to);
  const int dabs = 1 + static_cast<int>((to - from).length() * static_cast<float>(side_) / 6);
  bool came_off = false;
  for (int step = 1; step <= dabs; ++step)
    came_off |= dab(from + (to - from) * (static_cast<float>(step) / static_cast<float>(dabs)));
  revision_ = ++latest_revision;
  return came_off;
}

bool Foil::dab(Point at) {
  constexpr int radius = 28;
  const int centre_x = static_cast<int>(at.x * static_cast<float>(side_));
  const int centre_y = static_cast<int>(at.y * static_cast<float>(side_));
  bool came_off = false;
  for (int y = std::max(centre_y - radius, 0); y < std::min(centre_y + radius, card_.height * side_); ++y) {
    for (int x = std::max(centre_x - radius, 0); x < std::min(centre_x + radius, card_.width * side_); ++x) {
      if ((x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y) < radius * radius)
        came_off |= rub_spot(x, y);
    }
  }
  return came_off;
}

bool Foil::rub_spot(int x, int y) {
  constexpr double enough = 0.6;
  if (std::exchange(spots_[y * card_.width * side_ + x], 0) == 0) return false;
  const Cell cell{y / side_, x / side_};
  if (++rubbed_[card_.index(cell)] > enough * side_ * side_) reveal(cell);
  return true;
}

Bytes Foil::runs() const {
  ByteWriter out;
  std::uint8_t foil = 1;
  for (auto from = spots_.begin(); from != spots_.end(); foil ^= 1) {
    const auto end = std::find(from, spots_.end(), foil ^ 1);
    out.number(static_cast<std::uint64_t>(end - std::exchange(from, end)));
  }
  return out.take();
}

void Foil::rub_runs(ByteView runs) {
  ByteReader in(runs);
  const int width = card_.width * side_;
  const int spots = static_cast<int>(spots_.size());
  for (int spot = in.at_most(spots); in.ok() && in.remaining() > 0; spot += in.at_most(spots - spot)) {
    for (int bare = in.at_most(spots - spot); bare > 0; --bare, ++spot) rub_spot(spot % width, spot / width);
  }
  revision_ = ++latest_revision;
}

void Foil::reveal(Cell cell) {
  if (is_revealed(cell)) return;
  for (int y = cell.row * side_; y < (cell.row + 1) * side_; ++y) {
    std::fill_n(&spots_[(y * card_.width + cell.column) * side_], side_, 0);
  }
  rubbed_[card_.index(cell)] = side_ * side_;
  --covered_cells_;
  revision_ = ++latest_revision;
}

void Foil::reveal_all() {
  for (int index = 0; index < card_.cells(); ++index) reveal(card_.cell(index));
}

}  // namespace uncover::app
