// What the scratch commands print. Amounts are written in full, which no JSON library's numbers can hold.
#pragma once

#include <string>

#include "uncover/scratch.hpp"

namespace uncover::cli {

std::string card_json(const scratch::PayTable& table, const scratch::Card& card, const scratch::Evaluation& evaluation);
std::string odds_json(const scratch::PayTable& table, const scratch::Odds& odds);
std::string simulation_json(const scratch::PayTable& table, const scratch::Odds& odds, std::uint64_t seed);

}  // namespace uncover::cli
