#include "platform/desktop/system_fonts.hpp"

#include <array>
#include <cmath>

#include "platform/desktop/storage/disk_storage.hpp"
#include "support/text.hpp"

// Dear ImGui keeps its copy of stb_truetype private.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <imstb_truetype.h>

namespace uncover::platform {
namespace {

constexpr std::array candidates{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansSymbols2-Regular.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
};

}  // namespace

struct SystemFonts::Face {
  explicit Face(ByteView bytes) : file(bytes.begin(), bytes.end()) {
    const int offset = file.size() > 100 ? stbtt_GetFontOffsetForIndex(file.data(), 0) : -1;
    usable = offset >= 0 && stbtt_InitFont(&info, file.data(), offset) != 0;
  }

  bool has(char32_t character) const { return usable && stbtt_FindGlyphIndex(&info, static_cast<int>(character)) != 0; }
  float scale(float size) const { return stbtt_ScaleForMappingEmToPixels(&info, size); }
  float advance(char32_t character, float size) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(&info, static_cast<int>(character), &units, nullptr);
    return std::round(static_cast<float>(units) * scale(size));
  }

  Bytes file;
  stbtt_fontinfo info{};
  bool usable = false;
};

SystemFonts::SystemFonts() {
  for (const bool bold : {false, true}) faces_.push_back(std::make_unique<Face>(ui::font_file(bold)));
}

SystemFonts::~SystemFonts() = default;

const SystemFonts::Face& SystemFonts::face_for(char32_t character, bool bold) {
  const Face& bundled = *faces_[bold ? 1 : 0];
  if (bundled.has(character)) return bundled;
  for (std::size_t index = 2;; ++index) {
    while (index == faces_.size() && next_candidate_ < candidates.size()) {
      if (const Result<Bytes> file = read_file(candidates[next_candidate_++]))
        faces_.push_back(std::make_unique<Face>(*file));
    }
    if (index == faces_.size()) return bundled;
    if (faces_[index]->has(character)) return *faces_[index];
  }
}

float SystemFonts::measure(std::string_view text, float size, bool bold) {
  float width = 0;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    width += face_for(character, bold).advance(character, size);
  }
  return width;
}

ui::Image SystemFonts::draw(std::string_view text, float size, bool bold, ui::Colour colour) {
  ui::Image image(static_cast<int>(measure(text, size, bold)) + 2,
                  static_cast<int>(std::ceil(size * ui::line_image_height)), colour.faded(0));
  const auto baseline = static_cast<int>(std::lround(size * ui::line_image_baseline));
  for (int pen = 0; !text.empty();) {
    const char32_t character = take_character(text);
    const Face& face = face_for(character, bold);
    ui::Mask mask;
    int left = 0;
    int top = 0;
    unsigned char* pixels =
        stbtt_GetCodepointBitmap(&face.info, face.scale(size), face.scale(size), static_cast<int>(character),
                                 &mask.width, &mask.height, &left, &top);
    if (pixels != nullptr) {
      mask.coverage.assign(pixels, pixels + mask.width * mask.height);
      image.paint(mask, pen + left, baseline + top, colour);
    }
    stbtt_FreeBitmap(pixels, nullptr);
    pen += static_cast<int>(face.advance(character, size));
  }
  return image;
}

}  // namespace uncover::platform
