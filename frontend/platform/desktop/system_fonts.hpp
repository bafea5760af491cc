// Sets lines that the bundled font cannot, from the system's fonts: glyph by glyph, without shaping or colour.
#pragma once

#include <memory>
#include <vector>

#include "ui/graphics/display.hpp"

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

  /// The bundled regular and bold, then the system's as they are first needed.
  std::vector<std::unique_ptr<Face>> faces_;
  std::size_t next_candidate_ = 0;
};

}  // namespace uncover::platform
