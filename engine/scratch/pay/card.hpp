// Drawing cards, and checking those that come from outside.
#pragma once

#include "scratch/pay/model.hpp"
#include "support/random.hpp"

namespace uncover::scratch {

Card draw(const Model& model, Random& random);

/// Fails unless the card has the config's shape, symbols and rewards, and no more bonuses than it allows.
Result<void> check_card(const Model& model, const Card& card);

/// Row by row.
std::vector<int> bonuses_on(const Model& model, const Card& card);

}  // namespace uncover::scratch
