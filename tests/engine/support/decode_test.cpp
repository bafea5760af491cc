#include "support/decode.hpp"

#include <gtest/gtest.h>

namespace uncover {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

std::string decoded(std::string_view bytes) {
  const auto text = decode_text(bytes);
  return text ? *text : text.error().message;
}

TEST(DecodeText, LeavesCleanTextAlone) {
  EXPECT_EQ(decoded(""), "");
  EXPECT_EQ(decoded("naïve 💣 \uFFFD\n"), "naïve 💣 \uFFFD\n");
}

TEST(DecodeText, KeepsLineNumbers) { EXPECT_EQ(decoded("a\r\n\r\nb\rc\n\rd\r"), "a\n\nb\nc\n\nd\n"); }

TEST(DecodeText, DropsMarks) { EXPECT_EQ(decoded("\uFEFF\uFEFFa\n\x1A"), "a\n"); }

TEST(DecodeText, ReadsUtf16OfEitherOrderWithOrWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decoded(utf16(u"\uFEFF地雷💣", big_endian)), "地雷💣");
    EXPECT_EQ(decoded(utf16(u"地雷\r\n1*1\r\n", big_endian)), "地雷\n1*1\n");
  }
}

TEST(DecodeText, MarksStrayBytesAndKeepsWhatFollows) {
  EXPECT_EQ(decoded("caf\xE9 \x80\x9F é\xF0\n*"), "caf\uFFFD \uFFFD\uFFFD é\uFFFD\n*");
}

TEST(DecodeText, NamesTheByteThatIsNotText) {
  EXPECT_EQ(decoded("abcde\0fgh"s), "Byte 6: this is not text in UTF-8 or UTF-16.");
  EXPECT_EQ(decoded(utf16(u"\uFEFFab", false) + "c"), "Byte 7: the UTF-16 text ends in the middle of a character.");
  EXPECT_EQ(decoded(utf16(u"\uFEFFa\xD83D", true)), "Byte 5: the UTF-16 text has half of a character.");
}

}  // namespace
}  // namespace uncover
