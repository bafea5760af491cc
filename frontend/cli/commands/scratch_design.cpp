#include "commands/scratch_design.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <ostream>

#include "io.hpp"
#include "scratch/report/wording.hpp"
#include "support/text.hpp"

namespace uncover::cli {
namespace {

using scratch::Dial;

/// "0.95" or "95%".
Result<double> read_share(const Arguments& arguments, std::string_view name) {
  const std::string written = arguments.text(name);
  const bool is_percent = written.ends_with('%');
  const auto number = scratch::parse_amount(written.substr(0, written.size() - (is_percent ? 1 : 0)));
  if (!number) return fail(fmt::format("{} takes a number such as 0.95 or 95%, not {}.", name, in_quotes(written)));
  return to_double(*number * scratch::Amount{is_percent ? "0.01" : "1"});
}

/// "weights" or "weight:NAME", and likewise for the others.
Result<scratch::Lock> read_lock(const scratch::PayTable& table, std::string_view text) {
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
    return fail(fmt::format("--lock names {}, which is not one of the config's {}.", in_quotes(name),
                            is_rule ? "rules" : "symbols"));
  }
  return fail(fmt::format("--lock takes value:NAME, weight:NAME, rule:NAME, values, weights, rules or count, not {}.",
                          in_quotes(text)));
}

Result<scratch::Target> read_target(const scratch::PayTable& table, const scratch::Terms& terms,
                                    const Arguments& arguments) {
  const auto rtp = read_share(arguments, "--rtp");
  if (!rtp) return std::unexpected(rtp.error());
  scratch::Target target{.terms = terms, .rtp = *rtp};
  if (arguments.has("--hit-rate")) {
    const auto hit_rate = read_share(arguments, "--hit-rate");
    if (!hit_rate) return std::unexpected(hit_rate.error());
    target.hit_rate = *hit_rate;
  }
  if (arguments.has("--seed")) {
    const auto seed = arguments.seed();
    if (!seed) return std::unexpected(seed.error());
    target.seed = *seed;
  }
  for (const std::string& text : arguments.all("--lock")) {
    const auto lock = read_lock(table, text);
    if (!lock) return std::unexpected(lock.error());
    target.locks.push_back(*lock);
  }
  return target;
}

}  // namespace

Outcome print_tuned(const scratch::Config& config, const scratch::Terms& terms, const Arguments& arguments,
                    Console& console) {
  const scratch::PayTable& table = config.pay_table();
  const auto target = read_target(table, terms, arguments);
  if (!target) return std::unexpected(target.error());
  const auto tuned = scratch::tune(config, *target, ProgressLine(console).reporter());
  if (!tuned) return std::unexpected(tuned.error());
  if (!tuned->obstacles.empty()) {
    std::vector<std::string> sentences;
    for (const scratch::Obstacle& obstacle : tuned->obstacles) sentences.push_back(describe(table, obstacle));
    return fail(fmt::format("{}", fmt::join(sentences, " ")));
  }
  for (const scratch::Change& change : tuned->changes) console.err << describe(table, change) << '\n';
  console.err << fmt::format("The return: {} -> {}\nThe hit rate: {} -> {}\n{}", scratch::percent(tuned->before.rtp),
                             scratch::percent(tuned->after.rtp), scratch::percent(tuned->before.hit_rate),
                             scratch::percent(tuned->after.hit_rate),
                             tuned->after.exact ? "" : "These figures rest in part on a simulation.\n");
  console.out << tuned->config;
  return {};
}

Outcome print_report(const scratch::Config& config, scratch::MissRule miss, const Arguments& arguments,
                     Console& console) {
  const std::string path = arguments.text("--config");
  scratch::ReportOptions options{
      .title = arguments.text("--title", path == "-" ? "" : std::filesystem::path(path).stem().string()), .miss = miss};
  for (const std::string& bet : arguments.all("--betting-amount")) options.bets.push_back({bet});
  const auto page = scratch::report(config, options, ProgressLine(console).reporter());
  if (!page) return std::unexpected(page.error());
  console.out << *page;
  return {};
}

}  // namespace uncover::cli
