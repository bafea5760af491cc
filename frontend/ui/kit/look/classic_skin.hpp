// Grey squares with bevels, counters of seven segments, and a face.
#pragma once

#include "ui/kit/look/skin.hpp"

namespace uncover::ui {

class ClassicSkin final : public Skin {
 public:
  using Skin::Skin;

  float frame_width() const override;
  void frame(Painter& painter, Rect cells, float cell_size) const override;
  void readout(Painter& painter, Rect rect, const Shape& icon, std::string_view text) const override;
  bool has_face() const override { return true; }
  void face(Painter& painter, Rect square, Mood mood, bool pressed) const override;

  /// A counter glows the same in every theme.
  static constexpr Colour counter_glass = rgb(0x120404);
  static constexpr Colour counter_light = rgb(0xFF4538);

 private:
  Cut cut() const override { return {}; }
  void draw_cover(CellBrush& brush, const Tile& slab) const override;
  void draw_flag(CellBrush& brush, Rect slab) const override;

  Colour casing() const;
  /// A rim of `width` just inside `rect`, in logical pixels.
  void rim(Painter& painter, Rect rect, float width, bool raised) const;
};

}  // namespace uncover::ui
