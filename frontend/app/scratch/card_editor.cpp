#include "app/scratch/card_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/shelf.hpp"
#include "records/validation.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

/// In rising order.
Result<std::vector<scratch::Amount>> parse_bets(std::string_view typed) {
  constexpr std::size_t most_bets = 6;
  constexpr std::string_view separators = " ,;";
  for (std::size_t at = 1; at + 1 < typed.size(); ++at) {
    if (typed[at] == ',' && is_digit(typed[at - 1]) && is_digit(typed[at + 1])) {
      return fail(fmt::format("{} could mean one bet or two. Put a space between bets, and no comma within one.",
                              in_quotes(typed)));
    }
  }
  std::vector<scratch::Amount> bets;
  for (std::size_t from = typed.find_first_not_of(separators); from != std::string_view::npos;) {
    const std::size_t end = typed.find_first_of(separators, from);
    auto bet = scratch::parse_bet(typed.substr(from, end - from));
    if (!bet) return std::unexpected(bet.error());
    if (std::ranges::find(bets, *bet) == bets.end()) bets.insert(std::ranges::upper_bound(bets, *bet), std::move(*bet));
    if (bets.size() > most_bets) return fail(fmt::format("A card allows at most {} bets.", most_bets));
    from = typed.find_first_not_of(separators, end);
  }
  if (bets.empty()) return fail("List at least one bet, such as 10 20 50.");
  return bets;
}

CardDraft draft_of(const CardChoice& card) {
  CardDraft draft{.title = card.own ? card.title : "My " + card.title, .config = card.config, .miss = card.miss};
  for (const scratch::Amount& bet : card.bets) draft.bets += (draft.bets.empty() ? "" : " ") + bet.text;
  return draft;
}

}  // namespace

void CardEditor::enter(const std::string& card_id) {
  const bool resumes = has_changes() && (card_id.empty() || card_id == source_);
  const std::vector<CardChoice> cards = all_cards(services_.library());
  const auto found = std::ranges::find(cards, resumes ? source_ : card_id, &CardChoice::id);
  const CardChoice& card = found != cards.end() ? *found : cards.front();
  if (!resumes) {
    start_from(draft_of(card), card.id, card.own ? records::parse_id(card.id).value_or(0) : 0);
  } else if (id_ != 0 && draft_of(card) != original_) {
    id_ = 0;
    services_.notices.show({"This card was changed in another tab, so your draft will be kept as a new card."});
  }
  check();
}

void CardEditor::start_from(CardDraft fresh, std::string source, Id id) {
  if (has_changes()) {
    const auto undo = [this, old = draft, original = original_, old_source = source_, old_id = id_] {
      start_from(old, old_source, old_id);
      original_ = original;
      services_.router.go({Page::card_editor});
    };
    services_.notices.show({.text = "Your earlier draft was set aside.", .action_label = "Undo", .action = undo});
  }
  draft = original_ = std::move(fresh);
  source_ = std::move(source);
  id_ = id;
  checked.reset();
}

void CardEditor::discard_changes() {
  start_from(original_, source_, id_);
  check();
}

void CardEditor::leave() {
  timer_.stop();
  job_.cancel();
  odds.cancel();
}

bool CardEditor::wants(std::string_view bytes) const {
  constexpr std::size_t sample = 65'536;
  const std::string text = decode_text(bytes.substr(0, sample)).value_or("");
  if (text.contains("\"symbols\"") || text.contains("\"win_combinations\"")) return true;
  // Where a config is expected, broken JSON is better explained as one.
  const Page page = services_.router.route().page;
  const bool is_json = trim(text).starts_with('{') || trim(text).starts_with('/');
  return (page == Page::scratch || page == Page::card_editor) && is_json && !text.contains("\"cells\"");
}

void CardEditor::open_file(const std::string& name, std::string_view bytes) {
  if (bytes.size() > scratch::max_config_bytes) {
    return services_.notices.error(
        {fmt::format("This config has {} bytes; the limit is {}.", with_commas(std::ssize(bytes)),
                     with_commas(scratch::max_config_bytes))});
  }
  Result<std::string> text = decode_text(bytes);
  if (!text) return services_.notices.error(text.error());
  const std::string title = records::usable_name(name.substr(0, name.rfind('.')), "My card");
  start_from({title, "10 50 100", std::move(*text), draft.miss}, {}, 0);
  // All of it is unsaved.
  original_ = {};
  services_.router.go({Page::card_editor});
}

void CardEditor::edited() {
  constexpr double typing_pause_ms = 200;
  job_.cancel();
  odds.clear();
  timer_.start(typing_pause_ms, [this] { check(); });
}

void CardEditor::check(std::function<void()> then) {
  timer_.stop();
  odds.clear();
  const auto name = records::check_name(draft.title);
  title_error = name ? "" : trim(draft.title).empty() ? "Give the card a title." : name.error().message;
  const auto amounts = parse_bets(draft.bets);
  bets_error = amounts ? "" : amounts.error().message;
  job_.start(ConfigRequest{draft.config}, [this, amounts, then = std::move(then)](Result<CheckedConfig> answer) {
    if (!answer) return services_.notices.error(answer.error());
    checked = std::move(*answer);
    if (checked->table && amounts) odds.request(draft.config, {amounts->front(), draft.miss});
    if (then) then();
  });
}

void CardEditor::keep() {
  check([this] {
    if (!checked->table || !title_error.empty() || !bets_error.empty()) {
      return services_.notices.error({"The card was not kept. Mend its errors first."});
    }
    Store& store = services_.store;
    if (id_ == 0) id_ = store.new_id();
    store.put({Kind::card, id_},
              records::encode(records::CardData{std::string(trim(draft.title)), keep_config(store, draft.config),
                                                *parse_bets(draft.bets), draft.miss}));
    draft = original_ = {};
    services_.notices.dismiss();
    services_.router.go(Route::to(Page::scratch, id_));
  });
}

void CardEditor::remove() {
  delete_with_undo(services_, {Kind::card, std::exchange(id_, 0)}, in_quotes(draft.title));
  draft = original_ = {};
  services_.router.redirect({Page::scratch});
}

}  // namespace uncover::app
