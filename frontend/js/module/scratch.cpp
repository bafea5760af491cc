// The scratch card. The input is its config.
#include "answers/scratch.hpp"

#include <fmt/format.h>

#include "answers/tuning.hpp"
#include "calls.hpp"
#include "scratch/config/json.hpp"
#include "scratch/report/wording.hpp"

namespace uncover::js {
namespace {

using scratch::json_string;

/// The last config is kept, as reading it takes longer than playing a card.
const scratch::Config& config_of(const Request& request) {
  static std::optional<std::pair<std::string, scratch::Config>> last;
  const std::string_view text = request.text("input");
  if (last && last->first == text) return last->second;
  const scratch::Loaded loaded = scratch::load_config(text);
  if (loaded.config) return last.emplace(text, *loaded.config).second;
  std::string message = "This is not a valid config.";
  for (const scratch::Diagnostic& diagnostic : loaded.diagnostics) {
    if (diagnostic.severity == scratch::Severity::error) message += '\n' + describe(diagnostic);
  }
  refuse(std::move(message));
}

scratch::MissRule miss_of(const Request& request) {
  if (!request.has("miss")) return scratch::MissRule::zero;
  return request.choice<scratch::MissRule>("miss", std::array{"zero", "keep"});
}

scratch::Terms terms_of(const Request& request) {
  return {or_refuse(scratch::parse_bet(request.text("bet"))), miss_of(request)};
}

answers::Amounts amounts_of(const Request& request) {
  return request.has("exactAmounts") ? answers::Amounts::strings : answers::Amounts::numbers;
}

Reply check_config(Request& request) {
  const scratch::Loaded loaded = scratch::load_config(request.text("input"));
  const std::string diagnostics = json_list(std::ssize(loaded.diagnostics), [&](std::int64_t index) {
    const scratch::Diagnostic& found = loaded.diagnostics[index];
    return fmt::format(R"({{"severity":"{}","line":{},"column":{},"path":{},"message":{}}})",
                       found.severity == scratch::Severity::error ? "error" : "warning", found.line, found.column,
                       json_string(found.path), json_string(found.message));
  });
  return {fmt::format(R"({{"valid":{},"diagnostics":{}}})", loaded.config.has_value(), diagnostics)};
}

Reply play_card(Request& request) {
  const scratch::Config& config = config_of(request);
  const scratch::Card card = request.has("matrix")
                                 ? or_refuse(scratch::parse_card(config, request.text("matrix"), request.seed()))
                                 : scratch::draw(config, request.seed());
  const scratch::Evaluation evaluation = or_refuse(scratch::evaluate(config, card, terms_of(request)));
  return {answers::card_json(config.pay_table(), card, evaluation, amounts_of(request))};
}

Reply find_odds(Request& request) {
  const scratch::Config& config = config_of(request);
  const scratch::Odds odds = or_refuse(scratch::odds(config, terms_of(request)));
  return {answers::odds_json(config.pay_table(), odds, amounts_of(request))};
}

Reply simulate_cards(Request& request) {
  const scratch::Config& config = config_of(request);
  const std::int64_t rounds = request.number("rounds", 1, scratch::max_rounds);
  const scratch::Odds odds = or_refuse(scratch::simulate(config, terms_of(request), rounds, request.seed()));
  return {answers::simulation_json(config.pay_table(), odds, request.seed(), amounts_of(request))};
}

std::string figures_json(const scratch::Figures& figures) {
  return fmt::format(R"({{"rtp":{},"hit_rate":{},"exact":{}}})", figures.rtp, figures.hit_rate, figures.exact);
}

Reply tune_card(Request& request) {
  const scratch::Config& config = config_of(request);
  const scratch::PayTable& table = config.pay_table();
  const auto share = [&](std::string_view name) {
    return or_refuse(answers::parse_share(spelt(name), request.text(name)));
  };
  scratch::Target target{.terms = terms_of(request), .rtp = share("rtp")};
  if (request.has("hitRate")) target.hit_rate = share("hitRate");
  if (request.has("seed")) target.seed = request.seed();
  for (const std::string_view lock : request.all("lock")) {
    target.locks.push_back(or_refuse(answers::parse_lock(spelt("lock"), table, lock)));
  }
  const scratch::Tuned tuned = or_refuse(answers::tune_to(config, target));
  const std::string changes = json_list(std::ssize(tuned.changes), [&](std::int64_t index) {
    return json_string(describe(table, tuned.changes[index]));
  });
  return {fmt::format(R"({{"config":{},"changes":{},"before":{},"after":{}}})", json_string(tuned.config), changes,
                      figures_json(tuned.before), figures_json(tuned.after))};
}

Reply write_report(Request& request) {
  scratch::ReportOptions options{.title = std::string(request.text_or("title", "")), .miss = miss_of(request)};
  if (!request.has("bet")) refuse(spelt("bet") + " is required.");
  for (const std::string_view bet : request.all("bet")) options.bets.push_back({std::string(bet)});
  return {or_refuse(scratch::report(config_of(request), options)), Reply::Kind::text};
}

}  // namespace

std::span<const Call> scratch_calls() {
  static constexpr std::array calls{Call{"scratch.check", check_config}, Call{"scratch.play", play_card},
                                    Call{"scratch.odds", find_odds},     Call{"scratch.simulate", simulate_cards},
                                    Call{"scratch.tune", tune_card},     Call{"scratch.report", write_report}};
  return calls;
}

}  // namespace uncover::js
