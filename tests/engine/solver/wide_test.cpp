#include "solver/count/wide.hpp"

#include <gtest/gtest.h>

namespace uncover::solver {
namespace {

Wide power_of_three(int exponent) {
  Wide power(1);
  for (int step = 0; step < exponent; ++step) power = power * 3.0;
  return power;
}

TEST(Wide, KeepsADoublesPrecisionAtAnySize) {
  for (int exponent = 0; exponent < 1000; exponent += 7) {
    Wide sum = power_of_three(exponent) * power_of_three(500);
    sum += power_of_three(exponent + 502);
    EXPECT_NEAR(sum / power_of_three(exponent + 500), 10, 1e-12);
    EXPECT_NEAR(power_of_three(exponent + 4) * (1.0 / 81) / power_of_three(exponent), 1, 1e-12);
  }
}

TEST(Wide, AZeroProductHidesNothingThatIsAddedToIt) {
  Wide sum = power_of_three(2000) * Wide();
  EXPECT_TRUE(sum.is_zero());
  sum += Wide(5);
  EXPECT_EQ(sum / Wide(1), 5);
}

}  // namespace
}  // namespace uncover::solver
