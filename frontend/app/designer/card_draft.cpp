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
                .bets = bets_text(card.bets),
                .config = card.config,
                .miss = card.miss};
  // A shipped card's scene stands in the index, and a copy takes it along.
  if (const std::string look = write_look(card.look); !card.own && !look.empty() && !text.config.contains("\"look\""))
    text.config.insert(text.config.find('{') + 1, "\n  \"look\": " + look + ",");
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

}  // namespace uncover::app
