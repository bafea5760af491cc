#include "platform/desktop/system_fonts.hpp"

#include <cmath>
#include <span>

#include "platform/desktop/storage/disk_storage.hpp"
#include "support/text.hpp"

// Dear ImGui keeps its copy of stb_truetype private.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
// Without this, stb_truetype brings a packer of its own, whose names clash with Dear ImGui's.
#include <imstb_rectpack.h>
#include <imstb_truetype.h>

namespace uncover::platform {
namespace {

FcFontSet* sorted_fonts() {
  FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif"));
  FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult result = FcResultMatch;
  FcFontSet* fonts = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
  FcPatternDestroy(wanted);
  return fonts;
}

}  // namespace

struct SystemFonts::Face {
  explicit Face(ByteView bytes, int index = 0) : file(bytes.begin(), bytes.end()) {
    const int offset = file.size() > 100 ? stbtt_GetFontOffsetForIndex(file.data(), index) : -1;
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
  for (const bool bold : {false, true}) bundled_[bold ? 1 : 0] = std::make_unique<Face>(ui::font_file(bold));
}

SystemFonts::~SystemFonts() = default;

const SystemFonts::Face& SystemFonts::face_for(char32_t character, bool bold) {
  const Face& bundled = *bundled_[bold ? 1 : 0];
  if (bundled.has(character)) return bundled;
  const auto [entry, is_new] = found_.try_emplace(character);
  if (is_new) entry->second = find_system_face(character);
  return entry->second != nullptr ? *entry->second : bundled;
}

/// A font may have the character only as a colour picture, which cannot be drawn here.
const SystemFonts::Face* SystemFonts::find_system_face(char32_t character) {
  if (!fonts_) fonts_.reset(sorted_fonts());
  if (!fonts_) return nullptr;
  for (const FcPattern* font : std::span(fonts_->fonts, static_cast<std::size_t>(fonts_->nfont))) {
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (characters == nullptr || path == nullptr || FcCharSetHasChar(characters, character) == FcFalse) continue;
    std::unique_ptr<Face>& face = loaded_[font];
    if (!face) face = std::make_unique<Face>(read_file(reinterpret_cast<const char*>(path)).value_or(Bytes{}), index);
    if (face->has(character)) return face.get();
  }
  return nullptr;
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
