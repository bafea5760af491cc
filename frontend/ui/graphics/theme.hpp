#pragma once

#include <array>

#include "ui/graphics/image.hpp"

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

const Theme& theme_for(bool dark, bool high_contrast);

}  // namespace uncover::ui
