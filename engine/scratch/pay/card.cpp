#include "scratch/pay/card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::scratch {
namespace {

/// Exactly uniform, however large `bound` is.
Integer below(const Integer& bound, Random& random) {
  constexpr int piece_bits = 32;
  const int bits = bound.bits();
  if (bits <= piece_bits) return random.below(static_cast<std::uint32_t>(bound.small()));
  for (;;) {
    Integer value;
    for (int left = bits; left > 0; left -= piece_bits) {
      const int taken = std::min(left, piece_bits);
      value = value * (std::int64_t{1} << taken) + static_cast<std::int64_t>(random.next() >> (64 - taken));
    }
    if (value < bound) return value;
  }
}

int pick(const Weights& weights, Random& random) {
  return std::ranges::upper_bound(weights.entries, below(weights.total, random), {}, &Weights::Entry::end)->choice;
}

Result<void> check_bonuses(const Model& model, const std::vector<int>& bonuses) {
  const PayTable& table = model.table;
  const int most = table.bonus_counts.empty() ? 1 : table.bonus_counts.back().count;
  if (std::ssize(bonuses) <= most) return {};
  if (most == 1) {
    return fail(fmt::format("A card holds at most one bonus symbol, but this has {} and {}.",
                            in_quotes(table.symbols[bonuses[0]].name), in_quotes(table.symbols[bonuses[1]].name)));
  }
  return fail(fmt::format("A card holds at most {}, but this has {}.", counted(most, "bonus symbol"), bonuses.size()));
}

Result<void> check_draws(const Model& model, const std::vector<int>& drawn) {
  if (drawn.size() != model.luckiest_draws.size()) {
    return fail(fmt::format("The card has {}, but its config needs {}.", counted(std::ssize(drawn), "drawn reward"),
                            model.luckiest_draws.size()));
  }
  for (int rule = 0; rule < std::ssize(drawn); ++rule) {
    if (drawn[rule] >= 0 && drawn[rule] < std::ssize(model.rule_multipliers[rule].values)) continue;
    return fail(fmt::format("The card holds reward number {}, which the rule {} lacks.", drawn[rule],
                            in_quotes(model.table.rules[rule].name)));
  }
  return {};
}

}  // namespace

Card draw(const Model& model, Random& random) {
  Card card{std::vector<int>(model.cells()), std::vector<int>(model.luckiest_draws.size())};
  for (int cell = 0; cell < model.cells(); ++cell) card.symbols[cell] = pick(model.weights_at(cell), random);
  // A certain count takes no randomness, so that a seed gives a card with one bonus what it always has.
  const bool is_certain = model.count_weights.entries.size() == 1;
  for (int left = is_certain ? model.most_bonuses() : pick(model.count_weights, random); left > 0; --left) {
    const int bonus = pick(model.bonus_weights, random);
    std::uint32_t cell = random.below(model.cells());
    while (model.table.symbols[card.symbols[cell]].impact) cell = random.below(model.cells());
    card.symbols[cell] = bonus;
  }
  for (const int rule : model.drawing_rules) card.drawn[rule] = pick(model.rule_multipliers[rule].weights, random);
  return card;
}

Card draw(const Config& config, std::uint64_t seed) {
  Random random(seed);
  return draw(Model::of(config), random);
}

std::vector<int> bonuses_on(const Model& model, const Card& card) {
  std::vector<int> bonuses;
  for (const int symbol : card.symbols) {
    if (model.table.symbols[symbol].impact) bonuses.push_back(symbol);
  }
  return bonuses;
}

Result<void> check_card(const Model& model, const Card& card) {
  if (std::ssize(card.symbols) != model.cells()) {
    return fail(fmt::format("The card has {}, but its config has {}.", counted(std::ssize(card.symbols), "cell"),
                            model.cells()));
  }
  for (const int symbol : card.symbols) {
    if (symbol >= 0 && symbol < std::ssize(model.table.symbols)) continue;
    return fail(fmt::format("The card holds symbol number {}, which its config lacks.", symbol));
  }
  if (auto checked = check_bonuses(model, bonuses_on(model, card)); !checked) return checked;
  return check_draws(model, card.drawn);
}

}  // namespace uncover::scratch
