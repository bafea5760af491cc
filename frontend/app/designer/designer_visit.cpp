#include "app/designer/designer_visit.hpp"

#include <algorithm>

#include "app/shelf/deletion.hpp"
#include "app/text/validation.hpp"
#include "support/text.hpp"

namespace uncover::app {

DesignerVisit::DesignerVisit(Services shared, DraftKeeper& drafts, const std::string& card_id)
    : Visit(shared), draft(drafts.current(shared)), drafts_(drafts) {
  const bool resumes = draft.has_changes() && (card_id.empty() || card_id == draft.source);
  const std::vector<CardChoice> cards = all_cards(services.library());
  const auto found = std::ranges::find(cards, resumes ? draft.source : card_id, &CardChoice::id);
  const CardDraft fresh = CardDraft::of(found != cards.end() ? *found : cards.front());
  if (!resumes) {
    drafts_.replace(services, draft = fresh);
  } else if (draft.id != 0 && fresh.original != draft.original) {
    draft.id = 0;
    services.notices.show({tr("This card was changed in another tab, so your draft will be kept as a new card.")});
  }
  check();
}

void DesignerVisit::discard_changes() {
  draft.text = draft.original;
  drafts_.replace(services, draft);
  check();
}

void DesignerVisit::edited() {
  constexpr double typing_pause_ms = 200;
  drafts_.keep(services, draft);
  job_.cancel();
  odds.clear();
  timer_.start(typing_pause_ms, [this] { check(); });
}

void DesignerVisit::check(std::function<void()> then) {
  timer_.stop();
  odds.clear();
  title_error = fault_in(check_name(draft.text.title, tr("Give the card a title.")));
  const auto bets = parse_bets(draft.text.bets);
  bets_error = fault_in(bets);
  job_.start(ConfigRequest{draft.text.config}, [this, bets, then = std::move(then)](Result<CheckedConfig> answer) {
    if (!answer) return services.notices.error(answer.error());
    checked = std::move(*answer);
    if (checked->table && bets) odds.request(draft.text.config, {bets->front(), draft.text.miss});
    if (then) then();
  });
}

void DesignerVisit::keep() {
  check([this] {
    if (!checked->table || !title_error.empty() || !bets_error.empty())
      return services.notices.error({tr("The card was not kept. Mend its errors first.")});
    Store& store = services.store;
    const CardText& text = draft.text;
    if (draft.id == 0) draft.id = store.new_id();
    store.put({Kind::card, draft.id},
              records::encode(records::CardData{*check_name(text.title), keep_config(store, text.config),
                                                *parse_bets(text.bets), text.miss}));
    drafts_.keep(services, {});
    services.notices.dismiss();
    services.router.go(Route::to(Page::scratch, draft.id));
  });
}

void DesignerVisit::remove() {
  delete_with_undo(services, {Kind::card, draft.id}, tr("Deleted {name}.", {{"name", in_quotes(draft.text.title)}}));
  drafts_.keep(services, {});
  services.router.redirect({Page::scratch});
}

}  // namespace uncover::app
