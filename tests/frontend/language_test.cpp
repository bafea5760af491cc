// Which language is spoken, and what follows it: plurals, numbers, dates and the ends of lines.
#include <gmock/gmock.h>

#include <fstream>

#include "app/cards/cards.hpp"
#include "app/text/typed_numbers.hpp"
#include "app/text/validation.hpp"
#include "app/text/words.hpp"
#include "base/languages.hpp"
#include "frontend/headless.hpp"
#include "records/text/calendar.hpp"
#include "ui/kit/paint/line_breaks.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// The program speaks the language for as long as this lives.
struct Speaking {
  explicit Speaking(const std::string& tag) : disk{.asked_language = tag} {}

  Disk disk;
  Tab tab{disk};
};

std::string_view served(std::string_view tags) {
  const Language* found = find_language(tags);
  return found != nullptr ? found->tag : "none";
}

TEST(Languages, TheFirstThatCanBeServedIsChosen) {
  EXPECT_EQ(served("fr-FR,fr,de-AT,en"), "de");
  EXPECT_EQ(served("en-GB,ru"), "en");
  EXPECT_EQ(served("es_MX"), "es");
  EXPECT_EQ(served("PT-br"), "pt-BR");
  EXPECT_EQ(served("pt"), "pt-BR");
  EXPECT_EQ(served("zh-Hans-CN"), "zh-CN");
  EXPECT_EQ(served("ja-,"), "ja");
  EXPECT_EQ(served("fr,../de"), "none");
  EXPECT_EQ(served(""), "none");
}

TEST(Languages, SettingsOverrideTheSystemAndTheAddressOverridesBoth) {
  Disk disk{.system_languages = "fr,de-CH"};
  {
    Headless page(disk, "#/settings");
    EXPECT_EQ(page.host.language, "de");
    EXPECT_EQ(page.title(), "Optionen");
    page.click(ui::Role::radio, "Русский");
    EXPECT_EQ(page.title(), "Настройки");
  }
  EXPECT_EQ(Tab(disk).host.language, "ru");
  disk.asked_language = "ja";
  EXPECT_EQ(Tab(disk).host.language, "ja");
  disk.asked_language = "xx";
  EXPECT_EQ(Tab(disk).host.language, "ru");
}

TEST(Languages, AChoiceInSettingsEndsThatOfTheAddress) {
  Disk disk{.asked_language = "de"};
  Headless page(disk, "#/settings");
  EXPECT_TRUE(page.get(ui::Role::radio, "Deutsch").checked);
  page.click(ui::Role::radio, "English");
  EXPECT_EQ(page.title(), "Settings");
  EXPECT_EQ(disk.asked_language, "");
}

TEST(Languages, OneThatDoesNotLoadSaysSoAndCanBeChosenAgain) {
  Disk disk;
  Headless page(disk, "#/settings");
  page.host.offline = true;
  page.click(ui::Role::radio, "Deutsch");
  EXPECT_EQ(page.title(), "Settings");
  EXPECT_NE(page.find(ui::Role::alert, "Deutsch: "), nullptr);
  page.host.offline = false;
  page.click(ui::Role::radio, "Deutsch");
  EXPECT_EQ(page.title(), "Optionen");
}

TEST(Languages, ACutFileIsRefused) {
  const Language& german = *find_language("de");
  std::ifstream stream(UNCOVER_ASSETS "/" + german.file(), std::ios::binary);
  const Bytes file(std::istreambuf_iterator<char>(stream), {});
  EXPECT_TRUE(read_catalogue(german, file));
  for (const std::size_t size : {std::size_t{0}, std::size_t{10}, std::size_t{100}, file.size() / 2, file.size() - 2})
    EXPECT_FALSE(read_catalogue(german, ByteView(file).first(size))) << size;
}

TEST(Languages, RussianHasThreePlurals) {
  const Speaking russian("ru");
  const auto mines = [](int count) { return app::spec_text({{9, 9}, count}); };
  EXPECT_THAT(mines(1), HasSubstr("мина"));
  EXPECT_THAT(mines(21), HasSubstr("мина"));
  EXPECT_THAT(mines(23), HasSubstr("мины"));
  EXPECT_THAT(mines(11), ::testing::EndsWith("мин"));
}

TEST(Languages, NumbersAndDatesAreWrittenTheLanguagesWay) {
  const int leap_day = records::parse_day("2024-02-29").value();
  const auto samples = [&](const std::string& tag) {
    const Speaking speaking(tag);
    return std::vector{count_text(1'234'567), app::decimal_text(2.5, 2), app::day_text(leap_day)};
  };
  EXPECT_THAT(samples("en"), ElementsAre("1,234,567", "2.50", "29 Feb 2024"));
  EXPECT_THAT(samples("de"), ElementsAre("1.234.567", "2,50", ::testing::StartsWith("29.")));
  EXPECT_THAT(samples("ru"), ElementsAre("1\u00A0234\u00A0567", "2,50", HasSubstr("фев")));
  EXPECT_THAT(samples("ja"), ElementsAre("1,234,567", "2.50", "2024年2月29日"));
  const Speaking english("en");
  EXPECT_EQ(app::time_text(-records::ms_per_minute), "31 Dec 1969, 23:59");
}

TEST(Languages, NumbersAreTypedTheLanguagesWay) {
  const auto whole = [](const std::string& tag, std::string_view typed) {
    const Speaking speaking(tag);
    return app::whole_number("", typed, 0, 1'000'000).value_or(-1);
  };
  EXPECT_EQ(whole("en", "12,500"), 12'500);
  EXPECT_EQ(whole("de", "12.500"), 12'500);
  EXPECT_EQ(whole("ru", "12 500"), 12'500);
  EXPECT_EQ(whole("zh", "１２５"), 125);
  EXPECT_EQ(whole("de", "12,500"), -1);
  EXPECT_EQ(whole("en", "12.500"), -1);
  EXPECT_EQ(whole("en", "1,25"), -1);
}

TEST(Languages, EitherDecimalSignIsTakenUnlessItCouldMeanThousands) {
  const auto decimal = [](const std::string& tag, std::string_view typed) {
    const Speaking speaking(tag);
    return app::plain_decimal(typed);
  };
  EXPECT_EQ(decimal("de", "1.234,5"), "1234.5");
  EXPECT_EQ(decimal("de", "2.5"), "2.5");
  EXPECT_EQ(decimal("de", "1,500"), "1.500");
  EXPECT_EQ(decimal("de", "1.500"), "");
  EXPECT_EQ(decimal("en", "1,500"), "");
  EXPECT_EQ(decimal("en", "1,500,000"), "1500000");
  EXPECT_EQ(decimal("zh", "２。５"), "2.5");
}

TEST(Languages, BetsComeBackAsTheyWereTyped) {
  const Speaking german("de");
  const auto bets = app::parse_bets("10, 2,5; 100");
  ASSERT_TRUE(bets);
  EXPECT_EQ(bets->front().text, "2.5");
  EXPECT_EQ(app::bets_text(*bets), "2,5 10 100");
}

/// What stays on a line that has room for `fits`.
std::string first_line(const std::string& fits, const std::string& rest) {
  const std::string text = fits + rest;
  return text.substr(0, ui::last_line_break(text, fits.size()));
}

TEST(LineBreaks, FollowEachScriptsRules) {
  EXPECT_EQ(first_line("Open the ce", "ll"), "Open the");
  EXPECT_EQ(first_line("A no-gu", "ess board"), "A no-");
  EXPECT_EQ(first_line("A 1-2-", "1"), "A");
  EXPECT_EQ(first_line("这格安全", "的"), "这格安全");
  EXPECT_EQ(first_line("这格安全", "。下"), "这格安");
  EXPECT_EQ(first_line("点击「", "旗」"), "点击");
  EXPECT_EQ(first_line("新しいゲ", "ーム"), "新しい");
  EXPECT_EQ(first_line("效率3B", "V"), "效率");
}

}  // namespace
}  // namespace uncover::testing
