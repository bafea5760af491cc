// A whole card in an address: #/scratch?card=PAYLOAD. docs/designer.md gives the bytes, which must read for good.
#pragma once

#include "app/core/services.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::app {

inline constexpr const char* card_parameter = "card";

struct LinkedCard {
  std::string title;
  std::vector<scratch::Amount> bets;
  scratch::MissRule miss = scratch::MissRule::zero;
  scratch::Design design;
};

std::string card_payload(LinkedCard card);
/// The card is well formed, but nothing has judged it yet.
Result<LinkedCard> read_card_payload(std::string_view payload);

/// Puts the link on the clipboard, and says how that went.
void copy_card_link(Services services, LinkedCard card);
/// The route of a card's link that stands in pasted text.
std::optional<Route> card_link_in(std::string_view text);

}  // namespace uncover::app
