#include "frontend/canvas.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace uncover::testing {
namespace {

using ui::Colour;

/// Positions are in these parts of a pixel.
constexpr std::int64_t subpixels = 16;

struct Texels {
  const Colour* pixels = nullptr;
  int width = 0;
  int height = 0;
};

struct Corner {
  std::int64_t x, y, u, v;
  Colour colour;
};

Texels texels_of(const ImTextureRef& texture) {
  if (const ImTextureData* atlas = texture._TexData)
    return {reinterpret_cast<const Colour*>(atlas->Pixels), atlas->Width, atlas->Height};
  const auto* image = std::bit_cast<const ui::Image*>(texture._TexID);
  return {image->pixels.data(), image->width, image->height};
}

Corner corner_of(const ImDrawVert& vertex, Texels texels) {
  const auto scaled = [](float value, int by) { return std::llround(double{value} * by * subpixels); };
  return {scaled(vertex.pos.x, 1), scaled(vertex.pos.y, 1), scaled(vertex.uv.x, texels.width),
          scaled(vertex.uv.y, texels.height), std::bit_cast<Colour>(vertex.col)};
}

void blend(Colour& pixel, Colour texel, Colour tint, int tint_alpha) {
  const int alpha = texel.alpha * tint_alpha / 255;
  pixel.red = (texel.red * tint.red / 255 * alpha + pixel.red * (255 - alpha)) / 255;
  pixel.green = (texel.green * tint.green / 255 * alpha + pixel.green * (255 - alpha)) / 255;
  pixel.blue = (texel.blue * tint.blue / 255 * alpha + pixel.blue * (255 - alpha)) / 255;
}

/// How far a point is inside the edge from `from` to `to`, times the edge's length.
std::int64_t depth(const Corner& from, const Corner& to, std::int64_t x, std::int64_t y) {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/// Of two triangles that share an edge, just one paints the pixels on it.
int least_depth(const Corner& from, const Corner& to) {
  return (from.y == to.y ? to.x > from.x : to.y < from.y) ? 0 : 1;
}

/// The corners differ at most in their colour's alpha, which is how Dear ImGui smooths a line.
void paint_triangle(ui::Image& canvas, ImVec4 clip, Texels texels, Corner a, Corner b, Corner c) {
  if (depth(a, b, c.x, c.y) < 0) std::swap(b, c);
  const std::int64_t area = depth(a, b, c.x, c.y);
  if (area == 0) return;
  const auto left = std::max<std::int64_t>({std::min({a.x, b.x, c.x}) / subpixels, std::lround(clip.x), 0});
  const auto top = std::max<std::int64_t>({std::min({a.y, b.y, c.y}) / subpixels, std::lround(clip.y), 0});
  const auto right =
      std::min<std::int64_t>({std::max({a.x, b.x, c.x}) / subpixels + 1, std::lround(clip.z), canvas.width});
  const auto end =
      std::min<std::int64_t>({std::max({a.y, b.y, c.y}) / subpixels + 1, std::lround(clip.w), canvas.height});
  const int least_a = least_depth(b, c);
  const int least_b = least_depth(c, a);
  const int least_c = least_depth(a, b);
  for (std::int64_t y = top; y < end; ++y) {
    Colour* row = &canvas.pixels[y * canvas.width];
    std::int64_t of_a = depth(b, c, left * subpixels - subpixels / 2, y * subpixels + subpixels / 2);
    std::int64_t of_b = depth(c, a, left * subpixels - subpixels / 2, y * subpixels + subpixels / 2);
    for (std::int64_t x = left; x < right; ++x) {
      of_a -= (c.y - b.y) * subpixels;
      of_b -= (a.y - c.y) * subpixels;
      const std::int64_t of_c = area - of_a - of_b;
      if (of_a < least_a || of_b < least_b || of_c < least_c) continue;
      const std::int64_t u = (a.u * of_a + b.u * of_b + c.u * of_c) / (area * subpixels);
      const std::int64_t v = (a.v * of_a + b.v * of_b + c.v * of_c) / (area * subpixels);
      const std::int64_t alpha = (a.colour.alpha * of_a + b.colour.alpha * of_b + c.colour.alpha * of_c) / area;
      if (u < texels.width && v < texels.height) blend(row[x], texels.pixels[v * texels.width + u], a.colour, alpha);
    }
  }
}

}  // namespace

ui::Image paint(const ImDrawData& drawing, Colour ground) {
  ui::Image canvas(static_cast<int>(drawing.DisplaySize.x), static_cast<int>(drawing.DisplaySize.y), ground);
  for (const ImDrawList* list : drawing.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const Texels texels = texels_of(command.TexRef);
      const auto corner = [&](unsigned index) {
        const unsigned vertex = command.VtxOffset + list->IdxBuffer[static_cast<int>(command.IdxOffset + index)];
        return corner_of(list->VtxBuffer[static_cast<int>(vertex)], texels);
      };
      for (unsigned first = 0; first < command.ElemCount; first += 3)
        paint_triangle(canvas, command.ClipRect, texels, corner(first), corner(first + 1), corner(first + 2));
    }
  }
  return canvas;
}

}  // namespace uncover::testing
