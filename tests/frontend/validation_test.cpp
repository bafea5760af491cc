#include "app/text/validation.hpp"

#include <gmock/gmock.h>

namespace uncover::app {
namespace {

using ::testing::HasSubstr;

TEST(Validation, GivesEachFieldItsOwnMessage) {
  const SpecFields errors = check_spec({"0", "tall", "-1"}, Purpose::keeping).error();
  EXPECT_THAT(errors.width, HasSubstr("Width must be a whole number from 1 to 100,000,000, not \"0\""));
  EXPECT_THAT(errors.height, HasSubstr("\"tall\""));
  EXPECT_THAT(errors.mines, HasSubstr("\"-1\""));
  EXPECT_THAT(check_spec({"20000", "20000", "1"}, Purpose::keeping).error().height, HasSubstr("100,000,000"));
  EXPECT_TRUE(check_spec({"1", "1", "1"}, Purpose::keeping));
  EXPECT_THAT(check_spec({"3", "3", "9"}, Purpose::playing).error().mines, HasSubstr("from 0 to 8"));
  EXPECT_THAT(check_name(std::string(101, 'x')).error().message, HasSubstr("101 characters; the limit is 100"));
  for (const char* bad : {"", "me", "@example.com", "me@example", "a b@example.com", "a@b@example.com"}) {
    EXPECT_FALSE(check_email(bad)) << bad;
  }
}

TEST(Validation, RefusesWhatOnlyLooksLikeANameOrAnEmail) {
  for (const char* bad : {"<a@b.com>", "Me <a@b.com>", "a@b.com,", "mailto:a@b.com", "a..b@c.com", "a\u00A0b@c.com"})
    EXPECT_FALSE(check_email(bad)) << bad;
  EXPECT_EQ(check_email("\u00A0o'hara+mines@bücher.example ").value(), "o'hara+mines@bücher.example");
  for (const char* blank : {"\u00A0", "\u3000", "\u200B \uFEFF"}) EXPECT_FALSE(check_name(blank));
  EXPECT_EQ(check_name("\u3000地\u3000雷\u00A0").value(), "地\u3000雷");
}

}  // namespace
}  // namespace uncover::app
