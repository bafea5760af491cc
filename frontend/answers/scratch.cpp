#include "answers/scratch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

#include "scratch/config/json.hpp"
#include "scratch/report/wording.hpp"

namespace uncover::answers {
namespace {

using scratch::json_string;
using Items = std::vector<std::string>;

template <typename Value>
std::string member(std::string_view key, const Value& value) {
  return fmt::format("{}: {}", json_string(key), value);
}

std::string one_line(const Items& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

/// One item a line between `brackets`, which stand `depth` levels deep.
std::string block(std::string_view brackets, const Items& items, std::size_t depth) {
  if (items.empty()) return std::string(brackets);
  const std::string margin(2 * depth, ' ');
  return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets[0], margin, fmt::join(items, ",\n  " + margin), brackets[1]);
}

std::string document(const Items& members) { return block("{}", members, 0) + '\n'; }

std::string amount_json(const scratch::Amount& amount, Amounts amounts) {
  return amounts == Amounts::strings ? json_string(amount.text) : amount.text;
}

std::string interval_json(const std::optional<scratch::Interval>& interval) {
  return interval ? fmt::format("[{}, {}]", interval->low, interval->high) : "null";
}

std::string share_member(std::string_view name, scratch::Share share) {
  return member(name, fmt::format(R"({{"hit_rate": {}, "share": {}}})", share.hit_rate, share.of_return));
}

void add_shares(Items& members, const scratch::PayTable& table, const scratch::Odds& odds) {
  Items symbols;
  Items rules;
  Items bonuses;
  for (std::size_t index = 0; index < table.symbols.size(); ++index) {
    const scratch::Symbol& symbol = table.symbols[index];
    (symbol.impact ? bonuses : symbols).push_back(share_member(symbol.name, odds.symbols[index]));
  }
  for (std::size_t index = 0; index < table.rules.size(); ++index) {
    rules.push_back(share_member(table.rules[index].name, odds.rules[index]));
  }
  members.push_back(member("symbols", block("{}", symbols, 1)));
  members.push_back(member("rules", block("{}", rules, 1)));
  members.push_back(member("bonuses", block("{}", bonuses, 1)));
}

}  // namespace

std::string card_json(const scratch::PayTable& table, const scratch::Card& card, const scratch::Evaluation& evaluation,
                      Amounts amounts) {
  Items rows;
  Items row;
  for (const int symbol : card.symbols) {
    row.push_back(json_string(table.symbols[symbol].name));
    if (std::ssize(row) == table.size.width) rows.push_back(one_line(std::exchange(row, {})));
  }
  Items members{member("matrix", block("[]", rows, 1))};
  Items drawn;
  for (int rule = 0; rule < std::ssize(table.rules); ++rule) {
    if (table.rules[rule].rewards.empty()) continue;
    drawn.push_back(member(table.rules[rule].name, amount_json(multiplier_on(table, card, rule), amounts)));
  }
  if (!drawn.empty()) members.push_back(member("drawn_rewards", block("{}", drawn, 1)));
  members.push_back(member("reward", amount_json(evaluation.reward, amounts)));
  if (evaluation.wins.empty()) return document(members);

  Items wins;
  for (const scratch::Win& win : evaluation.wins) {
    Items rules;
    for (const scratch::AppliedRule& applied : win.rules) rules.push_back(json_string(table.rules[applied.rule].name));
    wins.push_back(member(table.symbols[win.symbol].name, one_line(rules)));
  }
  members.push_back(member("applied_winning_combinations", block("{}", wins, 1)));
  members.push_back(member("applied_bonus_symbol",
                           evaluation.bonus ? json_string(table.symbols[evaluation.bonus->symbol].name) : "null"));
  Items bonuses;
  for (const auto& bonus : evaluation.bonuses) bonuses.push_back(json_string(table.symbols[bonus.symbol].name));
  if (!table.bonus_counts.empty()) members.push_back(member("applied_bonus_symbols", one_line(bonuses)));
  return document(members);
}

std::string odds_json(const scratch::PayTable& table, const scratch::Odds& odds, Amounts amounts) {
  const bool exact = odds.method == scratch::Method::exact;
  Items members{member("method", json_string(exact ? "exact" : "simulation"))};
  if (!exact) members.push_back(member("rounds", odds.rounds));
  members.push_back(member("rtp", odds.rtp));
  if (!exact) members.push_back(member("rtp_interval", interval_json(odds.rtp_interval)));
  if (odds.doubt) members.push_back(member("warning", json_string(warning_of(table, odds))));
  if (odds.rtp_exact) members.push_back(member("rtp_exact", json_string(odds.rtp_exact->fraction)));
  members.push_back(member("hit_rate", odds.hit_rate));
  members.push_back(member("std_dev", odds.std_dev));
  members.push_back(member(exact ? "max_win" : "largest_seen", amount_json(odds.largest, amounts)));
  if (!exact && odds.largest_exact)
    members.push_back(member("max_win_exact", amount_json(*odds.largest_exact, amounts)));
  add_shares(members, table, odds);

  Items prizes;
  for (const scratch::Prize& prize : odds.distribution) {
    prizes.push_back(
        fmt::format(R"({{"reward": {}, "probability": {}}})", amount_json(prize.reward, amounts), prize.chance));
  }
  if (odds.distribution_rounded) members.push_back(member("distribution_rounded", true));
  members.push_back(member("distribution", block("[]", prizes, 1)));
  return document(members);
}

std::string simulation_json(const scratch::PayTable& table, const scratch::Odds& odds, std::uint64_t seed,
                            Amounts amounts) {
  Items members{member("rounds", odds.rounds),
                member("seed", amount_json({std::to_string(seed)}, amounts)),
                member("rtp", odds.rtp),
                member("rtp_interval", interval_json(odds.rtp_interval)),
                member("hit_rate", odds.hit_rate),
                member("std_dev", odds.std_dev),
                member("largest_seen", amount_json(odds.largest, amounts))};
  if (odds.doubt) members.push_back(member("warning", json_string(warning_of(table, odds))));
  return document(members);
}

}  // namespace uncover::answers
