// The scratch game's records. The balance is a sum over tickets, never a counter, so tabs cannot skew it.
#pragma once

#include "records/library.hpp"
#include "uncover/scratch.hpp"

namespace uncover::records {

struct CardData {
  std::string title;
  Id config = 0;
  std::vector<scratch::Amount> bets;  ///< At least one.
  scratch::MissRule miss = scratch::MissRule::zero;
};

/// A card that was bought. It is decided and paid for in this one record.
struct TicketData {
  std::string card;  ///< As in the card's route.
  std::string title;
  Id config = 0;
  scratch::Terms terms;
  std::string matrix;
  scratch::Amount reward;
  /// The reset of the balance that was the latest when it was bought; zero for none.
  Id period = 0;
};

struct Ticket : TicketData {
  Id id = 0;
  std::int64_t bought = 0;
  bool scratched = false;
};

Bytes encode(const CardData& card);
Bytes encode(const TicketData& ticket);
std::optional<CardData> decode_card(ByteView payload);
std::optional<TicketData> decode_ticket(ByteView payload);

struct Purse {
  /// The reward of a ticket that is not scratched yet is left out, or the balance would give it away.
  scratch::Amount balance;
  Id period = 0;
  /// The stamp of that reset, which the next must pass.
  std::int64_t period_began = 0;
  /// Latest first.
  std::vector<Ticket> tickets;
};

Purse count_coins(const Library& library, const scratch::Amount& starting_coins);

}  // namespace uncover::records
