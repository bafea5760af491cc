#include "app/cards/cards.hpp"

#include <algorithm>

#include "app/jobs/scratch_requests.hpp"
#include "app/text/typed_numbers.hpp"
#include "support/text.hpp"

namespace uncover::app {

std::vector<CardChoice> all_cards(const records::Library& library) {
  std::vector<CardChoice> cards = shipped_cards();
  for (CardChoice& card : cards) {
    card.title = tr(card.title.c_str());
    card.description = tr(card.description.c_str());
  }
  for (const records::Record* record : library.all(Kind::card)) {
    auto card = records::decode_card(record->payload);
    if (!card) continue;
    cards.push_back({records::to_hex(record->key.id),
                     card->title,
                     tr("Your own card."),
                     stored_config(library, card->config),
                     card->bets,
                     card->miss,
                     {},
                     true});
  }
  return cards;
}

Id keep_config(Store& store, std::string_view text) {
  const records::Key key{Kind::config, records::content_id(bytes_of(text))};
  if (store.library().find(key) == nullptr) store.put(key, bytes_of(text));
  return key.id;
}

std::string stored_config(const records::Library& library, Id id) {
  const records::Record* record = library.find({Kind::config, id});
  return record != nullptr ? std::string(text_of(record->payload)) : std::string();
}

std::string amount_text(const scratch::Amount& amount) {
  constexpr std::size_t most_digits = 40;
  std::string text = amount.text;
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::size_t whole = std::min(text.find('.'), text.size());
  if (whole > most_digits)
    return tr_n("{start}… ({count} digit)", "{start}… ({count} digits)", static_cast<std::int64_t>(whole - sign),
                {{"start", text.substr(0, 12)}});
  if (text.size() > most_digits + 2) text.replace(most_digits + 2, std::string::npos, "…");
  for (std::size_t end = whole; end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
  return language().figure(text);
}

std::string rule_text(const scratch::Rule& rule) {
  std::string text = rule.name;
  std::ranges::replace(text, '_', ' ');
  return language().name_in("rule", text);
}

std::string symbol_text(std::string_view name) { return language().name_in("symbol", name); }

void CardOdds::request(const std::string& config, const scratch::Terms& terms) {
  const bool same = config == config_ && terms.bet.text == terms_.bet.text && terms.miss == terms_.miss;
  if (same && (answer_ || working())) return;
  config_ = config;
  terms_ = terms;
  answer_.reset();
  job_.start(CardOddsRequest{config, terms}, [this](Result<scratch::Odds> odds) { answer_ = std::move(odds); });
}

void CardOdds::clear() {
  job_.cancel();
  answer_.reset();
}

std::string bonus_count_weight_text(int count) {
  return tr_n("Weight of {count} bonus", "Weight of {count} bonuses", count);
}

std::string bets_text(const std::vector<scratch::Amount>& bets) {
  std::string text;
  for (const scratch::Amount& bet : bets) text += (text.empty() ? "" : " ") + language().figure(bet.text);
  return text;
}

Result<std::vector<scratch::Amount>> parse_bets(std::string_view typed) {
  constexpr std::size_t most_bets = 6;
  constexpr std::string_view separators = " ;";
  std::string text = narrowed(typed);
  for (std::size_t at = text.find(','); at != std::string::npos; at = text.find(',', at + 1)) {
    if (at == 0 || !is_digit(text[at - 1]) || !is_digit(text[at + 1])) {
      text[at] = ' ';
    } else if (language().decimal_sign() != ",") {
      return fail(tr("{typed} could mean one bet or two. Put a space between bets, and no comma within one.",
                     {{"typed", in_quotes(typed)}}));
    }
  }
  std::vector<scratch::Amount> bets;
  for (std::size_t from = text.find_first_not_of(separators); from != std::string::npos;) {
    const std::size_t end = text.find_first_of(separators, from);
    const std::string one = text.substr(from, end - from);
    auto bet = scratch::parse_bet(plain_decimal(one));
    if (!bet) {
      bet.error().text = one;
      return std::unexpected(bet.error());
    }
    if (std::ranges::find(bets, *bet) == bets.end()) bets.insert(std::ranges::upper_bound(bets, *bet), std::move(*bet));
    if (bets.size() > most_bets)
      return fail(tr_n("A card allows at most {count} bet.", "A card allows at most {count} bets.", most_bets));
    from = text.find_first_not_of(separators, end);
  }
  if (bets.empty()) return fail(tr("List at least one bet, such as 10 20 50."));
  return bets;
}

}  // namespace uncover::app
