// Fills Dear ImGui's draw list. Callers work in logical pixels; every edge lands on a device pixel.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <tuple>

#include "base/geometry.hpp"
#include "ui/kit/paint/display.hpp"

struct ImDrawList;
struct ImFont;

namespace uncover::ui {

struct Font {
  float size = 15;
  bool bold = false;
  bool fixed_width = false;

  constexpr float line_height() const {
    return static_cast<float>(static_cast<int>(size * (size > 20 ? 1.25F : 1.45F)));
  }
};

enum class Align : std::uint8_t { left, centre, right };

/// Lives no longer than the Dear ImGui context, and draws inside its current window.
class Painter {
 public:
  explicit Painter(Display& display);

  void begin_frame(float ratio);
  void end_frame();
  float ratio() const { return ratio_; }
  Display& display() { return display_; }

  /// Added to every position: how the page scrolls.
  Point offset;

  /// A card is drawn after what it holds, when its height is known, so it goes on a lower layer.
  enum class Layer : std::uint8_t { page, cards, content };
  void use_layer(Layer layer);
  void push_clip(Rect rect);
  void pop_clip();

  void fill(Rect rect, Colour colour, float radius = 0);
  void outline(Rect rect, Colour colour, float radius, float width = 1);
  void shadow(Rect rect, Colour colour, float radius);
  /// In the largest square at the middle of `rect`.
  void shape(Rect rect, const Shape& shape, Colour colour);
  void polyline(std::span<const Point> points, Colour colour, float width);
  /// A convex one, whose points go clockwise.
  void polygon(std::span<const Point> points, Colour colour);
  /// From nothing at the top to `colour` at the bottom.
  void fade(Rect rect, Colour colour);
  /// One texel to a device pixel. `part` is in texels of a texture that is `width`×`height`; `offset` does not apply.
  void texture(const Texture& texture, int width, int height, Rect part, Point device_position);

  /// The part of a texture from its corner to `extent`, as shares of its size, stretched over `rect`.
  void picture(const Texture& texture, Point extent, Rect rect);

  /// One line, in the middle of `rect`'s height, cut with an ellipsis if it is too wide.
  void text(Rect rect, std::string_view text, Font font, Colour colour, Align align = Align::left);
  /// The same, but in smaller type if that saves it from being cut.
  void fitted_text(Rect rect, std::string_view line, Font font, Colour colour, Align align = Align::left);
  /// The texts that were cut in this frame.
  const std::vector<std::string>& cut_texts() const { return cut_texts_; }
  float text_width(std::string_view text, Font font);
  std::vector<std::string_view> wrap(std::string_view text, Font font, float width);
  /// A bold character, `size` device pixels to the em, cropped to its ink.
  Mask glyph(char character, int size);

  ImFont* imgui_font(Font font) const { return font.fixed_width ? fixed_width_ : font.bold ? bold_ : regular_; }
  float imgui_font_size(Font font) const;

 private:
  /// A shape's path or null, then what else tells masks apart.
  using MaskKey = std::tuple<const void*, int, int, int, int, int>;
  struct Cached {
    int atlas_id = -1;
    int last_used = 0;
  };
  struct Line {
    std::unique_ptr<Texture> texture;
    int width = 0;
    int height = 0;
    int last_used = 0;
  };

  Rect to_device(Rect rect) const;
  template <typename Make>
  int mask(const MaskKey& key, Make make);
  void stamp(int atlas_id, Rect source, Rect target, Colour colour);
  void rounded(Rect device, Colour colour, int radius, int stroke, int blur);
  bool can_set(std::string_view text) const;
  std::size_t longest_prefix(std::string_view text, Font font, float width);
  void platform_text(Point device_baseline, std::string_view text, Font font, Colour colour);

  Display& display_;
  ImFont* regular_;
  ImFont* bold_;
  ImFont* fixed_width_;
  ImDrawList* list_ = nullptr;
  float ratio_ = 1;
  int frame_ = 0;
  std::vector<std::string> cut_texts_;
  std::map<MaskKey, Cached> masks_;
  std::map<std::string, Line> lines_;
  std::map<std::string, float> line_widths_;
};

}  // namespace uncover::ui
