// Scratch cards and their odds as JSON. Amounts are written in full, which no JSON library's numbers can hold.
#pragma once

#include <string>

#include "uncover/scratch.hpp"

namespace uncover::answers {

/// How amounts and seeds are written. Strings keep their digits through a parser that has only doubles.
enum class Amounts : std::uint8_t { numbers, strings };

std::string card_json(const scratch::PayTable& table, const scratch::Card& card, const scratch::Evaluation& evaluation,
                      Amounts amounts = Amounts::numbers);
std::string odds_json(const scratch::PayTable& table, const scratch::Odds& odds, Amounts amounts = Amounts::numbers);
std::string simulation_json(const scratch::PayTable& table, const scratch::Odds& odds, std::uint64_t seed,
                            Amounts amounts = Amounts::numbers);

}  // namespace uncover::answers
