#include <gmock/gmock.h>

#include "engine/formats/samples.hpp"
#include "formats/digits.hpp"

namespace uncover::formats {
namespace {

using testing::HasSubstr;

// People hold links like these. Whatever a later version writes, these must go on reading as they do here.
constexpr std::string_view plain_link = "#/s/042g62o484030rgs2k";
constexpr std::string_view named_link = "#/s/042g62o4849lkru3lfh816bj43o9v4l340h6urj54bf23ovo";
constexpr std::string_view expert_link =
    "#/s/04f110024001004004a3a3h4010t4424oa56n0g0e8004058d000004200g000a0s80g2hi400a08g2h200101m68200820op8d4egg102sr2"
    "qio";
constexpr std::string_view name = "Zoë’s 💣 \"one\"";

std::string link_of(const Bytes& body) {
  ByteWriter writer;
  writer.raw(body);
  writer.fixed(crc32(body), 4);
  return "#/s/" + to_digits(writer.view(), Base::base32);
}

TEST(Link, PublishedLinksReadForGood) {
  EXPECT_EQ(read(plain_link).value(), (Contents{.format = Format::link, .layout = sample(Cell{2, 0})}));
  EXPECT_EQ(read(named_link).value(),
            (Contents{.format = Format::link, .layout = sample(Cell{2, 0}), .name = std::string(name)}));
  EXPECT_EQ(write(Format::tatham, layout_in(expert_link).value()),
            "30x16:15,8,u04000800018028ac702400824b08224351d641004e004000151600000041000400800247808062220028200"
            "28a080008606302012010185358e24280");
}

TEST(Link, FollowsTheSitesAddress) {
  EXPECT_EQ(write(Format::link, sample(Cell{2, 0}), {.name = name, .site = "https://example.org/uncover/#/play"}),
            "https://example.org/uncover/" + std::string(named_link));
}

TEST(Link, AnExpertLinkIsShortAndPlain) {
  const Layout layout = generate(expert, {15, 29}, FirstClick::opening, 1).value();
  const std::string link = write(Format::link, layout, {.name = "a_b *c* <d>"}).value();
  EXPECT_LT(link.size(), 200U);
  EXPECT_THAT(link, testing::MatchesRegex("#/s/[0-9a-v]+"));
}

TEST(Link, SurvivesAChat) {
  const std::string address = "https://example.org/?b=1" + std::string(plain_link);
  for (const std::string& message :
       {address, "Try " + address + ", it is hard!", "(<" + address + ">).", "[board](" + address + ")",
        address + "?utm_source=chat", "https://example.org/%23" + std::string(plain_link.substr(1)),
        std::string(plain_link.substr(1))}) {
    EXPECT_EQ(layout_in(message), sample(Cell{2, 0})) << message;
  }
}

TEST(Link, EveryCutAndEveryChangedLetterIsDetected) {
  for (std::size_t at = std::string_view("#/s/").size(); at < named_link.size(); ++at) {
    ASSERT_THAT(refusal(named_link.substr(0, at)), HasSubstr("cut short or altered"));
    for (const char letter : std::string_view("0123456789abcdefghijklmnopqrstuvz")) {
      std::string altered(named_link);
      if (std::exchange(altered[at], letter) == letter) continue;
      ASSERT_THAT(refusal(altered), HasSubstr("cut short or altered")) << altered;
    }
  }
  EXPECT_THAT(refusal(std::string(named_link) + '0'), HasSubstr("cut short or altered"));
}

TEST(Link, ATrueChecksumIsNotTrusted) {
  EXPECT_TRUE(read(link_of({1, 2, 2, 1, 2, 1, 'a'})));
  EXPECT_THAT(refusal(link_of({2, 2, 2, 1, 2, 0})), HasSubstr("newer version"));
  for (const Bytes& body : {Bytes{1, 2, 2, 1, 1, 0}, Bytes{1, 2, 2, 5, 2, 0}, Bytes{1, 2, 2, 1, 2, 1, '\n'},
                            Bytes{1, 0x90, 0x4E, 0x90, 0x4E, 0, 0}, Bytes{1, 2, 2, 1, 2, 0, 0}}) {
    EXPECT_THAT(refusal(link_of(body)), HasSubstr("cut short or altered"));
  }
}

TEST(Link, SaysWhatItCannotHold) {
  EXPECT_LE(write(Format::link, Layout::from_mines({140, 140}, {}).value()).value().size(), max_link_length);
  EXPECT_THAT(write(Format::link, Layout::from_mines({150, 150}, {}).value()).error().message,
              HasSubstr("the limit is 4,000. Share it as a file."));
  EXPECT_FALSE(write(Format::link, sample(), {.name = "two\nlines"}));
  EXPECT_FALSE(write(Format::link, sample(), {.name = "caf\xE9"}));
}

}  // namespace
}  // namespace uncover::formats
