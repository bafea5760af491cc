// Buying and scratching cards.
#pragma once

#include "app/jobs/scratch_requests.hpp"
#include "app/scratch/cards.hpp"
#include "app/scratch/foil.hpp"

namespace uncover::app {

class ScratchGame {
 public:
  explicit ScratchGame(Services services)
      : odds(services.host), services_(services), table_job_(services.host), card_job_(services.host) {}

  /// Shows that card, or the last one played. A ticket that is not scratched yet comes back.
  void enter(const std::string& card_id);
  void leave();
  void library_changed();

  void choose_bet(int index);
  void buy();
  void rub(Point at);
  void lift() { foil_.end_stroke(); }
  void reveal(Cell cell);
  void reveal_all();
  void reset_balance();

  const std::vector<CardChoice>& cards() const { return cards_; }
  /// Null before `enter`.
  const CardChoice* card() const { return chosen_ < cards_.size() ? &cards_[chosen_] : nullptr; }
  int bet_index() const { return bet_index_; }
  const scratch::Amount& bet() const { return card()->bets[bet_index_]; }
  /// Empty until the card's config has been read.
  const std::optional<scratch::PayTable>& table() const { return table_; }
  const records::Purse& purse();
  bool can_afford() { return purse().balance >= bet(); }

  /// The ticket on the table, if any.
  const std::optional<PlayedCard>& played() const { return played_; }
  const records::Ticket& ticket() const { return ticket_; }
  const Foil& foil() const { return foil_; }
  bool scratching() const { return played_ && !foil_.all_revealed(); }
  /// The result, and each line of the sum behind it.
  std::string result_text() const;
  std::vector<std::string> sum_lines() const;

  CardOdds odds;

 private:
  void choose(const std::string& card_id);
  void bring_back(const records::Ticket& ticket);
  void lay_down(records::Ticket ticket, PlayedCard played);
  void settle();
  void update_odds();

  Services services_;
  std::vector<CardChoice> cards_;
  std::size_t chosen_ = 0;
  int bet_index_ = 0;
  std::optional<scratch::PayTable> table_;
  records::Purse purse_;
  std::uint64_t purse_revision_ = 0;
  records::Ticket ticket_;
  std::optional<PlayedCard> played_;
  Foil foil_;
  Job table_job_;
  Job card_job_;
};

/// A name from a config as a player reads it: "same_symbol_3_times" becomes "same symbol 3 times".
std::string rule_text(const scratch::Rule& rule);

}  // namespace uncover::app
