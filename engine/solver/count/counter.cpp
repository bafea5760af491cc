#include "solver/count/counter.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace uncover::solver {
namespace {

constexpr std::int64_t table_budget = 4'000'000;
/// No count over this many cells overflows a double.
constexpr int most_cells_for_doubles = 1000;
constexpr double undecided = 0.5;

bool is_zero(double count) { return count == 0; }
bool is_zero(Wide count) { return count.is_zero(); }

/// Rounding never turns a doubt into a certainty.
template <typename Number>
double share(Number mine, Number safe) {
  if (is_zero(mine)) return 0;
  if (is_zero(safe)) return 1;
  safe += mine;
  return std::clamp(mine / safe, std::numeric_limits<double>::min(), 1 - 0x1p-53);
}

template <typename Number>
Number dot(const Number* a, const Number* b, int size) {
  Number sum{};
  for (int index = 0; index < size; ++index) sum += a[index] * b[index];
  return sum;
}

template <typename Number, typename Factor>
void add_scaled(Number* sums, const Number* terms, int size, Factor factor) {
  for (int index = 0; index < size; ++index) sums[index] += terms[index] * factor;
}

}  // namespace

/// For each node and number of mines laid, `before` counts the ways to get there and `after` the ways to finish the
/// whole board from there. An edge's weight is the product of the two across it.
template <typename Number>
class Counter::Weighing {
 public:
  Weighing(Counter& counter, Tables<Number>& tables) : counter_(counter), tables_(tables) {}

  Outcome run(const Knowledge& knowledge) {
    count_forwards();
    multiply_regions();
    weigh_interior(knowledge.unknown_cells() - static_cast<int>(counter_.frontier_.cells().size()),
                   knowledge.mines_left() - least_mines_);
    share_out_weights();
    if (is_zero(tables_.weights[0])) return Outcome::impossible;
    counter_.arrangements_ = Wide(tables_.weights[0] * fixed_ways_);
    count_backwards();
    return Outcome::counted;
  }

 private:
  const Range& range(int node) const { return counter_.ranges_[node]; }
  int cells(const Diagram::Edge& edge) const { return counter_.frontier_.boxes()[edge.box].cells; }
  /// Where the counts of the edge's first node line up in its second.
  int landing(const Diagram::Edge& edge) const {
    return range(edge.to).offset + range(edge.from).least + edge.mines - range(edge.to).least;
  }

  void count_forwards() {
    auto& before = tables_.before;
    before.assign(static_cast<std::size_t>(counter_.table_size_), Number{});
    tables_.after.assign(before.size(), Number{});
    for (const auto& region : counter_.diagram_.regions()) before[range(region.source).offset] = Number(1);
    for (const auto& edge : counter_.diagram_.edges()) {
      const Range& from = range(edge.from);
      add_scaled(&before[landing(edge)], &before[from.offset], from.size(), binomials[cells(edge)][edge.mines]);
    }
  }

  /// Appends to `products`, for each region whose mine count varies, the ways to lay each total in it and those before.
  void multiply_regions() {
    auto& products = tables_.products;
    products.assign(1, Number(1));
    for (const auto& region : counter_.diagram_.regions()) {
      const Range& sink = range(region.sink);
      least_mines_ += sink.least;
      if (sink.size() == 1) {
        fixed_ways_ = fixed_ways_ * tables_.before[sink.offset];
        continue;
      }
      const std::size_t end = products.size();
      products.resize(end + static_cast<std::size_t>(totals_ + sink.size() - 1));
      for (int extra = 0; extra < sink.size(); ++extra) {
        add_scaled(&products[end + extra], &products[end - totals_], totals_, tables_.before[sink.offset + extra]);
      }
      totals_ += sink.size() - 1;
    }
  }

  /// Sets `weights` to the ways to put the remaining mines in the interior, for each total on the frontier.
  void weigh_interior(int interior, int most_mines) {
    tables_.weights.assign(static_cast<std::size_t>(totals_), Number{});
    const Number* frontier_ways = &tables_.products[tables_.products.size() - totals_];
    Number ways(1);
    Number mine{};
    Number safe{};
    for (int mines = 0; mines <= std::min(interior, most_mines); ++mines) {
      if (const int extra = most_mines - mines; extra < totals_) {
        tables_.weights[extra] = ways;
        mine += ways * frontier_ways[extra] * static_cast<double>(mines);
        safe += ways * frontier_ways[extra] * static_cast<double>(interior - mines);
      }
      ways = ways * (static_cast<double>(interior - mines) / (mines + 1));
    }
    counter_.interior_chance_ = interior == 0 ? undecided : share(mine, safe);
  }

  /// Undoes `multiply_regions` from the last region, giving each sink the weight of everything outside its region.
  void share_out_weights() {
    Number* weights = tables_.weights.data();
    std::size_t product = tables_.products.size() - totals_;
    for (const auto& region : std::views::reverse(counter_.diagram_.regions())) {
      const Range& sink = range(region.sink);
      if (sink.size() == 1) {
        tables_.after[sink.offset] = Number(1);
        continue;
      }
      totals_ -= sink.size() - 1;
      product -= totals_;
      for (int extra = 0; extra < sink.size(); ++extra) {
        tables_.after[sink.offset + extra] = dot(&tables_.products[product], weights + extra, totals_);
      }
      for (int total = 0; total < totals_; ++total) {
        weights[total] = dot(&tables_.before[sink.offset], weights + total, sink.size());
      }
    }
  }

  void count_backwards() {
    auto& [before, after, products, weights, mine_weights, safe_weights] = tables_;
    mine_weights.assign(counter_.chances_.size(), Number{});
    safe_weights.assign(counter_.chances_.size(), Number{});
    for (const auto& edge : std::views::reverse(counter_.diagram_.edges())) {
      const Range& from = range(edge.from);
      const double ways = binomials[cells(edge)][edge.mines];
      const Number* onwards = &after[landing(edge)];
      Number weight{};
      for (int index = 0; index < from.size(); ++index) {
        const Number through = onwards[index] * ways;
        after[from.offset + index] += through;
        weight += before[from.offset + index] * through;
      }
      mine_weights[edge.box] += weight * static_cast<double>(edge.mines);
      safe_weights[edge.box] += weight * static_cast<double>(cells(edge) - edge.mines);
    }
    for (std::size_t box = 0; box < mine_weights.size(); ++box) {
      counter_.chances_[box] = share(mine_weights[box], safe_weights[box]);
    }
  }

  Counter& counter_;
  Tables<Number>& tables_;
  /// The fewest mines on the frontier, and how many totals from there up are in play.
  int least_mines_ = 0;
  int totals_ = 1;
  Number fixed_ways_{1};
};

std::span<const Spot> Counter::all_clues(const Knowledge& knowledge) {
  constexpr int cells_scanned_a_unit = 16;
  work_ += knowledge.spots() / cells_scanned_a_unit;
  knowledge.list_clues(clues_);
  return clues_;
}

Outcome Counter::build(const Knowledge& knowledge, std::span<const Spot> clues) {
  if (knowledge.contradicted()) return Outcome::impossible;
  frontier_.build(knowledge, clues);
  const Outcome outcome = diagram_.build(frontier_);
  work_ += diagram_.work() + std::ssize(frontier_.cells());
  chances_.resize(frontier_.boxes().size());
  return outcome;
}

Outcome Counter::survey(const Knowledge& knowledge) { return survey(knowledge, all_clues(knowledge)); }

Outcome Counter::survey(const Knowledge& knowledge, std::span<const Spot> clues) {
  const Outcome outcome = build(knowledge, clues);
  if (outcome != Outcome::impossible) find_certainties();
  return outcome;
}

void Counter::find_certainties() {
  constexpr int can_be_mine = 1;
  constexpr int can_be_safe = 2;
  const auto boxes = frontier_.boxes();
  possibilities_.assign(boxes.size(), 0);
  for (const auto& edge : diagram_.edges()) {
    possibilities_[edge.box] |=
        (edge.mines > 0 ? can_be_mine : 0) | (edge.mines < boxes[edge.box].cells ? can_be_safe : 0);
  }
  std::ranges::transform(possibilities_, chances_.begin(), [](int possible) {
    return possible == can_be_mine ? 1 : possible == can_be_safe ? 0 : undecided;
  });
  interior_chance_ = undecided;
}

/// Returns whether the tables fit the budget.
bool Counter::lay_out_ranges() {
  ranges_.assign(static_cast<std::size_t>(diagram_.nodes()), {.least = max_solver_cells, .most = -1});
  for (const auto& region : diagram_.regions()) ranges_[region.source] = {};
  for (const auto& edge : diagram_.edges()) {
    Range& to = ranges_[edge.to];
    to.least = std::min(to.least, ranges_[edge.from].least + edge.mines);
    to.most = std::max(to.most, ranges_[edge.from].most + edge.mines);
  }
  std::int64_t entries = 0;
  for (Range& range : ranges_) {
    range.offset = static_cast<int>(entries);
    entries += std::max(range.size(), 0);
    if (entries > table_budget) return false;
  }
  table_size_ = static_cast<int>(entries);

  int totals = 1;
  for (const auto& region : diagram_.regions()) {
    const int spread = ranges_[region.sink].size() - 1;
    totals += spread;
    if (spread > 0) entries += totals;
  }
  if (entries > table_budget) return false;
  work_ += entries / 2;
  return true;
}

Outcome Counter::weigh(const Knowledge& knowledge) {
  if (!lay_out_ranges()) return Outcome::over_budget;
  if (knowledge.unknown_cells() <= most_cells_for_doubles)
    return Weighing<double>(*this, narrow_tables_).run(knowledge);
  return Weighing<Wide>(*this, wide_tables_).run(knowledge);
}

Outcome Counter::count(const Knowledge& knowledge) {
  Outcome outcome = build(knowledge, all_clues(knowledge));
  if (outcome == Outcome::counted) outcome = weigh(knowledge);
  if (outcome == Outcome::over_budget) find_certainties();
  return outcome;
}

std::span<const Fact> Counter::facts(const Knowledge& knowledge) {
  facts_.clear();
  const auto add_if_certain = [&](Spot spot) {
    if (knowledge.state(spot) == State::unknown && is_certain(spot)) facts_.push_back({spot, chance(spot) == 1});
  };
  if (interior_chance_ == 0 || interior_chance_ == 1) {
    knowledge.for_each_spot(add_if_certain);
  } else {
    std::ranges::for_each(frontier_.cells(), add_if_certain);
  }
  return facts_;
}

bool Counter::teach(Knowledge& knowledge) {
  for (const Fact fact : facts(knowledge)) knowledge.learn(fact);
  return !facts_.empty();
}

std::pair<int, int> Counter::frontier_mines() const {
  std::pair<int, int> mines;
  for (const auto& region : diagram_.regions()) {
    mines.first += ranges_[region.sink].least;
    mines.second += ranges_[region.sink].most;
  }
  return mines;
}

bool Counter::has_fixed_count(Spot frontier_spot) const {
  const int region = frontier_.boxes()[frontier_.box_of(frontier_spot)].region;
  return ranges_[diagram_.regions()[region].sink].size() == 1;
}

}  // namespace uncover::solver
