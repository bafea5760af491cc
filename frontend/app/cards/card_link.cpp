#include "app/cards/card_link.hpp"

#include <tuple>

#include "app/jobs/wire.hpp"
#include "formats/link.hpp"
#include "support/errors.hpp"
#include "uncover/formats.hpp"

namespace uncover::app {
namespace {

constexpr std::uint64_t card_link_version = 1;

// Each is named, so that a field that the engine gains does not change what a link means.
auto members(Size& it) { return std::tie(it.width, it.height); }
auto members(Cell& it) { return std::tie(it.row, it.column); }
auto members(scratch::Amount& it) { return std::tie(it.text); }
auto members(scratch::Reward& it) { return std::tie(it.value, it.weight); }
auto members(scratch::BonusCount& it) { return std::tie(it.count, it.weight); }
auto members(scratch::DesignedSymbol& it) { return std::tie(it.name, it.impact, it.value, it.weight, it.cell_weights); }
auto members(scratch::Rule& it) {
  return std::tie(it.name, it.kind, it.multiplier, it.group, it.count, it.areas, it.rewards, it.symbols, it.negate);
}
auto members(scratch::Design& it) { return std::tie(it.size, it.symbols, it.rules, it.bonus_counts, it.look); }
auto members(LinkedCard& it) { return std::tie(it.title, it.bets, it.miss, it.design); }

constexpr bool largest(bool /*kind*/) { return true; }
constexpr int largest(int /*kind*/) { return std::numeric_limits<int>::max(); }
constexpr auto largest(scratch::Impact /*kind*/) { return scratch::Impact::miss; }
constexpr auto largest(scratch::RuleKind /*kind*/) { return scratch::RuleKind::linear_symbols; }
constexpr auto largest(scratch::MissRule /*kind*/) { return scratch::MissRule::keep; }

template <typename T>
void put(ByteWriter& out, T& value) {
  if constexpr (std::same_as<T, std::string>) {
    out.text(value);
  } else if constexpr (std::is_scalar_v<T>) {
    out.number(static_cast<std::uint64_t>(value));
  } else if constexpr (wire::Optional<T>) {
    out.number(value ? 1 : 0);
    if (value) put(out, *value);
  } else if constexpr (wire::Sequence<T>) {
    out.number(value.size());
    for (auto& element : value) put(out, element);
  } else {
    std::apply([&](auto&... member) { (put(out, member), ...); }, members(value));
  }
}

template <typename T>
void take(ByteReader& in, T& value) {
  if constexpr (std::same_as<T, std::string>) {
    value = in.text();
  } else if constexpr (std::is_scalar_v<T>) {
    value = in.at_most(largest(value));
  } else if constexpr (wire::Optional<T>) {
    if (in.flag()) take(in, value.emplace());
  } else if constexpr (wire::Sequence<T>) {
    value.resize(in.at_most(in.remaining()));
    for (auto& element : value) take(in, element);
  } else {
    std::apply([&](auto&... member) { (take(in, member), ...); }, members(value));
  }
}

}  // namespace

std::string card_payload(LinkedCard card) {
  ByteWriter out;
  out.number(card_link_version);
  put(out, card);
  return formats::wrap_payload(out.view());
}

Result<LinkedCard> read_card_payload(std::string_view payload) {
  const auto bytes = payload.size() <= formats::max_link_length ? formats::unwrap_payload(payload) : std::nullopt;
  if (!bytes) return fail(ErrorCode::link_damaged);
  ByteReader in(*bytes);
  if (in.number() != card_link_version) return fail(ErrorCode::link_too_new);
  LinkedCard card;
  take(in, card);
  if (!in.finished()) return fail(ErrorCode::link_damaged);
  return card;
}

void copy_card_link(Services services, LinkedCard card) {
  const std::string fragment = Route{Page::scratch}.with(card_parameter, card_payload(std::move(card))).fragment();
  if (fragment.size() > formats::max_link_length)
    return services.notices.error({tr("This card is too large for a link. Send its config instead.")});
  const std::string site = services.host.site_address();
  services.host.copy_text(site.substr(0, site.find('#')) + fragment, [services](bool copied) {
    copied ? services.notices.show({tr("Link copied. Whoever opens it can play this card.")})
           : services.notices.error({tr("The link could not be put on the clipboard.")});
  });
}

std::optional<Route> card_link_in(std::string_view text) {
  const std::size_t start = text.find("#/scratch?");
  if (start == std::string_view::npos) return std::nullopt;
  const Route route = Route::parse(text.substr(start, text.find_first_of(" \t\r\n)]", start) - start));
  return route.query.contains(card_parameter) ? std::optional(route) : std::nullopt;
}

}  // namespace uncover::app
