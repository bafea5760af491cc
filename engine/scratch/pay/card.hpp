// Drawing cards, and checking those that come from outside.
#pragma once

#include "scratch/pay/model.hpp"
#include "support/random.hpp"

namespace uncover::scratch {

Card draw(const Model& model, Random& random);

/// The card's bonus, if it has one. Fails unless the card has the config's shape and symbols, and one bonus at most.
Result<std::optional<PlacedBonus>> check_card(const Model& model, const Card& card);

}  // namespace uncover::scratch
