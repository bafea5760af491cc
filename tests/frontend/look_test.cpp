// What must hold on every screen: contrast, whole labels, and words that come from the catalogue.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "frontend/tour.hpp"
#include "support/text.hpp"
#include "ui/kit/look/classic_skin.hpp"
#include "ui/screens/game/restart_button.hpp"

namespace uncover::testing {
namespace {

using ::testing::IsEmpty;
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

/// 40% longer, and marked by a letter that English lacks.
std::string stretched(const std::string& english) {
  std::string text = "Þ" + english;
  for (std::size_t added = 1; added * 10 < count_characters(english) * 4; ++added)
    text += added % 7 == 1 && english.contains(' ') ? ' ' : 'e';
  return text;
}

/// A language made from the catalogue's template, which has one line for each part of an entry.
Catalogue long_language() {
  std::ifstream file(UNCOVER_SOURCE_DIR "/assets/languages/uncover.pot");
  Catalogue::Entries entries;
  std::string context;
  std::vector<std::string>* forms = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("msg") || line.starts_with("msgstr")) continue;
    const auto text = nlohmann::json::parse(line.substr(line.find(' '))).get<std::string>();
    if (line.starts_with("msgctxt")) {
      context = text + '\4';
      continue;
    }
    if (!line.starts_with("msgid_plural")) forms = &entries[std::exchange(context, {}) + text];
    forms->push_back(stretched(text));
  }
  return Catalogue(std::move(entries));
}

class Words : public ::testing::TestWithParam<ui::Viewport> {
 protected:
  ~Words() override { set_language(Catalogue()); }

  static void on_every_screen(const std::function<void(Headless&)>& check) {
    Disk disk;
    Headless page(disk, "#/", GetParam());
    tour(page, [&](const std::string& stop) {
      SCOPED_TRACE(stop);
      check(page);
    });
  }
};

TEST_P(Words, NoLabelIsCut) {
  on_every_screen([](Headless& page) { EXPECT_THAT(page.interface.cut_texts(), IsEmpty()); });
}

TEST_P(Words, ALongerLanguageReachesEveryLabelAndFits) {
  set_language(long_language());
  // The tour's own names.
  const std::set<std::string> not_ours{"Test", "Sunday", "Corner", "me@example.com"};
  on_every_screen([&](Headless& page) {
    EXPECT_THAT(page.interface.cut_texts(), IsEmpty());
    for (const ui::Node& node : page.interface.frame().nodes) {
      const bool has_words =
          std::ranges::count_if(node.label, [](char letter) { return letter >= 'a' && letter <= 'z'; }) > 2;
      EXPECT_TRUE(!has_words || node.label.contains("Þ") || not_ours.contains(node.label)) << node.label;
      EXPECT_LE(node.rect.right(), page.view.width + 0.5F) << node.label;
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Sizes, Words,
                         ::testing::Values(phone, ui::Viewport{640, 360}, ui::Viewport{768, 1024},
                                           ui::Viewport{1366, 650}),
                         [](const auto& view) { return std::to_string(static_cast<int>(view.param.width)); });

}  // namespace
}  // namespace uncover::testing
