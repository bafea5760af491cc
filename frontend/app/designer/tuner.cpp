#include "app/designer/tuner.hpp"

#include "app/cards/cards.hpp"
#include "app/designer/blueprint.hpp"
#include "app/text/typed_numbers.hpp"
#include "app/text/validation.hpp"
#include "app/text/words.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using scratch::Dial;

Result<double> parse_percent(std::string_view typed, int most) {
  std::string text = narrowed(typed);
  if (text.ends_with('%')) text.pop_back();
  const double percent = to_double(parse_typed_amount(text).value_or(scratch::Amount{}));
  if (percent > 0 && percent <= most) return percent / 100;
  return fail(tr("Type a percentage above 0 and up to {most}.", {{"most", most}}));
}

std::string dial_text(const scratch::Change& change, const scratch::Design& design) {
  if (change.dial == Dial::bonus_counts) return bonus_count_weight_text(design.bonus_counts[change.index].count);
  if (change.dial == Dial::rule_multiplier) {
    const scratch::Rule& rule = design.rules[change.index];
    const Place name{"name", rule_text(rule)};
    if (!change.reward) return tr("Multiplier of {name}", {name});
    return tr("Weight of ×{value} in {name}", {{"value", amount_text(rule.rewards[*change.reward].value)}, name});
  }
  const Place name{"name", symbol_text(design.symbols[change.index].name)};
  if (change.dial == Dial::symbol_value) return tr("Value of {name}", {name});
  return change.cell ? tr("Weight of {name} in {cell}", {name, {"cell", cell_text(*change.cell)}})
                     : tr("Weight of {name}", {name});
}

std::string cause_text(const scratch::Obstacle& obstacle, const scratch::Design& design) {
  switch (obstacle.cause) {
    case scratch::Cause::never_wins: return tr("No card can win. Add a rule that can be met.");
    case scratch::Cause::locks: return tr("Your locks stand in the way: without them it can be reached.");
    case scratch::Cause::range:
      return tr("The multipliers can go no further and keep their order, with every win worth a coin.");
    case scratch::Cause::steps:
      return tr("Whole weights, round multipliers and whole coins allow nothing nearer. A larger bet may help.");
    case scratch::Cause::rules: break;
  }
  return sentences({obstacle.reached > obstacle.wanted
                        ? tr("The rules match too often, whatever the weights. Add symbols, or make a rule harder.")
                        : tr("The rules match too seldom, whatever the weights. Add a rule, or make one easier."),
                    obstacle.rule ? tr("The rule that wins most is {name}.",
                                       {{"name", in_quotes(rule_text(design.rules[*obstacle.rule]))}})
                                  : ""});
}

}  // namespace

void Tuner::toggle_lock(Dial dial, const std::string& name) {
  if (locks_.erase({dial, name}) == 0) locks_.emplace(dial, name);
}

void Tuner::start(const scratch::Design& design, const scratch::Terms& terms, std::function<void()> done) {
  constexpr int most_return = 100'000;
  clear();
  const Result<double> wanted_rtp = parse_percent(rtp, most_return);
  const Result<double> wanted_hits = parse_percent(hit_rate, 100);
  rtp_error = fault_in(wanted_rtp);
  hit_rate_error = trim(hit_rate).empty() ? "" : fault_in(wanted_hits);
  if (!rtp_error.empty() || !hit_rate_error.empty()) return;

  scratch::Target target{terms, *wanted_rtp};
  if (wanted_hits) target.hit_rate = *wanted_hits;
  const auto add_locks = [&](Dial dial, const auto& list) {
    for (int index = 0; index < std::ssize(list); ++index) {
      if (is_locked(dial, "") || is_locked(dial, list[index].name)) target.locks.push_back({dial, index});
    }
  };
  add_locks(Dial::symbol_value, design.symbols);
  add_locks(Dial::symbol_weight, design.symbols);
  add_locks(Dial::rule_multiplier, design.rules);
  if (is_locked(Dial::bonus_counts, "")) target.locks.push_back({Dial::bonus_counts});
  job.start(TuneRequest{scratch::write_config(design), target},
            [this, done = std::move(done)](Result<scratch::Tuned> tuned) {
              answer = std::move(tuned);
              done();
            });
}

void Tuner::clear() {
  job.cancel();
  answer.reset();
}

std::string change_text(const scratch::Change& change, const scratch::Design& design) {
  return tr("{name}: {from} → {to}",
            {{"name", dial_text(change, design)}, {"from", amount_text(change.from)}, {"to", amount_text(change.to)}});
}

std::string obstacle_text(const scratch::Obstacle& obstacle, const scratch::Design& design) {
  const Place wanted{"wanted", share_text(obstacle.wanted, 1)};
  const Place reached{"reached", share_text(obstacle.reached, 1)};
  return sentences({obstacle.figure == scratch::Figure::rtp
                        ? tr("A return of {wanted} is out of reach; the nearest is {reached}.", {wanted, reached})
                        : tr("A hit rate of {wanted} is out of reach; the nearest is {reached}.", {wanted, reached}),
                    cause_text(obstacle, design)});
}

}  // namespace uncover::app
