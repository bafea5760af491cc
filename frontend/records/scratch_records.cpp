#include "records/scratch_records.hpp"

#include <algorithm>

namespace uncover::records {
namespace {

/// Amounts are stored as the engine writes them, and are never negative.
scratch::Amount read_amount(ByteReader& in) {
  scratch::Amount amount{in.text()};
  constexpr std::size_t longest = 20'001;
  const bool digits = amount.text.find_first_not_of("0123456789.") == std::string::npos;
  if (amount.text.empty() || amount.text.size() > longest || !digits || std::ranges::count(amount.text, '.') > 1)
    in.reject();
  return amount;
}

}  // namespace

Bytes encode(const CardData& card) {
  ByteWriter out;
  out.text(card.title);
  out.fixed(card.config, 8);
  out.number(std::to_underlying(card.miss));
  for (const scratch::Amount& bet : card.bets) out.text(bet.text);
  return out.take();
}

std::optional<CardData> decode_card(ByteView payload) {
  ByteReader in(payload);
  CardData card{in.text(), in.fixed(8), {}, in.at_most(scratch::MissRule::keep)};
  while (in.remaining() > 0) card.bets.push_back(read_amount(in));
  if (!in.finished() || card.bets.empty()) return std::nullopt;
  return card;
}

Bytes encode(const TicketData& ticket) {
  ByteWriter out;
  out.text(ticket.card);
  out.text(ticket.title);
  out.fixed(ticket.config, 8);
  out.text(ticket.terms.bet.text);
  out.number(std::to_underlying(ticket.terms.miss));
  out.text(ticket.matrix);
  out.text(ticket.reward.text);
  out.fixed(ticket.period, 8);
  return out.take();
}

std::optional<TicketData> decode_ticket(ByteView payload) {
  ByteReader in(payload);
  TicketData ticket{in.text(), in.text(),       in.fixed(8), {read_amount(in), in.at_most(scratch::MissRule::keep)},
                    in.text(), read_amount(in), in.fixed(8)};
  if (!in.finished() || ticket.matrix.empty()) return std::nullopt;
  return ticket;
}

Purse count_coins(const Library& library, const scratch::Amount& starting_coins) {
  Purse purse{starting_coins};
  std::pair<std::int64_t, Id> latest_reset;
  for (const Record* reset : library.all(Kind::balance_reset))
    latest_reset = std::max(latest_reset, {reset->stamp, reset->key.id});
  std::tie(purse.period_began, purse.period) = latest_reset;

  for (const Record* record : library.all(Kind::ticket)) {
    auto data = decode_ticket(record->payload);
    if (!data) continue;
    const Id id = record->key.id;
    const Ticket& ticket = purse.tickets.emplace_back(std::move(*data), id, record->stamp,
                                                      library.find({Kind::ticket_scratched, id}) != nullptr);
    if (ticket.period != purse.period) continue;
    purse.balance = purse.balance - ticket.terms.bet;
    if (ticket.scratched && ticket.reward.text != "0") purse.balance = purse.balance + ticket.reward;
  }
  std::ranges::sort(purse.tickets, std::greater{},
                    [](const Ticket& ticket) { return std::pair(ticket.bought, ticket.id); });
  return purse;
}

}  // namespace uncover::records
