// Text never passes through a Dear ImGui label or format string, so "##" and "%s" are characters like any other.
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/text.hpp"
#include "ui/kit/paint/line_breaks.hpp"
#include "ui/kit/paint/painter.hpp"

namespace uncover::ui {
namespace {

// Inter's proportions. Dear ImGui sizes a font by its line, not by its em.
constexpr float line_to_em = 1.21F;
constexpr float capital_to_em = 0.727F;

std::string line_key(std::string_view text, float size, bool bold, Colour colour = {}) {
  return fmt::format("{} {} {} {}", static_cast<int>(size * 10), bold, std::bit_cast<std::uint32_t>(colour), text);
}

}  // namespace

float Painter::imgui_font_size(Font font) const { return std::max(std::round(font.size * ratio_ * line_to_em), 1.0F); }

bool Painter::can_set(std::string_view text) const {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character >= 0x80 && !regular_->IsGlyphInFont(static_cast<ImWchar>(character))) return false;
  }
  return true;
}

float Painter::text_width(std::string_view text, Font font) {
  if (text.empty()) return 0;
  if (can_set(text)) {
    return imgui_font(font)
               ->CalcTextSizeA(imgui_font_size(font), FLT_MAX, 0, text.data(), text.data() + text.size())
               .x /
           ratio_;
  }
  const auto [entry, added] = line_widths_.try_emplace(line_key(text, font.size * ratio_, font.bold));
  if (added) entry->second = display_.measure_line(text, font.size * ratio_, font.bold);
  return entry->second / ratio_;
}

/// In bytes, and at least one character.
std::size_t Painter::longest_prefix(std::string_view text, Font font, float width) {
  constexpr std::size_t most_characters = 400;
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty() && ends.size() < most_characters;) {
    take_character(rest);
    ends.push_back(text.size() - rest.size());
  }
  const auto past = std::ranges::partition_point(
      ends, [&](std::size_t end) { return text_width(text.substr(0, end), font) <= width; });
  return past == ends.begin() ? ends.front() : *(past - 1);
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Font font, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    if (text_width(line, font) > width) {
      const std::size_t fits = longest_prefix(line, font, width);
      const std::size_t end = last_line_break(line, fits);
      line = line.substr(0, end > 0 ? end : fits);
    }
    lines.push_back(line);
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

void Painter::text(Rect rect, std::string_view text, Font font, Colour colour, Align align) {
  const Rect device = to_device(rect);
  float width = text_width(text, font);
  const bool too_wide = width > rect.width + 0.5F;
  if (too_wide) cut_texts_.emplace_back(text);
  if (text.empty() || device.bottom() < list_->GetClipRectMin().y || device.y > list_->GetClipRectMax().y) return;
  std::string shortened;
  if (too_wide) {
    shortened = std::string(text.substr(0, longest_prefix(text, font, rect.width - text_width("…", font)))) + "…";
    text = shortened;
    width = text_width(text, font);
  }
  const float spare = device.width - width * ratio_;
  const Point baseline{std::round(device.x + spare * static_cast<float>(align) / 2),
                       std::round(device.centre().y + font.size * ratio_ * capital_to_em / 2)};
  if (!can_set(text)) return platform_text(baseline, text, font, colour);

  ImFont* face = imgui_font(font);
  const float size = imgui_font_size(font);
  list_->AddText(face, size, {baseline.x, baseline.y - std::round(face->GetFontBaked(size)->Ascent)},
                 std::bit_cast<ImU32>(colour), text.data(), text.data() + text.size());
}

void Painter::fitted_text(Rect rect, std::string_view line, Font font, Colour colour, Align align) {
  constexpr float least_size = 9;
  while (font.size > least_size && text_width(line, font) > rect.width + 0.5F) font.size -= std::ceil(font.size / 16);
  text(rect, line, font, colour, align);
}

void Painter::platform_text(Point device_baseline, std::string_view text, Font font, Colour colour) {
  const float size = font.size * ratio_;
  Line& line = lines_[line_key(text, size, font.bold, colour)];
  line.last_used = frame_;
  if (!line.texture) {
    SetLine drawn = display_.draw_line(text, size, font.bold, colour);
    line = {std::move(drawn.texture), drawn.width, drawn.height, frame_};
  }
  texture(*line.texture, line.width, line.height,
          {0, 0, static_cast<float>(line.width), static_cast<float>(line.height)},
          {device_baseline.x, device_baseline.y - std::round(size * line_image_baseline)});
}

Mask Painter::glyph(char character, int size) {
  const ImFontGlyph* found =
      bold_->GetFontBaked(std::round(static_cast<float>(size) * line_to_em))->FindGlyph(character);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  if (!atlas.GetCustomRect(found->PackId, &place)) return {};
  Mask mask{place.w, place.h};
  for (int y = 0; y < mask.height; ++y) {
    const auto* row = static_cast<const ImU32*>(atlas.TexData->GetPixelsAt(place.x, place.y + y));
    for (int x = 0; x < mask.width; ++x) mask.coverage.push_back(static_cast<std::uint8_t>(row[x] >> IM_COL32_A_SHIFT));
  }
  return mask;
}

}  // namespace uncover::ui
