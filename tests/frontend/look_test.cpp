// What must hold on every screen: contrast, and marks that need no colour.
#include <gmock/gmock.h>

#include <set>

#include "frontend/headless.hpp"
#include "ui/kit/look/classic_skin.hpp"
#include "ui/screens/game/restart_button.hpp"

namespace uncover::testing {
namespace {

using ui::Colour;

/// As WCAG 2 defines it.
double contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double level) {
      return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red / 255.0) + 0.7152 * linear(colour.green / 255.0) +
           0.0722 * linear(colour.blue / 255.0);
  };
  return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

constexpr double for_text = 4.5;
constexpr double for_shapes = 3;

void expect_contrast(const ui::Theme& theme) {
  for (const Colour ground : {theme.page, theme.surface, theme.sunken}) {
    for (const Colour ink : {theme.text, theme.muted, theme.accent_text, theme.good, theme.bad, theme.warn})
      EXPECT_GE(contrast(ink, ground), for_text);
  }
  for (const ui::Tone tone : {ui::Tone::accent, ui::Tone::good, ui::Tone::warn, ui::Tone::bad}) {
    for (const Colour ink : {ink_of(theme, tone), theme.text, theme.muted})
      EXPECT_GE(contrast(ink, wash_of(theme, tone)), for_text);
  }
  for (const Colour number : theme.numbers) EXPECT_GE(contrast(number, theme.open), for_text);
  EXPECT_GE(contrast(theme.on_accent, theme.accent), for_text);
  EXPECT_GE(contrast(theme.field_line, theme.surface), for_shapes);
  EXPECT_GE(contrast(theme.mine, theme.open), for_shapes);
  EXPECT_GE(contrast(theme.pole, theme.cover), for_shapes);
  EXPECT_GE(contrast(theme.cover, theme.open), for_shapes);
  EXPECT_GE(contrast(theme.pole, theme.cover_lip), for_shapes);
  EXPECT_GE(contrast(ui::ink_on(theme.flag), theme.flag), for_shapes);
  EXPECT_GE(contrast(ui::mark_colour::light_ink, theme.blast), for_shapes);
}

void for_every_skin(const std::function<void(const ui::Skin&)>& check) {
  for (int kind = 0; kind <= app::setting::skin.most; ++kind) {
    for (const bool dark : {false, true}) {
      for (const bool high_contrast : {false, true}) {
        SCOPED_TRACE(::testing::Message() << "skin " << kind << ", dark " << dark << ", contrast " << high_contrast);
        check(ui::skin_for(static_cast<ui::SkinKind>(kind), dark, high_contrast));
      }
    }
  }
}

/// Which pixels stand out from an open cell by their lightness.
std::vector<bool> without_colour(const ui::Image& image, const ui::Theme& theme) {
  std::vector<bool> ink;
  ink.reserve(image.pixels.size());
  for (const Colour pixel : image.pixels) ink.push_back(contrast(pixel, theme.open) >= for_shapes);
  return ink;
}

TEST(Look, NoNumberRestsOnColourAlone) {
  Disk disk;
  Headless page(disk);
  ImGui::NewFrame();
  page.interface.draw(page.view, [](ui::Ui& ui) {
    for_every_skin([&](const ui::Skin& skin) {
      std::set<std::vector<bool>> seen;
      for (int face = 0; face <= static_cast<int>(Face::covered); ++face) {
        const ui::Image cell = skin.cell(ui.painter(), static_cast<Face>(face), 16);
        EXPECT_TRUE(seen.insert(without_colour(cell, skin.theme)).second) << face;
      }
    });
  });
  ImGui::EndFrame();
}

TEST(Look, TheClassicFaceIsTheRestartButton) {
  Disk disk;
  Headless page(disk);
  page.app.settings.set(app::setting::skin, static_cast<int>(ui::SkinKind::classic));
  page.play_on(small_board());
  EXPECT_EQ(ui::mood_of(page.play().runner), ui::Mood::calm);
  page.move(Action::reveal, {});
  page.move(Action::reveal, {1, 3});
  EXPECT_EQ(ui::mood_of(page.play().runner), ui::Mood::lost);
  page.draw();
  page.click(ui::Role::button, "Restart");
  EXPECT_FALSE(page.play().runner.game()->started());
}

TEST(Look, SettingsChooseTheSkin) {
  Disk disk;
  Headless page(disk, "#/settings");
  page.click(ui::Role::radio, "Ceramic");
  EXPECT_EQ(&page.interface.ui().skin(), &ui::skin_for(ui::SkinKind::ceramic, false, false));
  EXPECT_TRUE(page.get(ui::Role::radio, "Ceramic").checked);
}

TEST(Look, EveryThemeHasEnoughContrast) {
  for_every_skin([](const ui::Skin& skin) { expect_contrast(skin.theme); });
  EXPECT_GE(contrast(ui::ClassicSkin::counter_light, ui::ClassicSkin::counter_glass), for_text);
  namespace mark = ui::mark_colour;
  for (const Colour ground : {mark::safe, mark::mine, mark::unlikely, mark::likely})
    EXPECT_GE(contrast(mark::light_ink, ground), for_text);
  EXPECT_GE(contrast(mark::dark_ink, mark::attention), for_text);
}

}  // namespace
}  // namespace uncover::testing
