#include "ui/kit/paint/painter.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace uncover::ui {
namespace {

ImFont* add_font(bool bold, bool fixed_width = false) {
  // At the size of 16 that is given below.
  constexpr float pitch = 8;
  ImFontConfig config;
  if (fixed_width) config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = pitch;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = config.OversampleV = 1;
  config.PixelSnapH = true;
  const ByteView file = font_file(bold);
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::uint8_t*>(file.data()),
                                                    static_cast<int>(file.size()), 16, &config);
}

ImU32 packed(Colour colour) { return std::bit_cast<ImU32>(colour); }

}  // namespace

Painter::Painter(Display& display)
    : display_(display), regular_(add_font(false)), bold_(add_font(true)), fixed_width_(add_font(false, true)) {}

void Painter::begin_frame(float ratio) {
  ratio_ = ratio;
  offset = {};
  ++frame_;
  cut_texts_.clear();
  list_ = ImGui::GetBackgroundDrawList();
  // A frame may be laid out between two that are shown.
  list_->_ResetForNewFrame();
  list_->PushTexture(ImGui::GetIO().Fonts->TexRef);
  list_->PushClipRect({0, 0}, ImGui::GetIO().DisplaySize);
  list_->ChannelsSplit(3);
  use_layer(Layer::content);

  // Zooming and scrolling leave sizes and lines behind that will not be needed again.
  constexpr std::size_t plenty = 200;
  const auto stale = [this](const auto& entry) { return entry.second.last_used < frame_ - 1; };
  if (lines_.size() > plenty) std::erase_if(lines_, stale);
  if (line_widths_.size() > 10 * plenty) line_widths_.clear();
  if (masks_.size() > plenty) {
    for (const auto& entry : masks_) {
      if (stale(entry)) ImGui::GetIO().Fonts->RemoveCustomRect(entry.second.atlas_id);
    }
    std::erase_if(masks_, stale);
  }
}

void Painter::end_frame() { list_->ChannelsMerge(); }

void Painter::use_layer(Layer layer) { list_->ChannelsSetCurrent(static_cast<int>(layer)); }

Rect Painter::to_device(Rect rect) const {
  const float x = std::round((rect.x + offset.x) * ratio_);
  const float y = std::round((rect.y + offset.y) * ratio_);
  return {x, y, std::round((rect.right() + offset.x) * ratio_) - x,
          std::round((rect.bottom() + offset.y) * ratio_) - y};
}

void Painter::push_clip(Rect rect) {
  const Rect device = to_device(rect);
  list_->PushClipRect({device.x, device.y}, {device.right(), device.bottom()}, true);
}

void Painter::pop_clip() { list_->PopClipRect(); }

/// Masks live in the font atlas, so that shapes and text share one draw call.
template <typename Make>
int Painter::mask(const MaskKey& key, Make make) {
  Cached& cached = masks_[key];
  cached.last_used = frame_;
  if (cached.atlas_id >= 0) return cached.atlas_id;

  const Mask made = make();
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  cached.atlas_id = atlas.AddCustomRect(made.width, made.height, &place);
  for (int y = 0; cached.atlas_id >= 0 && y < made.height; ++y) {
    auto* row = static_cast<ImU32*>(atlas.TexData->GetPixelsAt(place.x, place.y + y));
    for (int x = 0; x < made.width; ++x) row[x] = IM_COL32(255, 255, 255, made.coverage[y * made.width + x]);
  }
  return cached.atlas_id;
}

void Painter::stamp(int atlas_id, Rect source, Rect target, Colour colour) {
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  if (target.width <= 0 || target.height <= 0 || !atlas.GetCustomRect(atlas_id, &place)) return;
  const auto uv = [&](float x, float y) {
    return ImVec2((place.x + x) * atlas.TexUvScale.x, (place.y + y) * atlas.TexUvScale.y);
  };
  list_->PrimReserve(6, 4);
  list_->PrimRectUV({target.x, target.y}, {target.right(), target.bottom()}, uv(source.x, source.y),
                    uv(source.right(), source.bottom()), packed(colour));
}

void Painter::rounded(Rect device, Colour colour, int radius, int stroke, int blur) {
  const ImVec2 top = list_->GetClipRectMin();
  const ImVec2 bottom = list_->GetClipRectMax();
  if (colour.alpha == 0 || device.width <= 0 || device.height <= 0 || device.bottom() < top.y || device.y > bottom.y)
    return;
  radius = std::min(radius, static_cast<int>(std::min(device.width, device.height) / 2));
  const int corner = std::max(radius, stroke);
  if (corner == 0) return list_->AddRectFilled({device.x, device.y}, {device.right(), device.bottom()}, packed(colour));

  // Nine slices of a small mask: the corners as they are, and the middle of three equal texels stretched between.
  const int side = 2 * corner + 3;
  const int id = mask({nullptr, side, radius, stroke, blur, 0}, [&] {
    return rounded_rectangle(side, side, static_cast<float>(radius), static_cast<float>(stroke),
                             static_cast<float>(blur));
  });
  const auto edge = static_cast<float>(corner);
  const std::array<std::pair<float, float>, 3> source{{{0, edge}, {edge + 1, 1}, {edge + 3, edge}}};
  const std::array xs{device.x, device.x + edge, device.right() - edge, device.right()};
  const std::array ys{device.y, device.y + edge, device.bottom() - edge, device.bottom()};
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      const bool middle = row == 1 && column == 1;
      const Rect target{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
      if (!middle) {
        stamp(id, {source[column].first, source[row].first, source[column].second, source[row].second}, target, colour);
      } else if (stroke == 0 && blur == 1 && target.width > 0 && target.height > 0) {
        list_->AddRectFilled({target.x, target.y}, {target.right(), target.bottom()}, packed(colour));
      }
    }
  }
}

void Painter::fill(Rect rect, Colour colour, float radius) {
  rounded(to_device(rect), colour, static_cast<int>(std::lround(radius * ratio_)), 0, 1);
}

void Painter::outline(Rect rect, Colour colour, float radius, float width) {
  rounded(to_device(rect), colour, static_cast<int>(std::lround(radius * ratio_)),
          std::max(1, static_cast<int>(width * ratio_)), 1);
}

void Painter::shadow(Rect rect, Colour colour, float radius) {
  constexpr float spread = 10;
  rounded(to_device(rect.inset(-spread).moved({0, 3})), colour, static_cast<int>((radius + spread) * ratio_), 0,
          static_cast<int>(2 * spread * ratio_));
}

void Painter::shape(Rect rect, const Shape& shape, Colour colour) {
  const float side = std::round(std::min(rect.width, rect.height) * ratio_);
  if (side < 1) return;
  const Point corner = (rect.centre() + offset) * ratio_ - Point{side / 2, side / 2};
  const int size = static_cast<int>(side);
  const int id = mask({shape.path, size, static_cast<int>(shape.stroke * 100), shape.filled, 0, 0},
                      [&] { return rasterise(shape, size); });
  stamp(id, {0, 0, side, side}, {std::round(corner.x), std::round(corner.y), side, side}, colour);
}

void Painter::polyline(std::span<const Point> points, Colour colour, float width) {
  for (const Point point : points) list_->PathLineTo({(point.x + offset.x) * ratio_, (point.y + offset.y) * ratio_});
  list_->PathStroke(packed(colour), ImDrawFlags_None, width * ratio_);
}

void Painter::polygon(std::span<const Point> points, Colour colour) {
  for (const Point point : points) list_->PathLineTo({(point.x + offset.x) * ratio_, (point.y + offset.y) * ratio_});
  list_->PathFillConvex(packed(colour));
}

void Painter::fade(Rect rect, Colour colour) {
  const Rect device = to_device(rect);
  const ImU32 clear = packed(colour.faded(0));
  list_->AddRectFilledMultiColor({device.x, device.y}, {device.right(), device.bottom()}, clear, clear, packed(colour),
                                 packed(colour));
}

void Painter::picture(const Texture& texture, Point extent, Rect rect) {
  const Rect device = to_device(rect);
  list_->AddImage(ImTextureRef(static_cast<ImTextureID>(texture.id())), {device.x, device.y},
                  {device.right(), device.bottom()}, {0, 0}, {extent.x, extent.y});
}

void Painter::texture(const Texture& texture, int width, int height, Rect part, Point device_position) {
  const auto uv = [&](float x, float y) {
    return ImVec2(x / static_cast<float>(width), y / static_cast<float>(height));
  };
  list_->AddImage(ImTextureRef(static_cast<ImTextureID>(texture.id())), {device_position.x, device_position.y},
                  {device_position.x + part.width, device_position.y + part.height}, uv(part.x, part.y),
                  uv(part.right(), part.bottom()));
}

}  // namespace uncover::ui
