// The report's page. Whatever comes from the config or the caller goes through `escaped`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "scratch/pay/model.hpp"
#include "scratch/report/charts.hpp"
#include "scratch/report/wording.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

using Texts = std::vector<std::string>;

constexpr std::string_view report_style = R"(
body{font:14px/1.45 system-ui,sans-serif;color:#1b2130;background:#fff;max-width:820px;margin:0 auto;padding:24px 16px;
print-color-adjust:exact;-webkit-print-color-adjust:exact}
h1{font-size:28px;margin:0}h2{font-size:19px;margin:28px 0 8px;border-bottom:2px solid #1b2130}
h3{font-size:15px;margin:18px 0 6px}h2,h3{break-after:avoid}h1,td:first-child,bdi,p,li{overflow-wrap:anywhere}
.wide{overflow-x:auto}table{border-collapse:collapse;width:100%;margin:8px 0;font-variant-numeric:tabular-nums}
th,td{padding:3px 8px;border-bottom:1px solid #d9dde6;text-align:right;vertical-align:top}
th{font-size:12px;color:#555e72}tr,figure,li{break-inside:avoid}td:first-child{min-width:5em}
:is(th,td):first-child,.words :is(th,td){text-align:left}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(290px,1fr));gap:0 24px;align-items:start}
figure{margin:8px 0}figcaption,.note{font-size:12px;color:#555e72}
.warning{border-left:4px solid #b45309;background:#fdf3e3;padding:8px 12px}
.bar{display:inline-block;height:9px;margin-right:6px;background:#3558c8}.share{white-space:nowrap}
.area{margin:3px 4px 0 0;max-width:100%}.area rect{fill:#e3e7f0}.area path,.deep{fill:#3558c8}
.chart text{font-size:10px;fill:#555e72}.pale{fill:#a3b6ee}.faint{fill:#dfe6fa}.axis{stroke:#555e72}
polyline{fill:none;stroke:#1d3a96;stroke-width:2}
.prizes{columns:220px;gap:40px;column-rule:1px solid #aab1c0;
list-style:none;padding:0;margin:0;font-size:12px;font-variant-numeric:tabular-nums}
.prizes li{display:flex;justify-content:space-between;gap:8px;border-bottom:1px solid #e9ecf2}
@media print{body{padding:0;font-size:12px}.wide{overflow:visible}.prizes{columns:170px;font-size:10px}})";

std::string escaped(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (std::u32string_view(U"<>&\"'").contains(character)) {
      html += fmt::format("&#{};", static_cast<int>(character));
    } else {
      append_utf8(html, character < ' ' ? ' ' : character);
    }
  }
  return html;
}

/// Isolated, so that a name written from right to left does not reorder what stands beside it.
std::string name_html(std::string_view name) { return "<bdi>" + escaped(name) + "</bdi>"; }

std::string table_html(const Texts& heads, const std::vector<Texts>& rows, std::string_view style = "figures") {
  if (rows.empty()) return {};
  std::string body;
  for (const Texts& row : rows) body += fmt::format("<tr><td>{}</td></tr>\n", fmt::join(row, "</td><td>"));
  return fmt::format(
      R"(<div class="wide"><table class="{}"><thead><tr><th>{}</th></tr></thead><tbody>{}</tbody></table></div>)",
      style, fmt::join(heads, "</th><th>"), body);
}

std::string summary_html(const std::vector<BetOdds>& all) {
  std::vector<Texts> rows;
  for (const auto& [bet, odds, outlook] : all) {
    const auto about = [](bool is_exact) { return std::string(is_exact ? "" : "≈ "); };
    rows.push_back({grouped(bet), about(odds.rtp_basis == Basis::exact) + percent(odds.rtp),
                    fmt::format("{}{} ({})", about(odds.hit_rate_basis == Basis::exact), percent(odds.hit_rate),
                                one_in(odds.hit_rate)),
                    fmt::format("{}{:.2f} bets", about(odds.method == Method::exact), odds.std_dev),
                    odds.largest_exact ? grouped(*odds.largest_exact) : "at least " + grouped(odds.largest)});
  }
  return table_html({"Bet", "Return", "Hit rate", "Spread", "Top prize"}, rows);
}

std::string effect_html(const Symbol& bonus, MissRule miss) {
  if (bonus.impact == Impact::miss) return miss == MissRule::zero ? "The win is lost" : "No change";
  return (bonus.impact == Impact::extra ? "+" : "×") + grouped(bonus.value);
}

Texts rule_row(const PayTable& table, const Rule& rule) {
  std::string condition = condition_of(rule) + (rule.areas.empty() ? "" : "<br>");
  for (const Area& area : rule.areas) condition += area_picture(table.size, area);
  Texts symbols;
  symbols.reserve(rule.symbols ? rule.symbols->size() : 0);
  for (const int symbol : rule.symbols.value_or(std::vector<int>{}))
    symbols.push_back(name_html(table.symbols[symbol].name));
  Texts rewards;
  rewards.reserve(rule.rewards.size());
  for (const Reward& reward : rule.rewards)
    rewards.push_back(fmt::format("×{} ({})", grouped(reward.value), percent(reward.chance)));
  if (rewards.empty()) rewards.push_back("×" + grouped(rule.multiplier));
  return {name_html(rule.name), condition, rule.symbols ? fmt::format("{}", fmt::join(symbols, ", ")) : "All",
          fmt::format("{}", fmt::join(rewards, "<br>")), name_html(rule.group.value_or(""))};
}

std::string pay_table_html(const Model& model, MissRule miss) {
  const PayTable& table = model.table;
  std::vector<Texts> symbols;
  std::vector<Texts> bonuses;
  for (const Symbol& symbol : table.symbols) {
    (symbol.impact ? bonuses : symbols)
        .push_back({name_html(symbol.name), symbol.impact ? effect_html(symbol, miss) : "×" + grouped(symbol.value),
                    percent(symbol.chance)});
  }
  std::vector<Texts> counts;
  counts.reserve(table.bonus_counts.size());
  for (const BonusCount& count : table.bonus_counts)
    counts.push_back({std::to_string(count.count), percent(count.chance)});
  std::vector<Texts> rules;
  rules.reserve(table.rules.size());
  for (const Rule& rule : table.rules) rules.push_back(rule_row(table, rule));
  return fmt::format(
      R"(<h2>Pay table</h2><div class="pair">{}<div>{}{}</div></div>{}<p class="note">A symbol pays the bet × its )"
      "multiplier × that of each rule it meets, but of one group only the best. The card pays the sum. On a win, every "
      "bonus that multiplies acts, then every one that adds, then a miss. The prize is cut to a whole number.</p>",
      table_html({"Symbol", "Pays", model.is_uniform ? "Chance in a cell" : "Mean chance in a cell"}, symbols),
      table_html({"Bonus", "On a win", "Chance on a card"}, bonuses),
      table_html({"Bonus symbols on a card", "Chance"}, counts),
      table_html({"Rule", "When", "Symbols", "Multiplier", "Group"}, rules, "words"));
}

std::string shares_html(const PayTable& table, const Odds& odds) {
  const auto row = [](const std::string& name, const Share& share) -> Texts {
    constexpr double full_bar = 70;
    return {name_html(name), percent(share.hit_rate),
            fmt::format(R"(<span class="share"><span class="bar" style="width:{:.1f}px"></span>{}</span>)",
                        full_bar * share.of_return, percent(share.of_return))};
  };
  std::vector<Texts> symbols;
  std::vector<Texts> bonuses;
  std::vector<Texts> rules;
  for (std::size_t index = 0; const Symbol& symbol : table.symbols) {
    (symbol.impact ? bonuses : symbols).push_back(row(symbol.name, odds.symbols[index++]));
  }
  rules.reserve(table.rules.size());
  for (std::size_t index = 0; const Rule& rule : table.rules) rules.push_back(row(rule.name, odds.rules[index++]));
  const auto shares = [](const char* kind, const std::vector<Texts>& rows) {
    return table_html({kind, "Pays on", "Share of the pay"}, rows);
  };
  return fmt::format(R"(<h3>Shares</h3><div class="pair"><div>{}{}</div>{}</div>)", shares("Symbol", symbols),
                     shares("Bonus", bonuses), shares("Rule", rules));
}

std::string method_of(const Odds& odds) {
  if (odds.method == Method::exact) return "Every figure is exact: each card that can be drawn is counted.";
  std::string text =
      fmt::format("The prizes' odds and the spread are simulated, from {} cards. ", with_commas(odds.rounds));
  text += odds.hit_rate_basis == Basis::exact ? "The hit rate is exact. " : "So is the hit rate. ";
  constexpr std::array<std::string_view, 3> bases{
      "The return is exact.",
      "The return is from each symbol's exact mean, with what is cut or added to prizes simulated.",
      "The return is simulated too."};
  text += bases[static_cast<std::size_t>(odds.rtp_basis)];
  if (!odds.rtp_interval || odds.rtp_basis == Basis::exact) return text;
  return text + fmt::format(" With 95% confidence it is from {} to {}.", percent(odds.rtp_interval->low),
                            percent(odds.rtp_interval->high));
}

std::string bet_html(const PayTable& table, const BetOdds& at) {
  const auto& [bet, odds, outlook] = at;
  std::string html = fmt::format("<h2>At a bet of {}</h2><p>{}</p>", grouped(bet), method_of(odds));
  if (odds.doubt) html += fmt::format(R"(<p class="warning">{}</p>)", escaped(warning_of(table, odds)));
  const Band& last = outlook.bands.back();
  html += fmt::format(
      R"(<div class="pair"><figure>{}<figcaption>Prizes by size, in bets. Pale: percent of cards. Dark: percent of )"
      "all that is paid.</figcaption></figure><figure>{}<figcaption>After {} cards, 9 players in 10 have gained from "
      "{} "
      "to {} coins, and half of them from {} to {}. The mean is {}, and about {}% are "
      "ahead.</figcaption></figure></div>",
      prize_chart(odds, bet), outlook_chart(outlook), last.cards, rounded(last.worst), rounded(last.best),
      rounded(last.low), rounded(last.high), rounded(outlook.mean), rounded(100 * outlook.chance_ahead));
  html += shares_html(table, odds);
  html +=
      fmt::format(R"(<h3>Every prize{}{}</h3><ul class="prizes">)", odds.method == Method::exact ? "" : " that came up",
                  odds.distribution_rounded ? ", to three digits" : "");
  for (const Prize& prize : odds.distribution) {
    html += fmt::format("<li><b>{}</b> <span>{}</span></li>\n",
                        prize.reward == Amount{} ? "No win" : grouped(prize.reward), one_in(prize.chance));
  }
  return html + "</ul>";
}

constexpr std::string_view report_method =
    "<h2>Method</h2><p>The return is the mean prize as a part of the bet, the hit rate is the chance of any prize, and "
    "the spread is the prize's standard deviation. A figure marked ≈ rests on a simulation.</p><p>What a symbol wins "
    "depends only on the cells that it holds. On a small card, all the ways to divide the cells among the symbols are "
    "counted in whole numbers. On a larger one each symbol's mean is counted cell by cell, so no prize is missed "
    "however rare it is, and the rest is simulated from a fixed seed. The hundred cards are played 10,000 times from "
    "the prizes' odds.</p><p>A prize is split among its symbols by what each pays, so their shares add up to 100%. A "
    "bonus gets the whole prize of its cards, and a rule the part of each symbol that it applies to, so those may "
    "overlap.</p>";

}  // namespace

Result<std::string> report(const Config& config, const ReportOptions& options, const Progress& progress) {
  if (options.bets.empty()) return fail("A report needs at least one bet.");
  const auto all = odds_by_bet(config, options.bets, options.miss, progress);
  if (!all) return std::unexpected(all.error());
  const PayTable& table = config.pay_table();
  std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      R"(<meta name="viewport" content="width=device-width,initial-scale=1"><title>{0}</title><style>{1}</style></head>)"
      R"(<body><h1>{0}</h1><p class="note">The odds of a scratch card with {2} and {3}, from Uncover.</p>)",
      escaped(trim(options.title).empty() ? "Scratch card" : options.title), report_style,
      counted(table.size.height, "row"), counted(table.size.width, "column"));
  html += summary_html(*all) + pay_table_html(Model::of(config), options.miss);
  for (const BetOdds& at : *all) html += bet_html(table, at);
  return html.append(report_method).append("</body></html>\n");
}

}  // namespace uncover::scratch
