#include "app/scratch/scratch_visit.hpp"

#include <algorithm>

#include "app/cards/card_link.hpp"
#include "app/core/cues.hpp"
#include "app/text/words.hpp"

namespace uncover::app {

ScratchVisit::ScratchVisit(Services shared, const std::string& card_id) : Visit(shared) {
  const auto& tickets = purse().tickets;
  const auto waiting = std::ranges::find_if(tickets, [&](const records::Ticket& ticket) {
    return !ticket.scratched && (card_id.empty() || ticket.card == card_id);
  });
  const std::string last = waiting != tickets.end() ? waiting->card : services.settings.text(setting::last_card);
  choose(card_id.empty() ? last : card_id);
  if (waiting != tickets.end()) bring_back(*waiting);
  update_odds();
}

const records::Purse& ScratchVisit::purse() {
  const records::Library& library = services.library();
  if (std::exchange(purse_revision_, library.revision()) != library.revision())
    purse_ = records::count_coins(library, starting_coins());
  return purse_;
}

void ScratchVisit::list_cards() {
  const std::vector<CardChoice> before = std::exchange(cards_, all_cards(services.library()));
  LooksRequest request;
  bool has_new = looks_job_.running();
  for (CardChoice& card : cards_) {
    const auto known = std::ranges::find_if(
        before, [&](const CardChoice& old) { return old.id == card.id && old.config == card.config; });
    if (known != before.end()) card.look = known->look;
    has_new |= known == before.end();
    request.configs.push_back(card.config);
  }
  if (!has_new) return;
  looks_job_.start(request, [this](const Result<LooksRequest::Answer>& looks) {
    for (std::size_t index = 0; looks && index < looks->size(); ++index)
      cards_[index].look = (*looks)[index].value_or(cards_[index].look);
  });
}

void ScratchVisit::choose(const std::string& card_id) {
  const std::string config_before = table_ ? card().config : "";
  list_cards();
  const auto found = std::ranges::find(cards_, card_id, &CardChoice::id);
  chosen_ = found != cards_.end() ? static_cast<std::size_t>(found - cards_.begin()) : 0;
  if (table_ && card().config == config_before) return;

  table_.reset();
  design_.reset();
  table_job_.start(ConfigRequest{card().config}, [this](Result<CheckedConfig> checked) {
    if (!checked) return services.notices.error(checked.error());
    if (!checked->table) services.notices.error({checked->errors.front().text});
    table_ = std::move(checked->table);
    design_ = std::move(checked->design);
  });
}

void ScratchVisit::library_changed() {
  choose(std::string(card().id));
  if (scratching() && services.library().find({Kind::ticket_scratched, ticket_.id}) != nullptr) foil_.reveal_all();
  update_odds();
}

bool ScratchVisit::ticket_is_dated() const {
  return played_ &&
         (ticket_.config != records::content_id(bytes_of(card().config)) || ticket_.terms.miss != card().miss);
}

void ScratchVisit::update_odds() {
  if (ticket_is_dated()) return odds.request(stored_config(services.library(), ticket_.config), ticket_.terms);
  odds.request(card().config, {bet(), card().miss});
}

/// The setting is the card's id, a space and the bet, so another card starts at its smallest.
int ScratchVisit::bet_index() const {
  const std::string kept = services.settings.text(setting::bet);
  const auto found =
      std::ranges::find(card().bets, kept, [this](const scratch::Amount& bet) { return card().id + ' ' + bet.text; });
  return found != card().bets.end() ? static_cast<int>(found - card().bets.begin()) : 0;
}

void ScratchVisit::choose_bet(int index) {
  if (index < std::ssize(card().bets))
    services.settings.set_text(setting::bet, card().id + ' ' + card().bets[index].text);
  update_odds();
}

void ScratchVisit::bring_back(const records::Ticket& ticket) {
  const CardRequest request{stored_config(services.library(), ticket.config), ticket.terms, ticket.matrix};
  card_job_.start(request, [this, ticket](Result<PlayedCard> played) {
    if (played) return lay_down(ticket, std::move(*played));
    services.notices.error({sentences({tr("A card that you bought cannot be shown."), worded(played.error())})});
  });
}

void ScratchVisit::buy() {
  if (scratching() || card_job_.running() || !can_afford()) return;
  // Jobs take turns, and a player who is buying should not wait for the odds.
  odds.cancel();
  const scratch::Terms terms{bet(), card().miss};
  const CardRequest request{card().config, terms, {}, services.host.entropy()};
  card_job_.start(request, [this, bought = card(), terms](Result<PlayedCard> played) {
    if (!played) {
      update_odds();
      return services.notices.error(played.error());
    }
    Store& store = services.store;
    const records::Ticket ticket{{bought.id, bought.title, keep_config(store, bought.config), terms, played->matrix,
                                  played->evaluation.reward, purse().period},
                                 store.new_id()};
    store.put({Kind::ticket, ticket.id}, records::encode(ticket));
    services.settings.set_text(setting::last_card, bought.id);
    services.notices.announce(
        tr("Bought for {bet} coins. Scratch the card, or reveal it all.", {{"bet", amount_text(terms.bet)}}));
    lay_down(ticket, std::move(*played));
  });
}

void ScratchVisit::lay_down(records::Ticket ticket, PlayedCard played) {
  ticket_ = std::move(ticket);
  foil_.cover(played.table.size);
  played_ = std::move(played);
  const std::string kept = services.settings.text(setting::foil);
  const std::string id = records::to_hex(ticket_.id);
  if (kept.starts_with(id)) foil_.rub_runs(bytes_of(kept).subspan(id.size()));
  update_odds();
  settle();
}

/// The setting is the ticket's id in hexadecimal, and then the foil's runs.
void ScratchVisit::keep_foil() {
  if (scratching())
    services.settings.set_text(setting::foil, records::to_hex(ticket_.id).append(text_of(foil_.runs())));
}

void ScratchVisit::rub(Point at, int finger) {
  if (!scratching()) return;
  if (foil_.rub(at, finger)) rustle();
  settle();
}

void ScratchVisit::lift(int finger) {
  foil_.end_stroke(finger);
  keep_foil();
}

void ScratchVisit::reveal(Cell cell) {
  if (!scratching() || !played_->table.size.contains(cell)) return;
  if (!foil_.is_revealed(cell)) rustle();
  foil_.reveal(cell);
  const scratch::Symbol& symbol = played_->table.symbols[played_->card.symbols[played_->table.size.index(cell)]];
  services.notices.announce(tr("{cell}: {face}.", {{"cell", cell_text(cell)}, {"face", symbol_text(symbol.name)}}));
  keep_foil();
  settle();
}

void ScratchVisit::reveal_all() {
  if (!scratching()) return;
  rustle();
  foil_.reveal_all();
  settle();
}

void ScratchVisit::rustle() {
  // A stroke is many events, and one sound runs into the next.
  constexpr double interval_ms = 70;
  const double now = services.host.uptime();
  if (now < next_rustle_) return;
  next_rustle_ = now + interval_ms;
  play_cue(services, Cue::foil);
}

void ScratchVisit::settle() {
  services.host.redraw();
  if (!foil_.all_revealed()) return;
  services.store.put({Kind::ticket_scratched, ticket_.id}, {});
  revealed_at_ = services.host.uptime();
  if (luck() >= Luck::win) play_cue(services, luck() == Luck::win ? Cue::win : Cue::big_win);
  services.notices.announce(tr("{result}. Balance: {balance} play coins.",
                               {{"result", result_text(ticket_.reward)}, {"balance", amount_text(purse().balance)}}));
}

void ScratchVisit::reset_balance() {
  reveal_all();
  // A ticket bought before the reset could no longer pay.
  for (const records::Ticket& ticket : purse().tickets) {
    if (!ticket.scratched) services.store.put({Kind::ticket_scratched, ticket.id}, {});
  }
  if (purse().balance.text == starting_coins().text) return;
  const Place before{"before", amount_text(purse().balance)};
  const records::Key reset{Kind::balance_reset, services.store.new_id()};
  // The latest reset counts, and an earlier one may have been made by a clock that was ahead.
  services.store.put(reset, {}, purse().period_began);
  services.notices.show({.text = tr("Your balance is {balance} play coins again. It was {before}.",
                                    {{"balance", amount_text(starting_coins())}, before}),
                         .action_label = tr("Undo"),
                         .action = [&store = services.store, reset] { store.remove(reset); }});
}

void ScratchVisit::copy_link() {
  if (design_) copy_card_link(services, {card().title, card().bets, card().miss, *design_});
}

}  // namespace uncover::app
