// Handing out space.
#pragma once

#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

/// Hands out space from the top down.
struct Column {
  float x = 0;
  float y = 0;
  float width = 0;

  Rect take(float height, float gap_below = 0) {
    y += height + gap_below;
    return {x, y - height - gap_below, width, height};
  }
  Rect line(Font font, float gap_below = 0) { return take(font.line_height(), gap_below); }
  /// The `index`th of `count` columns side by side, starting level with this one.
  Column part(int index, int count, float gap) const {
    const Rect rect = Rect{x, y, width, 0}.part(index, count, gap);
    return {rect.x, y, rect.width};
  }
};

/// The column at the middle of the window.
Column centred_column(const Ui& ui, float top, float most_width);

/// Hands out equal places in rows, as many to a row as fit.
class Flow {
 public:
  Flow(Column& column, float least_width, int most_across, float gap);

  Rect next(float height, float gap_below = 0);

 private:
  Column& column_;
  int across_;
  float gap_;
  int taken_ = 0;
  Rect row_;
};

/// Splits a column in two while this lives. Where the window is not wide, both are the column itself.
class TwoColumns {
 public:
  /// Equal halves, unless `left_width` is given.
  TwoColumns(const Ui& ui, Column& whole, std::optional<float> left_width = {});
  TwoColumns(const TwoColumns&) = delete;
  TwoColumns& operator=(const TwoColumns&) = delete;
  ~TwoColumns();

  bool side_by_side() const { return side_by_side_; }
  Column& left() { return side_by_side_ ? left_ : whole_; }
  Column& right() { return side_by_side_ ? right_ : whole_; }

 private:
  Column& whole_;
  Column left_;
  Column right_;
  bool side_by_side_;
};

/// Draws a card behind whatever is put in `inside` while this lives. Cards do not nest.
class Card {
 public:
  Card(Ui& ui, Column& column);
  /// With a heading, which makes it a group.
  Card(Ui& ui, Column& column, std::string_view id, const std::string& title, Role role = Role::region);
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card();

  Column inside;

 private:
  Ui& ui_;
  Column& column_;
  std::optional<Ui::Group> group_;
};

}  // namespace uncover::ui
