#include "scratch/pay/model.hpp"

#include <algorithm>
#include <map>

namespace uncover::scratch {
namespace {

void group_rules(Model& model) {
  std::map<std::string_view, int> named;
  for (int index = 0; const Rule& rule : model.table.rules) {
    const auto next = static_cast<int>(model.groups.size());
    const int group = rule.group ? named.try_emplace(*rule.group, next).first->second : next;
    if (group == next) model.groups.emplace_back();
    std::vector<int>& rules = model.groups[group];
    // After its equals, so that the first in the file wins a tie.
    const auto better = [&](int one, int other) {
      return std::is_gt(compare(model.rule_multipliers[one], model.rule_multipliers[other]));
    };
    rules.insert(std::ranges::upper_bound(rules, index, better), index);
    ++index;
  }
  for (const std::vector<int>& rules : model.groups) {
    int longest = 0;
    for (const int rule : rules) {
      const std::string& text = model.table.rules[rule].multiplier.text;
      longest = std::max(longest, static_cast<int>(text.size()) - (text.contains('.') ? 1 : 0));
    }
    model.product_digits += longest;
  }
}

void find_chances(Model& model) {
  std::vector<Symbol>& symbols = model.table.symbols;
  std::vector<bool> drawn(symbols.size());
  for (int index = 0; const Weights& weights : model.cell_weights) {
    const std::int64_t users = std::ranges::count(model.weights_of_cell, index++);
    for (const Weights::Entry& entry : weights.entries) {
      symbols[entry.symbol].chance += ratio(entry.weight * users, weights.total * model.cells());
      drawn[entry.symbol] = true;
    }
  }
  for (int symbol = 0; symbol < std::ssize(symbols); ++symbol) {
    if (drawn[symbol]) model.drawn_symbols.push_back(symbol);
  }
  for (const Weights::Entry& entry : model.bonus_weights.entries) {
    symbols[entry.symbol].chance = ratio(entry.weight, model.bonus_weights.total);
  }
}

}  // namespace

Integer Weights::of(int symbol) const {
  const auto found = std::ranges::lower_bound(entries, symbol, {}, &Entry::symbol);
  return found != entries.end() && found->symbol == symbol ? found->weight : 0;
}

Weights make_weights(std::vector<WrittenWeight> written) {
  std::map<int, int> place_of_symbol;
  int scale = 0;
  for (int place = 0; place < std::ssize(written); ++place) {
    if (!written[place].weight.units.is_zero()) place_of_symbol[written[place].symbol] = place;
    scale = std::max(scale, written[place].weight.scale);
  }
  Integer common;
  for (auto& [symbol, weight] : written) {
    weight = {weight.at_scale(scale), scale};
    common = gcd(weight.units, common);
  }
  Weights weights;
  for (const auto& [symbol, place] : place_of_symbol) {
    const Integer weight = written[place].weight.units / common;
    weights.total += weight;
    weights.entries.push_back({symbol, weight, weights.total});
  }
  return weights;
}

void complete(Model& model) {
  group_rules(model);
  find_chances(model);
}

const PayTable& Config::pay_table() const { return model_->table; }

}  // namespace uncover::scratch
