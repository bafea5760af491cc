#include <algorithm>
#include <cmath>

#include "ui/kit/look/classic_skin.hpp"

namespace uncover::ui {
namespace {

/// Rounded tiles, of which the covered ones are raised by a lip.
class RoundedSkin final : public Skin {
 public:
  using Skin::Skin;

 private:
  Cut cut() const override { return {.gap = 0.07F, .radius = 0.15F}; }

  void draw_cover(CellBrush& brush, const Tile& slab) const override {
    Rect top = slab.rect;
    top.cut_bottom(std::max(1.0F, std::floor(top.height / 13)));
    brush.fill(slab.rect, theme.cover_lip, slab.radius);
    brush.fill(top, theme.cover, slab.radius);
  }
};

/// Glazed tiles on plaster. Each has four petals, which join those of its neighbours into rings.
class CeramicSkin final : public Skin {
 public:
  using Skin::Skin;

 private:
  Cut cut() const override { return {.gap = 0.04F, .radius = 0.06F}; }

  void draw_cover(CellBrush& brush, const Tile& slab) const override {
    static constexpr Shape petals{
        "M12 0 A0 0 12 0 90 A12 12 12 180 270 Z M12 0 A24 0 12 180 90 A12 12 12 0 -90 Z "
        "M12 24 A0 24 12 0 -90 A12 12 12 180 90 Z M12 24 A24 24 12 180 270 A12 12 12 0 90 Z",
        0, true};
    brush.fill(slab.rect, theme.cover, slab.radius);
    brush.shape(slab.rect, petals, theme.cover_lip);
  }

  void draw_flag(CellBrush& brush, Rect slab) const override {
    static constexpr Shape roundel{"O12 12 9.2", 0, true};
    static constexpr Shape pennant{"M9.3 17.3 L9.3 7 L16.6 10.1 L9.3 13.2 Z", 1.6F, true};
    brush.shape(slab, roundel, theme.flag);
    brush.shape(slab, pennant, ink_on(theme.flag));
  }

  void draw_mine(CellBrush& brush, Rect slab, Colour ink, Colour ground) const override {
    static constexpr Shape star{
        "M12 3.5 L13.9 7.4 L18 6 L16.6 10.1 L20.5 12 L16.6 13.9 L18 18 L13.9 16.6 L12 20.5 L10.1 16.6 L6 18 L7.4 13.9 "
        "L3.5 12 L7.4 10.1 L6 6 L10.1 7.4 Z",
        0.8F, true};
    static constexpr Shape eye{"M12 12", 3.6F};
    brush.shape(slab, star, ink);
    brush.shape(slab, eye, ground);
  }
};

template <typename Drawn, SkinKind kind>
const Skin& variant_of(bool dark, bool high_contrast) {
  static const std::array skins{Drawn(theme_for(false, false, kind)), Drawn(theme_for(true, false, kind)),
                                Drawn(theme_for(false, true, kind)), Drawn(theme_for(true, true, kind))};
  return skins[(high_contrast ? 2 : 0) + (dark ? 1 : 0)];
}

}  // namespace

const Skin& skin_for(SkinKind kind, bool dark, bool high_contrast) {
  constexpr std::array kinds{variant_of<RoundedSkin, SkinKind::rounded>, variant_of<ClassicSkin, SkinKind::classic>,
                             variant_of<CeramicSkin, SkinKind::ceramic>};
  return kinds[static_cast<std::size_t>(kind)](dark, high_contrast);
}

}  // namespace uncover::ui
