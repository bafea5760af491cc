#include "app/scratch/card_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/shelf.hpp"
#include "library/validation.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

/// In rising order.
Result<std::vector<scratch::Amount>> parse_bets(std::string_view typed) {
  constexpr std::size_t most_bets = 6;
  constexpr std::string_view separators = " ,;";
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

}  // namespace

void CardEditor::enter(const std::string& card_id) {
  if (config.empty() || (!card_id.empty() && card_id != source_)) {
    const std::vector<CardChoice> cards = all_cards(services_.library());
    const auto found = std::ranges::find(cards, card_id, &CardChoice::id);
    const CardChoice& card = found != cards.end() ? *found : cards.front();
    source_ = card_id;
    id_ = card.own ? library::parse_id(card.id).value_or(0) : 0;
    title = card.own ? card.title : "My " + card.title;
    config = card.config;
    miss = card.miss;
    bets.clear();
    for (const scratch::Amount& bet : card.bets) bets += (bets.empty() ? "" : " ") + bet.text;
    checked.reset();
  }
  check();
}

void CardEditor::leave() {
  timer_.stop();
  job_.cancel();
  odds.cancel();
}

bool CardEditor::wants(std::string_view bytes) const {
  const Page page = services_.router.route().page;
  if (page == Page::scratch || page == Page::card_editor) return true;
  constexpr std::size_t sample = 65'536;
  const std::string text = decode_text(bytes.substr(0, sample)).value_or("");
  return text.contains("\"symbols\"") || text.contains("\"win_combinations\"");
}

void CardEditor::open_file(const std::string& name, std::string_view bytes) {
  if (bytes.size() > scratch::max_config_bytes) {
    return services_.notices.error(
        {fmt::format("This config has {} bytes; the limit is {}.", with_commas(std::ssize(bytes)),
                     with_commas(scratch::max_config_bytes))});
  }
  Result<std::string> text = decode_text(bytes);
  if (!text) return services_.notices.error(text.error());
  if (trim(*text).empty()) return services_.notices.error({"This config is empty."});
  id_ = 0;
  source_.clear();
  title = library::usable_name(name.substr(0, name.rfind('.')), "My card");
  config = std::move(*text);
  bets = "10 50 100";
  checked.reset();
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
  const auto name = library::check_name(title);
  title_error = name ? "" : trim(title).empty() ? "Give the card a title." : name.error().message;
  const auto amounts = parse_bets(bets);
  bets_error = amounts ? "" : amounts.error().message;
  job_.start(ConfigRequest{config}, [this, amounts, then = std::move(then)](Result<CheckedConfig> answer) {
    if (!answer) return services_.notices.error(answer.error());
    checked = std::move(*answer);
    if (checked->table && amounts) odds.request(config, {amounts->front(), miss});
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
    store.put({Kind::card, id_}, library::encode(library::CardData{std::string(trim(title)), keep_config(store, config),
                                                                   *parse_bets(bets), miss}));
    config.clear();
    services_.notices.dismiss();
    services_.router.go(Route::to(Page::scratch, id_));
  });
}

void CardEditor::remove() {
  delete_with_undo(services_, {Kind::card, std::exchange(id_, 0)}, in_quotes(title));
  config.clear();
  services_.router.redirect({Page::scratch});
}

}  // namespace uncover::app
