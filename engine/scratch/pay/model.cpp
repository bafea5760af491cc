#include "scratch/pay/model.hpp"

#include <algorithm>
#include <map>

namespace uncover::scratch {
namespace {

const Decimal& largest_value(const Multipliers& multipliers) {
  return *std::ranges::max_element(multipliers.values,
                                   [](const Decimal& a, const Decimal& b) { return std::is_lt(compare(a, b)); });
}

void group_rules(Model& model) {
  std::map<std::string_view, int> named;
  std::vector<Decimal> largest;
  for (int index = 0; const Rule& rule : model.table.rules) {
    largest.push_back(largest_value(model.rule_multipliers[index]));
    const auto next = static_cast<int>(model.groups.size());
    const int group = rule.group ? named.try_emplace(*rule.group, next).first->second : next;
    if (group == next) model.groups.emplace_back();
    model.group_of_rule.push_back(group);
    std::vector<int>& rules = model.groups[group];
    // After its equals, so that the first in the file wins a tie.
    const auto better = [&](int one, int other) { return std::is_gt(compare(largest[one], largest[other])); };
    rules.insert(std::ranges::upper_bound(rules, index, better), index);
    ++index;
  }
  for (const std::vector<int>& rules : model.groups) {
    int longest = 0;
    int finest = 0;
    for (const int rule : rules) {
      for (const Decimal& value : model.rule_multipliers[rule].values) {
        finest = std::max(finest, value.scale);
        const std::string text = value.amount().text;
        longest = std::max(longest, static_cast<int>(text.size()) - (text.contains('.') ? 1 : 0));
      }
    }
    model.product_digits += longest;
    model.worth_scale += finest;
  }
  model.worth_scale += std::ranges::max(model.symbol_values, {}, &Decimal::scale).scale;
}

void list_draws(Model& model) {
  for (int index = 0; index < std::ssize(model.table.rules); ++index) {
    if (!model.is_drawn(index)) continue;
    Rule& rule = model.table.rules[index];
    const auto& [values, weights] = model.rule_multipliers[index];
    model.drawing_rules.push_back(index);
    model.luckiest_draws.resize(model.table.rules.size());
    int& luckiest = model.luckiest_draws[index] = weights.entries.front().choice;
    for (const Weights::Entry& entry : weights.entries) {
      rule.rewards[entry.choice].chance = ratio(entry.weight, weights.total);
      if (std::is_gt(compare(values[entry.choice], values[luckiest]))) luckiest = entry.choice;
    }
    rule.multiplier = rule.rewards[luckiest].value;
  }
}

void find_chances(Model& model) {
  std::vector<Symbol>& symbols = model.table.symbols;
  for (int index = 0; const Weights& weights : model.cell_weights) {
    const std::int64_t users = std::ranges::count(model.weights_of_cell, index++);
    for (const Weights::Entry& entry : weights.entries) {
      symbols[entry.choice].chance += ratio(entry.weight * users, weights.total * model.cells());
    }
  }
  const Weights& counts = model.count_weights;
  for (BonusCount& count : model.table.bonus_counts) count.chance = ratio(counts.of(count.count), counts.total);
  for (const Weights::Entry& bonus : model.bonus_weights.entries) {
    const double each = ratio(bonus.weight, model.bonus_weights.total);
    double within = 0;
    int drawn = 0;
    for (const Weights::Entry& count : counts.entries) {
      for (; drawn < count.choice; ++drawn) within += (1 - within) * each;
      symbols[bonus.choice].chance += within * ratio(count.weight, counts.total);
    }
  }
}

void sort_symbols(Model& model) {
  const std::vector<Symbol>& symbols = model.table.symbols;
  std::vector<bool> drawn(symbols.size());
  for (const Weights& weights : model.cell_weights) {
    for (const Weights::Entry& entry : weights.entries) drawn[entry.choice] = true;
    model.is_uniform = model.is_uniform && weights == model.cell_weights.front();
  }
  std::vector<std::vector<int>> named_by(symbols.size());
  std::vector<bool> negated(symbols.size());
  bool all_negated = false;
  for (int index = 0; const Rule& rule : model.table.rules) {
    all_negated = all_negated || (rule.negate && !rule.symbols);
    for (const int symbol : rule.symbols.value_or(std::vector<int>{})) {
      named_by[symbol].push_back(index);
      negated[symbol] = negated[symbol] || rule.negate;
    }
    ++index;
  }
  std::map<std::vector<int>, int> classes;
  model.class_of_symbol.resize(symbols.size());
  for (int symbol = 0; symbol < std::ssize(symbols); ++symbol) {
    const bool wins_absent = !symbols[symbol].impact && (all_negated || negated[symbol]);
    if (wins_absent) model.absent_winners.push_back(symbol);
    if (!wins_absent && !drawn[symbol]) continue;
    model.playing_symbols.push_back(symbol);
    model.class_of_symbol[symbol] = classes.try_emplace(named_by[symbol], std::ssize(classes)).first->second;
  }
  model.classes = static_cast<int>(classes.size());
}

}  // namespace

Integer Weights::of(int choice) const {
  const auto found = std::ranges::lower_bound(entries, choice, {}, &Entry::choice);
  return found != entries.end() && found->choice == choice ? found->weight : 0;
}

Weights make_weights(std::vector<WrittenWeight> written) {
  std::map<int, int> place_of_choice;
  int scale = 0;
  for (int place = 0; place < std::ssize(written); ++place) {
    if (!written[place].weight.units.is_zero()) place_of_choice[written[place].choice] = place;
    scale = std::max(scale, written[place].weight.scale);
  }
  Integer common;
  for (auto& [choice, weight] : written) {
    weight = {weight.at_scale(scale), scale};
    common = gcd(weight.units, common);
  }
  Weights weights{.unit = {common, scale}};
  for (const auto& [choice, place] : place_of_choice) {
    const Integer weight = written[place].weight.units / common;
    weights.total += weight;
    weights.entries.push_back({choice, weight, weights.total});
  }
  return weights;
}

void complete(Model& model) {
  group_rules(model);
  list_draws(model);
  find_chances(model);
  sort_symbols(model);
}

const PayTable& Config::pay_table() const { return model_->table; }

}  // namespace uncover::scratch
