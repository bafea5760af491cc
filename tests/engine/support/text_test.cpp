#include "support/text.hpp"

#include <gtest/gtest.h>

#include "support/bytes.hpp"

namespace uncover {
namespace {

TEST(Text, ReadsAndWritesUtf8) {
  const std::string original = "aż地💣";
  std::string copy;
  for (std::string_view rest = original; !rest.empty();) append_utf8(copy, take_character(rest));
  EXPECT_EQ(copy, original);
  EXPECT_EQ(count_characters(original), 4U);
  EXPECT_EQ(in_quotes("\xC0\x80\n\xED\xA0"), "\"�����\"");
}

TEST(Text, NumbersOutsideTheirLimitsAreNamed) {
  EXPECT_EQ(parse_whole_number("Width", " 12 ", 1, 1000).value(), 12);
  for (const std::string typed : {"0", "-3", "1.5", "1e2", "ten", "99999999999999999999"}) {
    EXPECT_EQ(parse_whole_number("Width", typed, 1, 1000).error().message,
              "Width must be a whole number from 1 to 1,000, not \"" + typed + "\".");
  }
  EXPECT_EQ(with_commas(-123456), "-123,456");
}

TEST(Bytes, AReadPastTheEndFailsForGood) {
  ByteWriter out;
  out.number(300);
  out.text("abc");
  ByteReader whole(out.view());
  EXPECT_EQ(whole.number(), 300U);
  EXPECT_EQ(whole.text(), "abc");
  EXPECT_TRUE(whole.finished());

  ByteReader cut(out.view().first(4));
  EXPECT_EQ(cut.number(), 300U);
  EXPECT_EQ(cut.text(), "");
  EXPECT_FALSE(cut.ok());
  EXPECT_EQ(crc32(bytes_of("123456789")), 0xCBF43926U);
}

}  // namespace
}  // namespace uncover
