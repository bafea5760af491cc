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

constexpr Theme classic_light = [] {
  Theme theme = light;
  theme.page = rgb(0xE9E9E9);
  theme.sunken = rgb(0xEDEDED);
  theme.line = rgb(0xD2D2D2);
  theme.field_line = rgb(0x8A8A8A);
  theme.text = rgb(0x161616);
  theme.muted = rgb(0x565656);
  theme.accent = rgb(0x1F3A93);
  theme.accent_soft = rgb(0xE3E8F7);
  theme.accent_text = rgb(0x1F3A93);
  theme.board = rgb(0xB4B4B4);
  theme.open = rgb(0xF4F4F4);
  theme.cover = rgb(0x8C8C8C);
  theme.cover_lip = rgb(0x6A6A6A);
  theme.flag = rgb(0xFF2A1F);
  theme.pole = rgb(0x000000);
  theme.mine = rgb(0x000000);
  theme.blast = rgb(0xE01414);
  theme.numbers = {rgb(0x0B24E0), rgb(0x0A720A), rgb(0xD01010), rgb(0x0A0A78),
                   rgb(0x7A0A0A), rgb(0x06706F), rgb(0x000000), rgb(0x666666)};
  return theme;
}();

constexpr Theme classic_night = [] {
  Theme theme = night;
  theme.page = rgb(0x141517);
  theme.surface = rgb(0x1F2023);
  theme.sunken = rgb(0x2B2D31);
  theme.line = rgb(0x383A3F);
  theme.field_line = rgb(0x787C84);
  theme.text = rgb(0xF0F0F0);
  theme.muted = rgb(0xADB0B6);
  theme.accent = rgb(0x3F63CF);
  theme.accent_soft = rgb(0x232C47);
  theme.accent_text = rgb(0xA6BCFF);
  theme.board = rgb(0x3A3D42);
  theme.open = rgb(0x202225);
  theme.cover = rgb(0x6F737A);
  theme.cover_lip = rgb(0x4A4D53);
  theme.flag = rgb(0xFF4538);
  theme.mine = rgb(0xF0F0F0);
  theme.blast = rgb(0xE01414);
  return theme;
}();

constexpr Theme ceramic_light = [] {
  Theme theme = light;
  theme.page = rgb(0xF6F0E4);
  theme.surface = rgb(0xFFFDF8);
  theme.sunken = rgb(0xF3ECDD);
  theme.line = rgb(0xE5DAC3);
  theme.field_line = rgb(0x968B73);
  theme.text = rgb(0x23251F);
  theme.muted = rgb(0x5E5A4C);
  theme.accent = rgb(0x0E6468);
  theme.accent_soft = rgb(0xDFEFEA);
  theme.accent_text = rgb(0x0B5C60);
  theme.board = rgb(0xE3D5B8);
  theme.open = rgb(0xFDF8EC);
  theme.cover = rgb(0x17777A);
  theme.cover_lip = rgb(0x10666B);
  theme.flag = rgb(0xFFC24B);
  theme.pole = rgb(0xFFFDF8);
  theme.mine = rgb(0x23303A);
  theme.blast = rgb(0xC8432B);
  theme.numbers = {rgb(0x1B5FA8), rgb(0x3B7222), rgb(0xBC3A20), rgb(0x6B3A8F),
                   rgb(0x8A4B08), rgb(0x0B6C70), rgb(0x23251F), rgb(0x6B6555)};
  return theme;
}();

constexpr Theme ceramic_night = [] {
  Theme theme = night;
  theme.page = rgb(0x0F1617);
  theme.surface = rgb(0x182223);
  theme.sunken = rgb(0x222F30);
  theme.line = rgb(0x2C3B3C);
  theme.field_line = rgb(0x6B8180);
  theme.text = rgb(0xF4EFE2);
  theme.muted = rgb(0xA9B7B2);
  theme.accent = rgb(0x1B7A7C);
  theme.accent_soft = rgb(0x15393B);
  theme.accent_text = rgb(0x7FD8D0);
  theme.board = rgb(0x0B1112);
  theme.open = rgb(0x1A2425);
  theme.cover = rgb(0x23807F);
  theme.cover_lip = rgb(0x1C7274);
  theme.flag = rgb(0xFFC24B);
  theme.pole = rgb(0xFFFDF8);
  theme.mine = rgb(0xF4EFE2);
  theme.blast = rgb(0xC8432B);
  theme.numbers = {rgb(0x86BDF5), rgb(0x9BD47A), rgb(0xFF9478), rgb(0xD0A8F0),
                   rgb(0xF5BC62), rgb(0x6FD8D2), rgb(0xF4EFE2), rgb(0xA9B7B2)};
  return theme;
}();

/// `strong` is for covered cells and all that is accented.
constexpr Theme with_high_contrast(Theme theme, Colour strong) {
  const Colour ink = rgb(theme.dark ? 0xFFFFFF : 0x000000);
  const Colour paper = rgb(theme.dark ? 0x000000 : 0xFFFFFF);
  theme.page = theme.surface = theme.open = theme.on_accent = theme.pole = paper;
  theme.text = theme.muted = theme.line = theme.field_line = theme.mine = ink;
  theme.accent = theme.accent_text = theme.cover = theme.cover_lip = strong;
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

constexpr std::array<Theme, 4> variants(const Theme& by_day, const Theme& by_night, Colour deep, Colour pale) {
  return {by_day, by_night, with_high_contrast(by_day, deep), with_high_contrast(by_night, pale)};
}

constexpr std::array themes{variants(light, night, rgb(0x1B2399), rgb(0xB9C4FF)),
                            variants(classic_light, classic_night, rgb(0x484848), rgb(0xC8C8C8)),
                            variants(ceramic_light, ceramic_night, rgb(0x04474B), rgb(0x9FE8E0))};

}  // namespace

const Theme& theme_for(bool dark, bool high_contrast, SkinKind skin) {
  return themes[static_cast<std::size_t>(skin)][(high_contrast ? 2 : 0) + (dark ? 1 : 0)];
}

Colour ink_on(Colour ground) {
  const bool pale = 2 * ground.red + 7 * ground.green + ground.blue > 10 * 128;
  return pale ? mark_colour::dark_ink : mark_colour::light_ink;
}

Colour ink_of(const Theme& theme, Tone tone) {
  return std::array{theme.text, theme.accent_text, theme.good, theme.warn, theme.bad}[static_cast<std::size_t>(tone)];
}

Colour wash_of(const Theme& theme, Tone tone) {
  return std::array{theme.sunken, theme.accent_soft, theme.good_soft, theme.warn_soft,
                    theme.bad_soft}[static_cast<std::size_t>(tone)];
}

}  // namespace uncover::ui
