// An outcome is all of a card that its pay depends on, in a few bytes: a code for each playing symbol, then each bonus,
// then each drawn reward. A code's low bits tell how many of the rules' counts the symbol reaches, and each further bit
// whether it fills an area of one rule.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

/// In a bonus's byte, that the card has no such bonus. It also marks a covered cell, so no choice may have this value.
inline constexpr std::uint8_t no_choice = 255;

struct OutcomeLayout {
  /// The counts that rules ask for and a card can reach, rising.
  std::vector<int> counts;
  int count_bits = 0;
  std::vector<int> area_rules;
  int code_bytes = 0;
  /// Where the bonuses and the drawn rewards begin.
  int first_bonus = 0;
  int first_draw = 0;
  /// The length, filled up with zeros.
  int words = 0;
};

/// Nothing for a card with more cells, symbols or rules than bytes and words can tell apart.
std::optional<OutcomeLayout> lay_out_outcomes(const Model& model);

}  // namespace uncover::scratch
