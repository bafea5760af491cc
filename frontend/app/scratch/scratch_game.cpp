#include "app/scratch/scratch_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/play/words.hpp"

namespace uncover::app {

const records::Purse& ScratchGame::purse() {
  if (purse_revision_ != services_.library().revision()) {
    purse_ = records::count_coins(services_.library(), starting_coins());
    purse_revision_ = services_.library().revision();
  }
  return purse_;
}

void ScratchGame::enter(const std::string& card_id) {
  const auto& tickets = purse().tickets;
  const auto waiting = std::ranges::find_if(tickets, [&](const records::Ticket& ticket) {
    return !ticket.scratched && (card_id.empty() || ticket.card == card_id);
  });
  const std::string last = waiting != tickets.end() ? waiting->card : services_.settings.text(setting::last_card);
  choose(card_id.empty() ? last : card_id);
  if (waiting == tickets.end() || waiting->id != ticket_.id) played_.reset();
  if (waiting != tickets.end() && !played_) bring_back(*waiting);
  update_odds();
}

void ScratchGame::choose(const std::string& card_id) {
  const std::string config_before = card() != nullptr ? card()->config : "";
  cards_ = all_cards(services_.library());
  const auto found = std::ranges::find(cards_, card_id, &CardChoice::id);
  chosen_ = found != cards_.end() ? static_cast<std::size_t>(found - cards_.begin()) : 0;
  bet_index_ = std::min(bet_index_, static_cast<int>(card()->bets.size()) - 1);
  if (card()->config == config_before && table_) return;

  table_.reset();
  bet_index_ = 0;
  table_job_.start(ConfigRequest{card()->config}, [this](Result<CheckedConfig> checked) {
    if (!checked) return services_.notices.error(checked.error());
    if (!checked->table) services_.notices.error({checked->errors.front()});
    table_ = std::move(checked->table);
  });
}

void ScratchGame::leave() {
  odds.cancel();
  card_job_.cancel();
}

void ScratchGame::library_changed() {
  if (card() != nullptr) choose(std::string(card()->id));
  if (scratching() && services_.library().find({Kind::ticket_scratched, ticket_.id}) != nullptr) foil_.reveal_all();
  update_odds();
}

void ScratchGame::update_odds() { odds.request(card()->config, {bet(), card()->miss}); }

void ScratchGame::choose_bet(int index) {
  bet_index_ = std::clamp(index, 0, static_cast<int>(card()->bets.size()) - 1);
  update_odds();
}

void ScratchGame::bring_back(const records::Ticket& ticket) {
  const CardRequest request{stored_config(services_.library(), ticket.config), ticket.terms, ticket.matrix};
  card_job_.start(request, [this, ticket](Result<PlayedCard> played) {
    if (played) return lay_down(ticket, std::move(*played));
    services_.notices.error({fmt::format("A card that you bought cannot be shown. {}", played.error().message)});
  });
}

void ScratchGame::buy() {
  if (scratching() || card_job_.running() || !can_afford()) return;
  // Jobs take turns, and a player who is buying should not wait for the odds.
  odds.cancel();
  const CardChoice bought = *card();
  const scratch::Terms terms{bet(), bought.miss};
  card_job_.start(CardRequest{bought.config, terms, {}, services_.host.entropy()},
                  [this, bought, terms](Result<PlayedCard> played) {
                    update_odds();
                    if (!played) return services_.notices.error(played.error());
                    Store& store = services_.store;
                    const records::Ticket ticket{{bought.id, bought.title, keep_config(store, bought.config), terms,
                                                  played->matrix, played->evaluation.reward, purse().period},
                                                 store.new_id()};
                    store.put({Kind::ticket, ticket.id}, records::encode(ticket));
                    services_.settings.set_text(setting::last_card, bought.id);
                    services_.notices.announce(fmt::format("Bought for {} coins. Scratch the card, or reveal it all.",
                                                           amount_text(terms.bet)));
                    lay_down(ticket, std::move(*played));
                  });
}

void ScratchGame::lay_down(records::Ticket ticket, PlayedCard played) {
  ticket_ = std::move(ticket);
  foil_.cover(played.table.size);
  played_ = std::move(played);
}

void ScratchGame::rub(Point at) {
  if (!scratching()) return;
  foil_.rub(at);
  settle();
}

void ScratchGame::reveal(Cell cell) {
  if (!scratching() || !played_->table.size.contains(cell)) return;
  foil_.reveal(cell);
  services_.notices.announce(fmt::format(
      "{}: {}.", cell_text(cell), played_->table.symbols[played_->card.symbols[played_->table.size.index(cell)]].name));
  settle();
}

void ScratchGame::reveal_all() {
  if (!scratching()) return;
  foil_.reveal_all();
  settle();
}

void ScratchGame::settle() {
  services_.host.redraw();
  if (!foil_.all_revealed()) return;
  services_.store.put({Kind::ticket_scratched, ticket_.id}, {});
  services_.notices.announce(fmt::format("{}. Balance: {} play coins.", result_text(), amount_text(purse().balance)));
}

void ScratchGame::reset_balance() {
  reveal_all();
  // A ticket bought before the reset could no longer pay.
  for (const records::Ticket& ticket : purse().tickets) {
    if (!ticket.scratched) services_.store.put({Kind::ticket_scratched, ticket.id}, {});
  }
  // The latest reset counts, and an earlier one may have been made by a clock that was ahead.
  services_.store.put({Kind::balance_reset, services_.store.new_id()}, {}, purse().period_began);
  services_.notices.show({fmt::format("Your balance is {} play coins again.", amount_text(starting_coins()))});
}

std::string ScratchGame::result_text() const {
  const std::string& reward = ticket_.reward.text;
  return reward == "0" ? "No win"
                       : fmt::format("You win {} coin{}", amount_text(ticket_.reward), reward == "1" ? "" : "s");
}

std::string rule_text(const scratch::Rule& rule) {
  std::string text = rule.name;
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::vector<std::string> ScratchGame::sum_lines() const {
  const scratch::PayTable& table = played_->table;
  const scratch::Evaluation& sum = played_->evaluation;
  if (sum.wins.empty()) return {"No symbol meets a rule."};
  std::vector<std::string> lines;
  for (const scratch::Win& win : sum.wins) {
    const scratch::Symbol& symbol = table.symbols[win.symbol];
    std::string line =
        fmt::format("Bet {} × {} ({})", amount_text(ticket_.terms.bet), amount_text(symbol.value), symbol.name);
    for (const scratch::AppliedRule& applied : win.rules) {
      line += fmt::format(" × {} ({})", amount_text(table.rules[applied.rule].multiplier),
                          rule_text(table.rules[applied.rule]));
    }
    lines.push_back(fmt::format("{} = {}", line, amount_text(win.subtotal)));
  }
  if (sum.wins.size() > 1) lines.push_back("Together: " + amount_text(sum.before_bonus));
  if (sum.bonus) {
    const scratch::Symbol& bonus = table.symbols[sum.bonus->symbol];
    const std::string effect =
        fmt::format("{} {} {} = {}", amount_text(sum.before_bonus), bonus.impact == scratch::Impact::extra ? "+" : "×",
                    amount_text(bonus.value), amount_text(sum.after_bonus));
    const char* miss = ticket_.terms.miss == scratch::MissRule::zero ? "the win is lost" : "no change";
    lines.push_back(fmt::format("Bonus {}: {}", bonus.name, bonus.impact == scratch::Impact::miss ? miss : effect));
  }
  if (sum.after_bonus.text != sum.reward.text) lines.push_back("Cut to whole coins: " + amount_text(sum.reward));
  return lines;
}

}  // namespace uncover::app
