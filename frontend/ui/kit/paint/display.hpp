// What drawing needs from a platform, beyond a Dear ImGui back end.
#pragma once

#include <memory>
#include <string_view>

#include "support/bytes.hpp"
#include "ui/kit/paint/image.hpp"

namespace uncover::ui {

class Texture {
 public:
  virtual ~Texture() = default;
  /// `image` has the texture's size.
  virtual void update(const Image& image) = 0;
  /// As Dear ImGui's back end knows it.
  virtual std::uint64_t id() const = 0;
};

/// In an image of a line of text, as shares of the font size.
inline constexpr float line_image_height = 1.5F;
inline constexpr float line_image_baseline = 1.125F;

struct SetLine {
  std::unique_ptr<Texture> texture;
  int width = 0;
  int height = 0;
};

class Display {
 public:
  virtual ~Display() = default;
  /// `smooth` is for a texture that will be stretched.
  virtual std::unique_ptr<Texture> create_texture(int width, int height, bool smooth) = 0;

  /// For a line with characters that the bundled font lacks. The platform sets it whole, in its own fonts, which gets
  /// emoji, joined scripts and right-to-left text right. Sizes are in device pixels.
  virtual float measure_line(std::string_view text, float size, bool bold) = 0;
  virtual SetLine draw_line(std::string_view text, float size, bool bold, Colour colour) = 0;

 protected:
  SetLine line_from(const Image& image) {
    SetLine line{create_texture(image.width, image.height, /*smooth=*/false), image.width, image.height};
    line.texture->update(image);
    return line;
  }
};

/// The bundled TrueType files, embedded by the build.
ByteView font_file(bool bold);

}  // namespace uncover::ui
