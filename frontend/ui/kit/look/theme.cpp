#include "ui/kit/look/theme.hpp"

namespace uncover::ui {
namespace {

constexpr Theme light{
    .page = rgb(0xF3F4F9),
    .surface = rgb(0xFFFFFF),
    .sunken = rgb(0xECEEF6),
    .line = rgb(0xDFE2EE),
    .field_line = rgb(0x8A91A8),
    .text = rgb(0x181B2C),
    .muted = rgb(0x565D75),
    .accent = rgb(0x4650D8),
    .on_accent = rgb(0xFFFFFF),
    .accent_soft = rgb(0xE9EBFD),
    .accent_text = rgb(0x3A43C4),
    .good = rgb(0x0B7443),
    .good_soft = rgb(0xDDF5E8),
    .bad = rgb(0xBE2233),
    .bad_soft = rgb(0xFDE8EA),
    .warn = rgb(0x855500),
    .warn_soft = rgb(0xFFF2D0),
    .shadow = {30, 36, 90, 30},
    .board = rgb(0xE0E3F0),
    .open = rgb(0xFAFBFE),
    .cover = rgb(0x6671E8),
    .cover_lip = rgb(0x4852C4),
    .flag = rgb(0xFFD84D),
    .pole = rgb(0xFFFFFF),
    .mine = rgb(0x1E2236),
    .blast = rgb(0xE0303F),
    .numbers = {rgb(0x1D5BD8), rgb(0x0F7A3A), rgb(0xCF2530), rgb(0x5A2CB0), rgb(0x8F4400), rgb(0x06747F), rgb(0x181B2C),
                rgb(0x5F667C)},
};

constexpr Theme night{
    .page = rgb(0x0F111C),
    .surface = rgb(0x1A1D2E),
    .sunken = rgb(0x252940),
    .line = rgb(0x2E334D),
    .field_line = rgb(0x6E7698),
    .text = rgb(0xEEF0FA),
    .muted = rgb(0xA4ABC6),
    .accent = rgb(0x5762E6),
    .on_accent = rgb(0xFFFFFF),
    .accent_soft = rgb(0x262B57),
    .accent_text = rgb(0xAAB2FF),
    .good = rgb(0x5FDB9B),
    .good_soft = rgb(0x15362A),
    .bad = rgb(0xFF8E98),
    .bad_soft = rgb(0x421D27),
    .warn = rgb(0xFFCE63),
    .warn_soft = rgb(0x3A2F12),
    .shadow = {0, 0, 0, 90},
    .board = rgb(0x141726),
    .open = rgb(0x21253A),
    .cover = rgb(0x5964D8),
    .cover_lip = rgb(0x3B44A4),
    .flag = rgb(0xFFD84D),
    .pole = rgb(0xFFFFFF),
    .mine = rgb(0xE6E9F7),
    .blast = rgb(0xE0303F),
    .numbers = {rgb(0x7DB4FF), rgb(0x62D892), rgb(0xFF868C), rgb(0xC7A2FF), rgb(0xFFB661), rgb(0x58D8E2), rgb(0xEEF0FA),
                rgb(0xA4ABC6)},
    .dark = true,
};

constexpr Theme with_high_contrast(Theme theme) {
  const Colour ink = rgb(theme.dark ? 0xFFFFFF : 0x000000);
  const Colour paper = rgb(theme.dark ? 0x000000 : 0xFFFFFF);
  theme.page = theme.surface = theme.open = theme.on_accent = theme.pole = paper;
  theme.text = theme.muted = theme.line = theme.field_line = theme.mine = ink;
  theme.accent = theme.accent_text = theme.cover = theme.cover_lip = rgb(theme.dark ? 0xB9C4FF : 0x1B2399);
  theme.board = rgb(0x808080);
  theme.shadow = {};
  if (theme.dark) {
    theme.flag = rgb(0xA30016);
  } else {
    theme.numbers = {rgb(0x0034B8), rgb(0x005A1E), rgb(0xA80012), rgb(0x45108F),
                     rgb(0x6B3000), rgb(0x00535C), ink,           rgb(0x444444)};
  }
  return theme;
}

constexpr std::array themes{light, night, with_high_contrast(light), with_high_contrast(night)};

}  // namespace

const Theme& theme_for(bool dark, bool high_contrast) { return themes[(high_contrast ? 2 : 0) + (dark ? 1 : 0)]; }

Colour ink_of(const Theme& theme, Tone tone) {
  return std::array{theme.text, theme.accent_text, theme.good, theme.warn, theme.bad}[static_cast<std::size_t>(tone)];
}

Colour wash_of(const Theme& theme, Tone tone) {
  return std::array{theme.sunken, theme.accent_soft, theme.good_soft, theme.warn_soft,
                    theme.bad_soft}[static_cast<std::size_t>(tone)];
}

}  // namespace uncover::ui
