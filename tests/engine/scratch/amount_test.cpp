#include <gmock/gmock.h>

#include <limits>

#include "scratch/numbers/integer.hpp"
#include "uncover/scratch.hpp"

namespace uncover::scratch {
namespace {

using testing::HasSubstr;

TEST(Amount, IsWrittenPlainly) {
  EXPECT_EQ(parse_amount("2.50")->text, "2.5");
  EXPECT_EQ(parse_amount(" 1e3 ")->text, "1000");
  EXPECT_EQ(parse_amount("-25E-3")->text, "-0.025");
  EXPECT_EQ(parse_amount("-0.0")->text, "0");
  EXPECT_EQ(parse_amount("007")->text, "7");
}

TEST(Amount, ArithmeticIsExactAtAnySize) {
  EXPECT_EQ((Amount{"0.1"} + Amount{"0.2"}).text, "0.3");
  EXPECT_EQ((to_amount(5) - Amount{"7.5"}).text, "-2.5");
  EXPECT_EQ((Amount{"1e200"} - to_amount(1)).text, std::string(200, '9'));
  EXPECT_EQ((Amount{"99999999999999999999"} * Amount{"-1.1"}).text, "-109999999999999999998.9");
  EXPECT_LT(Amount{"9"}, Amount{"10"});
  EXPECT_LT(Amount{"-1e30"}, Amount{"-9"});
  EXPECT_EQ(Amount{"1.0"}, Amount{"1"});
  EXPECT_EQ(to_double(Amount{"0.1"}), 0.1);
}

TEST(Amount, ABetIsANumberAboveZero) {
  for (const char* text : {"0", "-5", "0.00"}) EXPECT_THAT(parse_bet(text).error().message, HasSubstr("above 0"));
  for (const char* text : {"", "ten", "1,000", "nan", "inf", "1e", ".", "0x10", "1 2", "+-1"}) {
    EXPECT_THAT(parse_bet(text).error().message, HasSubstr("must be a number")) << text;
  }
  for (const char* text : {"1e999999", "1e-999999", "1e1000", "1e99999999999999999999999"}) {
    EXPECT_THAT(parse_bet(text).error().message, HasSubstr("limit of 1,000 digits")) << text;
  }
  EXPECT_TRUE(parse_bet("1e999"));
}

TEST(Integer, CrossesTheEdgeOfAWordBothWays) {
  const Integer most = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ((most + 1).text(), "9223372036854775808");
  EXPECT_EQ((most + 1 - 1).small(), most.small());
  EXPECT_EQ((0 - most - 2).text(), "-9223372036854775809");
  EXPECT_TRUE((most * most - most * most).is_zero());
  EXPECT_EQ(most * most / most, most);
  EXPECT_EQ(gcd(power(6, 80), power(10, 70)), power(2, 70));
  EXPECT_EQ(ratio(power(10, 400), power(10, 400) * 3), 1.0 / 3);
}

}  // namespace
}  // namespace uncover::scratch
