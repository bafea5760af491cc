#include <algorithm>
#include <cmath>
#include <memory>

#include "ui/cards/artwork.hpp"
#include "ui/kit/paint/line_breaks.hpp"

namespace uncover::ui {
namespace {

constexpr float leading = 1.15F;

bool breaks_a_word(std::span<const std::string_view> lines) {
  return std::ranges::adjacent_find(lines, [](std::string_view line, std::string_view next) {
           return std::to_address(line.end()) == next.data() &&
                  last_line_break(std::string(line).append(next), line.size()) != line.size();
         }) != lines.end();
}

}  // namespace

void lettering(Painter& painter, Rect rect, std::string_view text, Font font, Colour colour, Align align) {
  constexpr float least_size = 5;
  // Below this, a word is easier to read in two pieces than in smaller type.
  constexpr float small_size = 10;
  font.size = std::max(std::floor(std::min(font.size, rect.height / leading)), least_size);
  std::vector<std::string_view> lines = painter.wrap(text, font, rect.width);
  const auto height = [&] { return static_cast<float>(lines.size()) * font.size * leading; };
  while (font.size > least_size && (height() > rect.height || (font.size > small_size && breaks_a_word(lines)))) {
    font.size -= std::ceil(font.size / 10);
    lines = painter.wrap(text, font, rect.width);
  }
  if (height() > rect.height) return painter.text(rect, text, font, colour, align);
  Rect block = rect.centred(rect.width, height());
  for (const std::string_view line : lines) painter.text(block.cut_top(font.size * leading), line, font, colour, align);
}

void title_lettering(Painter& painter, Rect rect, std::string_view title, float size, const Palette& palette) {
  const Colour ink = ink_on(palette.paper);
  const bool light = ink == mark_colour::light_ink;
  const Colour relief = light ? mix(palette.paper, print::black, 0.65F) : print::white.faded(0.85F);
  lettering(painter, rect.moved({0, std::max(1.0F, size / 16)}), title, {size, true}, relief);
  lettering(painter, rect, title, {size, true}, light ? mix(ink, palette.trim, 0.25F) : mix(ink, palette.trim, 0.3F));
}

}  // namespace uncover::ui
