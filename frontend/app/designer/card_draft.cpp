#include "app/designer/card_draft.hpp"

#include <algorithm>

#include "app/text/validation.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

void write(ByteWriter& out, const CardText& card) {
  for (const std::string* text : {&card.title, &card.bets, &card.config}) out.text(*text);
  out.number(std::to_underlying(card.miss));
}

CardText read(ByteReader& in) { return {in.text(), in.text(), in.text(), static_cast<scratch::MissRule>(in.flag())}; }

}  // namespace

CardDraft CardDraft::of(const CardChoice& card) {
  CardText text{.title = card.own ? card.title : tr("My {title}", {{"title", card.title}}),
                .config = card.config,
                .miss = card.miss};
  for (const scratch::Amount& bet : card.bets) text.bets += (text.bets.empty() ? "" : " ") + bet.text;
  return {text, text, card.id, card.own ? records::parse_id(card.id).value_or(0) : 0};
}

CardDraft DraftKeeper::current(Services services) const {
  if (own_.has_changes()) return own_;
  const std::string stored = services.settings.text(setting::card_draft);
  ByteReader in(bytes_of(stored));
  const CardDraft draft{read(in), read(in), in.text(), in.number()};
  return in.finished() ? draft : CardDraft{};
}

void DraftKeeper::keep(Services services, const CardDraft& draft) {
  own_ = draft;
  ByteWriter out;
  write(out, draft.text);
  write(out, draft.original);
  out.text(draft.source);
  out.number(draft.id);
  services.settings.set_text(setting::card_draft, draft.has_changes() ? text_of(out.view()) : "");
}

void DraftKeeper::replace(Services services, const CardDraft& fresh) {
  if (const CardDraft old = current(services); old.has_changes()) {
    const auto undo = [this, services, old] {
      services.router.go({Page::card_editor});
      replace(services, old);
    };
    services.notices.show(
        {.text = tr("Your earlier draft was set aside."), .action_label = tr("Undo"), .action = undo});
  }
  keep(services, fresh);
}

bool is_config(std::string_view bytes, Page page) {
  constexpr std::size_t sample = 65'536;
  const std::string text = decode_text(bytes.substr(0, sample)).value_or("");
  if (text.contains("\"symbols\"") || text.contains("\"win_combinations\"")) return true;
  // Where a config is expected, broken JSON is better explained as one.
  const bool is_json = trim(text).starts_with('{') || trim(text).starts_with('/');
  return (page == Page::scratch || page == Page::card_editor) && is_json && !text.contains("\"cells\"");
}

void open_config(Services services, DraftKeeper& drafts, const std::string& file_name, std::string_view bytes) {
  if (bytes.size() > scratch::max_config_bytes) {
    return services.notices.error({tr("This config has {size} bytes; the limit is {limit}.",
                                      {{"size", std::ssize(bytes)}, {"limit", scratch::max_config_bytes}})});
  }
  Result<std::string> config = decode_text(bytes);
  if (!config) return services.notices.error(config.error());
  const std::string title = usable_name(file_name.substr(0, file_name.rfind('.')), tr("My card"));
  services.router.go({Page::card_editor});
  drafts.replace(services, {{title, "10 50 100", std::move(*config), drafts.current(services).text.miss}});
}

Result<std::vector<scratch::Amount>> parse_bets(std::string_view typed) {
  constexpr std::size_t most_bets = 6;
  constexpr std::string_view separators = " ,;";
  for (std::size_t at = 1; at + 1 < typed.size(); ++at) {
    if (typed[at] == ',' && is_digit(typed[at - 1]) && is_digit(typed[at + 1])) {
      return fail(tr("{typed} could mean one bet or two. Put a space between bets, and no comma within one.",
                     {{"typed", in_quotes(typed)}}));
    }
  }
  std::vector<scratch::Amount> bets;
  for (std::size_t from = typed.find_first_not_of(separators); from != std::string_view::npos;) {
    const std::size_t end = typed.find_first_of(separators, from);
    auto bet = scratch::parse_bet(typed.substr(from, end - from));
    if (!bet) return std::unexpected(bet.error());
    if (std::ranges::find(bets, *bet) == bets.end()) bets.insert(std::ranges::upper_bound(bets, *bet), std::move(*bet));
    if (bets.size() > most_bets)
      return fail(tr_n("A card allows at most {count} bet.", "A card allows at most {count} bets.", most_bets));
    from = typed.find_first_not_of(separators, end);
  }
  if (bets.empty()) return fail(tr("List at least one bet, such as 10 20 50."));
  return bets;
}

}  // namespace uncover::app
