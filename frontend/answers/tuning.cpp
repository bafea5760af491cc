#include "answers/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "scratch/report/wording.hpp"
#include "support/text.hpp"

namespace uncover::answers {

Result<double> parse_share(std::string_view what, std::string_view written) {
  const bool is_percent = written.ends_with('%');
  const auto number = scratch::parse_amount(written.substr(0, written.size() - (is_percent ? 1 : 0)));
  if (!number) return fail(fmt::format("{} takes a number such as 0.95 or 95%, not {}.", what, in_quotes(written)));
  return to_double(*number * scratch::Amount{is_percent ? "0.01" : "1"});
}

Result<scratch::Lock> parse_lock(std::string_view what, const scratch::PayTable& table, std::string_view text) {
  using scratch::Dial;
  if (text == "count") return scratch::Lock{Dial::bonus_counts};
  constexpr std::array<std::pair<std::string_view, Dial>, 3> dials{
      {{"value", Dial::symbol_value}, {"weight", Dial::symbol_weight}, {"rule", Dial::rule_multiplier}}};
  for (const auto& [word, dial] : dials) {
    if (text == fmt::format("{}s", word)) return scratch::Lock{dial};
    if (!text.starts_with(fmt::format("{}:", word))) continue;
    const std::string_view name = text.substr(word.size() + 1);
    const bool is_rule = dial == Dial::rule_multiplier;
    const auto index = is_rule ? std::ranges::find(table.rules, name, &scratch::Rule::name) - table.rules.begin()
                               : std::ranges::find(table.symbols, name, &scratch::Symbol::name) - table.symbols.begin();
    if (index < (is_rule ? std::ssize(table.rules) : std::ssize(table.symbols))) return scratch::Lock{dial, index};
    return fail(fmt::format("{} names {}, which is not one of the config's {}.", what, in_quotes(name),
                            is_rule ? "rules" : "symbols"));
  }
  return fail(fmt::format("{} takes value:NAME, weight:NAME, rule:NAME, values, weights, rules or count, not {}.", what,
                          in_quotes(text)));
}

Result<scratch::Tuned> tune_to(const scratch::Config& config, const scratch::Target& target, const Progress& progress) {
  auto tuned = scratch::tune(config, target, progress);
  if (!tuned || tuned->obstacles.empty()) return tuned;
  std::vector<std::string> sentences;
  for (const scratch::Obstacle& obstacle : tuned->obstacles)
    sentences.push_back(describe(config.pay_table(), obstacle));
  return fail(fmt::format("{}", fmt::join(sentences, " ")));
}

}  // namespace uncover::answers
