#pragma once

#include "app/jobs/scratch_requests.hpp"

namespace uncover::app {

/// How much is made of a prize. One below the bet is a loss on the whole, and is not celebrated.
enum class Luck : std::uint8_t { none, below_the_bet, win, big_win, huge_win };
Luck luck_of(const scratch::Amount& reward, const scratch::Amount& bet);

std::string result_text(const scratch::Amount& reward);
/// What the rules that draw their reward have drawn. Empty if there are none.
std::string drawn_text(const PlayedCard& played);
/// Each line of the sum behind the result.
std::vector<std::string> sum_lines(const scratch::Terms& terms, const PlayedCard& played);

}  // namespace uncover::app
