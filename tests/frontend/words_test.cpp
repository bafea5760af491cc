// What must hold for the words of every language: none is missing, each has its places, and no label is cut.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <ranges>
#include <regex>
#include <set>

#include "base/languages.hpp"
#include "frontend/tour.hpp"
#include "support/text.hpp"

namespace uncover::testing {
namespace {

using ::testing::AnyOf;
using ::testing::IsEmpty;

/// The English forms of every message, from the catalogue's template, which has one line for each part of an entry.
Catalogue::Entries english_entries() {
  std::ifstream file(UNCOVER_SOURCE_DIR "/assets/languages/uncover.pot");
  Catalogue::Entries entries;
  std::string context;
  std::vector<std::string>* forms = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("msg") || line.starts_with("msgstr") || line == R"(msgid "")") continue;
    const auto text = nlohmann::json::parse(line.substr(line.find(' '))).get<std::string>();
    if (line.starts_with("msgctxt")) {
      context = text + '\4';
      continue;
    }
    if (!line.starts_with("msgid_plural")) forms = &entries[std::exchange(context, {}) + text];
    forms->push_back(text);
  }
  return entries;
}

/// 40% longer, and marked by a letter that English lacks.
std::string stretched(const std::string& english) {
  // A sign, or the pattern of a figure or a date, has no words that could grow.
  static const std::regex wordless(R"(.|(\{\w+\}|[%,. ])+|\{day\} \w+ \{year\})");
  if (std::regex_match(english, wordless)) return english;
  std::string text = "Þ" + english;
  for (std::size_t added = 1; added * 10 < count_characters(english) * 4; ++added)
    text += added % 7 == 1 && english.contains(' ') ? ' ' : 'e';
  return text;
}

Catalogue long_language() {
  Catalogue::Entries entries = english_entries();
  for (auto& forms : entries | std::views::values) std::ranges::transform(forms, forms.begin(), stretched);
  return Catalogue(std::move(entries));
}

std::set<std::string> places_in(std::string_view text) {
  std::set<std::string> places;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
    places.emplace(text.substr(at, text.find('}', at) - at));
  return places;
}

void expect_whole_labels(Headless& page) {
  EXPECT_THAT(page.interface.cut_texts(), IsEmpty());
  for (const ui::Node& node : page.interface.frame().nodes)
    EXPECT_LE(node.rect.right(), page.view.width + 0.5F) << node.label;
}

void on_every_screen(Headless& page, const std::function<void(Headless&)>& check) {
  tour(page, [&](const std::string& stop) {
    SCOPED_TRACE(stop);
    check(page);
  });
}

class Words : public ::testing::TestWithParam<ui::Viewport> {
 protected:
  Disk disk_;
  Headless page_{disk_, "#/", GetParam()};
};

TEST_P(Words, NoLabelIsCut) { on_every_screen(page_, expect_whole_labels); }

TEST_P(Words, ALongerLanguageReachesEveryLabelAndFits) {
  set_language(long_language());
  std::set<std::string_view> not_ours{"Test", "Sunday", "Corner", "me@example.com"};
  for (const Language& each : all_languages()) not_ours.insert(each.name);
  on_every_screen(page_, [&](Headless& page) {
    expect_whole_labels(page);
    for (const ui::Node& node : page.interface.frame().nodes) {
      const bool has_words =
          std::ranges::count_if(node.label, [](char letter) { return letter >= 'a' && letter <= 'z'; }) > 2;
      EXPECT_TRUE(!has_words || node.label.contains("Þ") || not_ours.contains(node.label)) << node.label;
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Sizes, Words,
                         ::testing::Values(phone, ui::Viewport{640, 360}, ui::Viewport{768, 1024},
                                           ui::Viewport{1366, 650}),
                         [](const auto& view) { return std::to_string(static_cast<int>(view.param.width)); });

class Translation : public ::testing::TestWithParam<Language> {
 protected:
  Disk disk_{.asked_language = std::string(GetParam().tag)};
  Headless page_{disk_, "#/", phone};
};

TEST_P(Translation, HasEveryEntryWithItsPlaces) {
  std::size_t plural_forms = 0;
  for (int count = 0; count < 200; ++count) plural_forms = std::max(plural_forms, GetParam().plural(count) + 1);
  for (const auto& [key, english] : english_entries()) {
    const auto entry = language().entries().find(key);
    if (entry == language().entries().end()) {
      ADD_FAILURE() << "Missing or fuzzy: " << key;
      continue;
    }
    const std::vector<std::string>& forms = entry->second;
    EXPECT_EQ(forms.size(), english.size() > 1 ? plural_forms : 1) << key;
    for (std::size_t form = 0; form < forms.size(); ++form) {
      // A form may say "one" in words only if it never stands for 2 or for 21.
      const bool only_one = form != GetParam().plural(2) && form != GetParam().plural(21);
      EXPECT_THAT(places_in(forms[form]),
                  AnyOf(places_in(english.back()), places_in(only_one ? english.front() : english.back())))
          << key;
      EXPECT_NE(forms[form], "") << key;
    }
  }
}

TEST_P(Translation, FitsOnAPhone) { on_every_screen(page_, expect_whole_labels); }

INSTANTIATE_TEST_SUITE_P(Languages, Translation,
                         ::testing::ValuesIn(all_languages().begin() + 1, all_languages().end()),
                         [](const auto& each) { return std::string(each.param.tag.substr(0, 2)); });

}  // namespace
}  // namespace uncover::testing
