#include "app/scratch/linked_card_visit.hpp"

#include "app/cards/card_link.hpp"
#include "app/cards/cards.hpp"
#include "app/jobs/scratch_requests.hpp"
#include "app/text/validation.hpp"

namespace uncover::app {
namespace {

Id shelve(Store& store, const records::CardData& card) {
  const Bytes payload = records::encode(card);
  for (const records::Record* record : store.library().all(Kind::card)) {
    if (record->payload == payload) return record->key.id;
  }
  const Id id = store.new_id();
  store.put({Kind::card, id}, payload);
  return id;
}

}  // namespace

LinkedCardVisit::LinkedCardVisit(Services shared, std::string_view payload) : Visit(shared) {
  const auto give_up = [this](const Error& error) { refuse({tr("This card cannot be opened"), worded(error)}); };
  const Result<LinkedCard> card = read_card_payload(payload);
  const auto bets = card.and_then([](const LinkedCard& read) { return parse_bets(bets_text(read.bets)); });
  if (!bets) {
    give_up(bets.error());
    return;
  }
  const std::string config = scratch::write_config(card->design);
  job_.start(ConfigRequest{config}, [=, this](Result<CheckedConfig> checked) {
    if (!checked) return give_up(checked.error());
    if (!checked->table) return give_up({checked->errors.front().text});
    const records::CardData data{usable_name(card->title, tr("Shared card")), keep_config(services.store, config),
                                 *bets, card->miss};
    services.router.redirect(Route::to(Page::scratch, shelve(services.store, data)));
  });
}

}  // namespace uncover::app
