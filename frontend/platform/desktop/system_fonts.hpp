// Sets lines that the bundled font cannot, from the system's fonts: glyph by glyph, without shaping or colour.
#pragma once

#include <fontconfig/fontconfig.h>

#include <array>
#include <map>
#include <memory>

#include "ui/kit/paint/display.hpp"

namespace uncover::platform {

class SystemFonts {
 public:
  SystemFonts();
  ~SystemFonts();

  float measure(std::string_view text, float size, bool bold);
  ui::Image draw(std::string_view text, float size, bool bold, ui::Colour colour);

 private:
  struct Face;
  const Face& face_for(char32_t character, bool bold);
  const Face* find_system_face(char32_t character);

  /// Regular, then bold.
  std::array<std::unique_ptr<Face>, 2> bundled_;
  /// The system's fonts, best first. Listing them is slow, so it waits until one is needed.
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts_{nullptr, FcFontSetDestroy};
  std::map<const FcPattern*, std::unique_ptr<Face>> loaded_;
  /// Null for a character that no font has.
  std::map<char32_t, const Face*> found_;
};

}  // namespace uncover::platform
