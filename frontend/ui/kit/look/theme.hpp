#pragma once

#include <array>

#include "ui/kit/paint/image.hpp"

namespace uncover::ui {

struct Theme {
  Colour page, surface, sunken, line, field_line;
  Colour text, muted;
  Colour accent, on_accent, accent_soft, accent_text;
  Colour good, good_soft, bad, bad_soft, warn, warn_soft;
  Colour shadow;

  Colour board, open, cover, cover_lip, flag, pole, mine, blast;
  /// For the numbers 1 to 8. The digit says the same, so nothing rests on these.
  std::array<Colour, 8> numbers;
  bool dark = false;
};

/// The numbers are stored, as the setting.
enum class SkinKind : std::uint8_t { rounded, classic, ceramic };

/// A skin tints the whole page, so that its board looks at home there.
const Theme& theme_for(bool dark, bool high_contrast, SkinKind skin = SkinKind::rounded);

/// What is marked on a board sits on the board's own colours, so these are the same in every theme.
namespace mark_colour {
inline constexpr Colour safe = rgb(0x0B8049);
inline constexpr Colour mine = rgb(0xC42433);
inline constexpr Colour unlikely = rgb(0x0E5566);
inline constexpr Colour likely = rgb(0xB03A12);
inline constexpr Colour attention = rgb(0xFFD84D);
inline constexpr Colour ring = rgb(0xF29D00);
inline constexpr Colour light_ink = rgb(0xFFFFFF);
inline constexpr Colour dark_ink = rgb(0x181B2C);
}  // namespace mark_colour

/// Whichever of the two inks of marks stands out more.
Colour ink_on(Colour ground);

enum class Tone : std::uint8_t { neutral, accent, good, warn, bad };
Colour ink_of(const Theme& theme, Tone tone);
Colour wash_of(const Theme& theme, Tone tone);

}  // namespace uncover::ui
