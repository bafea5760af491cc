// Buying and scratching cards.
#pragma once

#include "app/cards/cards.hpp"
#include "app/cards/foil.hpp"
#include "app/cards/prize_words.hpp"
#include "app/core/visit.hpp"
#include "app/jobs/scratch_requests.hpp"

namespace uncover::app {

class ScratchVisit : public Visit {
 public:
  /// Shows that card, or the last one played. A ticket that is not scratched yet comes back.
  ScratchVisit(Services shared, const std::string& card_id);

  void library_changed() override;
  void hidden() override { keep_foil(); }

  void choose_bet(int index);
  void buy();
  void rub(Point at, int finger);
  void lift(int finger);
  void reveal(Cell cell);
  void reveal_all();
  void reset_balance();
  bool can_be_linked() const { return card().own && design_; }
  void copy_link();

  const std::vector<CardChoice>& cards() const { return cards_; }
  const CardChoice& card() const { return cards_[chosen_]; }
  int bet_index() const;
  const scratch::Amount& bet() const { return card().bets[bet_index()]; }
  /// Whether the card's config has been read, and is good.
  bool card_is_ready() const { return table_.has_value(); }
  const records::Purse& purse();
  bool can_afford() { return purse().balance >= bet(); }

  /// The ticket on the table, if any.
  const std::optional<PlayedCard>& played() const { return played_; }
  const records::Ticket& ticket() const { return ticket_; }
  const Foil& foil() const { return foil_; }
  bool scratching() const { return played_ && !foil_.all_revealed(); }
  Luck luck() const { return played_ && !scratching() ? luck_of(ticket_.reward, ticket_.terms.bet) : Luck::none; }
  /// When the last of its foil came off, on the host's clock.
  double revealed_at() const { return revealed_at_; }
  /// The ticket is from a card that has since been edited or deleted.
  bool ticket_is_dated() const;
  /// These two and the odds are those of the ticket on the table, so that they never contradict its prize.
  const scratch::PayTable* table() const { return played_ ? &played_->table : table_ ? &*table_ : nullptr; }
  Size size() const { return table() != nullptr ? table()->size : Size{3, 3}; }
  const CardLook& look() const { return played_ && played_->look ? *played_->look : card().look; }
  scratch::MissRule miss() const { return played_ ? ticket_.terms.miss : card().miss; }

  CardOdds odds{services.host};

 private:
  void list_cards();
  void choose(const std::string& card_id);
  void bring_back(const records::Ticket& ticket);
  void lay_down(records::Ticket ticket, PlayedCard played);
  void rustle();
  void settle();
  void keep_foil();
  void update_odds();

  std::vector<CardChoice> cards_;
  std::size_t chosen_ = 0;
  std::optional<scratch::PayTable> table_;
  std::optional<scratch::Design> design_;
  records::Purse purse_;
  std::uint64_t purse_revision_ = 0;
  records::Ticket ticket_;
  std::optional<PlayedCard> played_;
  Foil foil_;
  double next_rustle_ = 0;
  double revealed_at_ = 0;
  Job looks_job_{services.host};
  Job table_job_{services.host};
  Job card_job_{services.host};
};

}  // namespace uncover::app
