// The engine's English for a card's rules, odds and tuning, as the report and the command show them.
#pragma once

#include "uncover/scratch_design.hpp"

namespace uncover::scratch {

/// "1,234.5".
std::string grouped(const Amount& amount);
/// To the nearest whole number, or with an exponent if it is huge.
std::string rounded(double number);
/// "95.02%", and for a small chance enough places to show two digits.
std::string percent(double share);
/// "1 in 4.13", or "never".
std::string one_in(double chance);

/// "At least 3", "None on the card".
std::string condition_of(const Rule& rule);
/// `odds` has a doubt.
std::string warning_of(const PayTable& table, const Odds& odds);
std::string describe(const PayTable& table, const Change& change);
std::string describe(const PayTable& table, const Obstacle& obstacle);

}  // namespace uncover::scratch
