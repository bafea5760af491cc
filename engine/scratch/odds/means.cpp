#include "scratch/odds/means.hpp"

#include <algorithm>
#include <map>

#include "scratch/odds/area_diagram.hpp"
#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

constexpr std::size_t most_payoffs = 400'000;

class MeanFinder {
 public:
  MeanFinder(const Model& model, Deals deals, AreaDiagram diagram, Budget& budget)
      : model_(model),
        diagram_(std::move(diagram)),
        budget_(budget),
        means_{.deals = std::move(deals)},
        cards_(ways_to_fill(model)),
        draws_(ways_to_draw(model)),
        verdicts_(model.classes) {
    means_.sums.resize(means_.deals.by_count.size());
    const int bits = cards_.bits() + model.cells() + draws_.bits();
    product_steps_ = 2 * arithmetic_steps(bits);
    payoff_steps_ = payout_steps(model, Decimal{1}, bits) * std::ssize(means_.sums) + std::ssize(model.luckiest_draws);
  }

  std::optional<Means> run() && {
    // Where the cells are alike, the sets of cells are counted once, for all the symbols.
    if (model_.is_uniform) {
      auto shapes =
          count_holdings(diagram_, std::vector(model_.cells(), CellWays{1, 1, 0}), model_.cells(), 0, budget_);
      if (!shapes) return std::nullopt;
      shapes_ = std::move(*shapes);
    }
    for (const int symbol : model_.playing_symbols) {
      ways_.clear();
      if (!(model_.is_uniform ? weigh_shapes(symbol) : sweep_cells(symbol)) || !add_payoffs(symbol)) return {};
    }
    return std::move(means_);
  }

 private:
  /// The different `contenders` of one class of symbols.
  struct Verdicts {
    std::map<std::vector<int>, int> index_of;
    std::vector<std::vector<int>> rules;
    /// By ending and number of cells.
    std::map<std::pair<std::size_t, int>, int> reached;
  };

  /// By deal, the ways of the verdict that `holding` gives the symbol.
  std::vector<Integer>& ways_for(int symbol, const Holding& holding) {
    Verdicts& verdicts = verdicts_[model_.class_of_symbol[symbol]];
    const auto [reached, is_new] = verdicts.reached.try_emplace({holding.ending, holding.held});
    if (is_new) {
      budget_.spend(100 + std::ssize(model_.table.rules));
      const std::vector<int> rules = contenders(model_, symbol, holding.held, diagram_.endings[holding.ending]);
      reached->second = verdicts.index_of.try_emplace(rules, std::ssize(verdicts.rules)).first->second;
      if (reached->second == std::ssize(verdicts.rules)) verdicts.rules.push_back(rules);
    }
    if (ways_.size() < verdicts.rules.size())
      ways_.resize(verdicts.rules.size(), std::vector<Integer>(means_.sums.size()));
    return ways_[reached->second];
  }

  bool weigh_shapes(int symbol) {
    const int cells = model_.cells();
    const Integer& total = model_.weights_at(0).total;
    const Integer mine = model_.weights_at(0).of(symbol);
    for (std::size_t deal = 0; deal < means_.sums.size(); ++deal) {
      const int covered = means_.deals.by_count[deal].count;
      const std::int64_t steps = (std::ssize(shapes_) + (cells + 1) * (20 + covered)) * (20 + product_steps_);
      if (!budget_.spend(steps)) return false;
      std::vector<Integer> ways_to_hold(cells + 1);
      for (int held = 0; held + covered <= cells; ++held) {
        ways_to_hold[held] = power(mine, held) * power(total - mine, cells - held - covered) * power(total, covered) *
                             binomial(cells - held, covered);
      }
      for (const Holding& shape : shapes_)
        ways_for(symbol, shape)[deal].add_product(shape.ways, ways_to_hold[shape.held]);
    }
    return true;
  }

  bool sweep_cells(int symbol) {
    std::vector<CellWays> cells(model_.cells());
    for (int cell = 0; cell < model_.cells(); ++cell) {
      const Weights& weights = model_.weights_at(cell);
      const Integer mine = weights.of(symbol);
      cells[cell] = {mine, weights.total - mine, model_.most_bonuses() > 0 ? weights.total : 0};
    }
    int most_held = 0;
    for (const Rule& rule : model_.table.rules) {
      if (rule.count <= model_.cells() && applies_to(rule, symbol)) most_held = std::max(most_held, rule.count);
    }
    const auto holdings = count_holdings(diagram_, cells, most_held, model_.most_bonuses(), budget_);
    if (!holdings) return false;
    const std::vector<Deal>& deals = means_.deals.by_count;
    for (const Holding& holding : *holdings) {
      const auto deal = std::ranges::find(deals, holding.covered, &Deal::count);
      if (deal != deals.end()) ways_for(symbol, holding)[deal - deals.begin()] += holding.ways;
    }
    return true;
  }

  bool add_payoffs(int symbol) {
    const Verdicts& verdicts = verdicts_[model_.class_of_symbol[symbol]];
    for (std::size_t verdict = 0; verdict < ways_.size(); ++verdict) {
      const std::vector<int>& rules = verdicts.rules[verdict];
      const std::vector<Integer>& ways = ways_[verdict];
      if (rules.empty() || std::ranges::all_of(ways, &Integer::is_zero)) continue;
      std::vector<double> chances(ways.size());
      for (std::size_t deal = 0; deal < ways.size(); ++deal) {
        chances[deal] = ratio(ways[deal], cards_ * means_.deals.by_count[deal].places);
      }
      const bool finished = for_each_draw(model_, rules, [&](Draws drawn, const Integer& draws) {
        const Match match{symbol, best_rules(model_, rules, drawn)};
        Payoff& payoff = means_.payoffs.emplace_back(Payoff{match, worth_of(model_, match, drawn), chances});
        const double chance_of_draws = drawn.empty() ? 1 : ratio(draws, draws_);
        for (std::size_t deal = 0; deal < ways.size(); ++deal) {
          payoff.chances[deal] *= chance_of_draws;
          means_.sums[deal] = means_.sums[deal] + payoff.worth * Decimal{ways[deal] * draws};
        }
        return means_.payoffs.size() <= most_payoffs && budget_.spend(payoff_steps_);
      });
      if (!finished) return false;
    }
    return true;
  }

  const Model& model_;
  AreaDiagram diagram_;
  Budget& budget_;
  Means means_;
  Integer cards_;
  Integer draws_;
  std::int64_t product_steps_ = 0;
  std::int64_t payoff_steps_ = 0;
  std::vector<Holding> shapes_;
  std::vector<Verdicts> verdicts_;
  /// For the symbol in hand, by verdict and deal.
  std::vector<std::vector<Integer>> ways_;
};

ExactReturn quotient(const Decimal& paid, const Decimal& staked) {
  const int scale = std::max(paid.scale, staked.scale);
  const Integer common = gcd(paid.at_scale(scale), staked.at_scale(scale));
  const Integer above = paid.at_scale(scale) / common;
  const Integer below = staked.at_scale(scale) / common;
  return {below == 1 ? above.text() : above.text() + "/" + below.text(), ratio(above, below)};
}

template <typename Test>
bool any_hand(const Deals& deals, Test test) {
  return std::ranges::any_of(deals.by_count,
                             [&](const Deal& deal) { return std::ranges::any_of(deal.hands, test, &Hand::effect); });
}

}  // namespace

bool Means::has_extras() const {
  return any_hand(deals, [](const Effect& effect) { return !effect.extra.units.is_zero(); });
}

bool Means::may_cut(const Decimal& bet) const {
  // Every sum of wins is a multiple of this.
  Decimal step;
  for (const Payoff& payoff : payoffs) {
    const int scale = std::max(step.scale, payoff.worth.scale);
    step = {gcd(payoff.worth.at_scale(scale), step.at_scale(scale)), scale};
  }
  const auto is_whole = [](const Decimal& amount) { return std::is_eq(compare(amount, {amount.whole()})); };
  return any_hand(
      deals, [&](const Effect& effect) { return !is_whole(bet * step * effect.factor) || !is_whole(effect.extra); });
}

std::optional<Means> find_means(const Model& model, MissRule miss, Budget& budget) {
  auto deals = list_deals(model, miss, budget);
  auto diagram = deals ? make_area_diagram(model, budget) : std::nullopt;
  if (!diagram) return std::nullopt;
  return MeanFinder(model, std::move(*deals), std::move(*diagram), budget).run();
}

bool count_wins(const Model& model, Means& means, Budget& budget) {
  const auto losses = count_losing_cards(model, budget);
  if (!losses) return false;
  const Integer cards = ways_to_fill(model);
  for (std::size_t deal = 0; deal < losses->size(); ++deal) {
    means.wins.push_back(cards * means.deals.by_count[deal].places - (*losses)[deal]);
  }
  return true;
}

ExactReturn return_of(const Model& model, const Means& means, const Decimal& bet) {
  const Integer draws = ways_to_draw(model);
  Decimal paid;
  for (std::size_t deal = 0; deal < means.sums.size(); ++deal) {
    Effect sum{.factor = {0}};
    for (const Hand& hand : means.deals.by_count[deal].hands) {
      const Decimal weight{hand.weight};
      sum = {sum.factor + hand.effect.factor * weight, sum.extra + hand.effect.extra * weight};
    }
    paid = paid + bet * means.sums[deal] * sum.factor;
    if (!means.wins.empty()) paid = paid + sum.extra * Decimal{means.wins[deal] * draws};
  }
  return quotient(paid, bet * Decimal{ways_to_fill(model) * draws * means.deals.total});
}

std::optional<double> hit_rate_of(const Model& model, const Means& means, const Decimal& bet) {
  if (means.wins.empty()) return std::nullopt;
  if (means.payoffs.empty()) return 0;
  const auto is_less = [](const Decimal& left, const Decimal& right) { return std::is_lt(compare(left, right)); };
  const Decimal least = bet * std::ranges::min_element(means.payoffs, is_less, &Payoff::worth)->worth;
  Integer hits;
  for (std::size_t deal = 0; deal < means.wins.size(); ++deal) {
    for (const Hand& hand : means.deals.by_count[deal].hands) {
      if (!hand.effect.on(least).whole().is_zero()) {
        hits.add_product(hand.weight, means.wins[deal]);
      } else if (!hand.effect.factor.units.is_zero()) {
        return std::nullopt;
      }
    }
  }
  return ratio(hits, ways_to_fill(model) * means.deals.total);
}

}  // namespace uncover::scratch
