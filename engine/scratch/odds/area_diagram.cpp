#include "scratch/odds/area_diagram.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <unordered_map>

namespace uncover::scratch {
namespace {

constexpr std::size_t most_states = 1'000'000;
constexpr std::size_t most_limbs = std::size_t{1} << 24;

/// A bit for each area that can still be filled, then one for each rule that is met. A string, as those hash.
class AreaState {
 public:
  explicit AreaState(std::size_t bits) : bytes_((bits + 7) / 8, '\0') {}

  bool has(std::size_t bit) const { return (bytes_[bit / 8] >> bit % 8 & 1) != 0; }
  void set(std::size_t bit) { bytes_[bit / 8] = static_cast<char>(bytes_[bit / 8] | 1 << bit % 8); }
  void clear(std::size_t bit) { bytes_[bit / 8] = static_cast<char>(bytes_[bit / 8] & ~(1 << bit % 8)); }
  const std::string& key() const { return bytes_; }

 private:
  std::string bytes_;
};

class DiagramBuilder {
 public:
  explicit DiagramBuilder(const Model& model) : model_(model), through_(model.cells()) {
    for (const Rule& rule : model.table.rules) {
      first_area_.push_back(areas_.size());
      if (!rule.areas.empty()) ++area_rules_;
      for (const Area& area : rule.areas) {
        int last = 0;
        for (const Cell cell : area) {
          through_[turn_of(cell)].push_back(areas_.size());
          last = std::max(last, turn_of(cell));
        }
        areas_.push_back({first_area_.size() - 1, area_rules_ - 1, last});
      }
    }
    first_area_.push_back(areas_.size());
  }

  std::optional<AreaDiagram> build(Budget& budget) const {
    std::vector states{AreaState(areas_.size() + area_rules_)};
    for (std::size_t area = 0; area < areas_.size(); ++area) states.front().set(area);
    AreaDiagram diagram;
    diagram.layers.resize(model_.cells());
    for (int cell = 0; cell < model_.cells(); ++cell) diagram.layers[turn_of(model_.table.size.cell(cell))].cell = cell;

    std::size_t made = 0;
    for (int turn = 0; AreaDiagram::Layer& layer : diagram.layers) {
      made += states.size();
      const std::int64_t state_steps = 100 + 4 * std::ssize(through_[turn]) + 2 * std::ssize(states.front().key());
      if (made > most_states || !budget.spend(std::ssize(states) * state_steps)) return std::nullopt;
      std::unordered_map<std::string, std::uint32_t> known;
      std::vector<AreaState> next;
      const auto reach = [&](AreaState state) {
        const auto [found, is_new] = known.try_emplace(state.key(), static_cast<std::uint32_t>(next.size()));
        if (is_new) next.push_back(std::move(state));
        return found->second;
      };
      for (const AreaState& state : states) {
        layer.next.push_back({reach(lacking(state, turn)), reach(holding(state, turn))});
      }
      layer.next_states = next.size();
      states = std::move(next);
      ++turn;
    }
    if (!budget.spend(std::ssize(states) * rule_steps(model_))) return std::nullopt;
    for (const AreaState& state : states) {
      std::vector<bool>& met = diagram.endings.emplace_back(model_.table.rules.size());
      for (const Placed& area : areas_) met[area.rule] = state.has(areas_.size() + area.rule_bit);
    }
    return diagram;
  }

 private:
  struct Placed {
    std::size_t rule = 0;
    std::size_t rule_bit = 0;
    int last_turn = 0;
  };

  /// Along the shorter side, so that fewer lines are open at once.
  int turn_of(Cell cell) const {
    const Size size = model_.table.size;
    return size.width <= size.height ? size.index(cell) : cell.column * size.height + cell.row;
  }

  AreaState lacking(AreaState state, int turn) const {
    for (const std::size_t area : through_[turn]) state.clear(area);
    return state;
  }

  AreaState holding(AreaState state, int turn) const {
    for (const std::size_t area : through_[turn]) {
      const auto& [rule, rule_bit, last_turn] = areas_[area];
      if (last_turn != turn || !state.has(area)) continue;
      state.set(areas_.size() + rule_bit);
      // A rule counts once, so its other areas no longer matter.
      for (std::size_t other = first_area_[rule]; other < first_area_[rule + 1]; ++other) state.clear(other);
    }
    return state;
  }

  const Model& model_;
  std::vector<Placed> areas_;
  /// By rule, and one more for the end.
  std::vector<std::size_t> first_area_;
  std::size_t area_rules_ = 0;
  /// By turn, the areas that hold its cell.
  std::vector<std::vector<std::size_t>> through_;
};

/// Whole numbers of one length, side by side, lowest limb first. An Integer this long would allocate at every step.
class LongNumbers {
 public:
  using Limb = std::uint32_t;
  static constexpr int limb_bits = 32;
  static constexpr std::int64_t radix = std::int64_t{1} << limb_bits;

  static std::size_t length_of(const Integer& value) { return (value.bits() + limb_bits - 1) / limb_bits; }
  static std::vector<Limb> limbs_of(Integer value) {
    std::vector<Limb> limbs;
    for (; !value.is_zero(); value = value / radix) limbs.push_back(static_cast<Limb>((value % radix).small()));
    return limbs;
  }

  LongNumbers(std::size_t count, std::size_t length) : length_(length), limbs_(count * length) {}

  /// Without its leading zeros.
  std::span<const Limb> at(std::size_t index) const {
    const Limb* first = &limbs_[index * length_];
    std::size_t length = length_;
    while (length > 0 && first[length - 1] == 0) --length;
    return {first, length};
  }

  Integer value(std::size_t index) const {
    Integer sum;
    const std::span<const Limb> limbs = at(index);
    for (std::size_t place = limbs.size(); place-- > 0;) sum = sum * radix + std::int64_t{limbs[place]};
    return sum;
  }

  /// The result must fit.
  void add_product(std::size_t index, std::span<const Limb> number, std::span<const Limb> factor) {
    for (std::size_t shift = 0; shift < factor.size(); ++shift) {
      Limb* to = &limbs_[index * length_ + shift];
      const std::uint64_t by = factor[shift];
      std::uint64_t carry = 0;
      for (const Limb limb : number) {
        carry += limb * by + *to;
        *to++ = static_cast<Limb>(carry);
        carry >>= limb_bits;
      }
      for (; carry != 0; carry >>= limb_bits) {
        carry += *to;
        *to++ = static_cast<Limb>(carry);
      }
    }
  }

 private:
  std::size_t length_;
  std::vector<Limb> limbs_;
};

}  // namespace

std::optional<AreaDiagram> make_area_diagram(const Model& model, Budget& budget) {
  return DiagramBuilder(model).build(budget);
}

std::optional<std::vector<Holding>> count_holdings(const AreaDiagram& diagram, const std::vector<CellWays>& cells,
                                                   int most_held, int most_covered, Budget& budget) {
  const std::size_t terms = static_cast<std::size_t>(most_held + 1) * (most_covered + 1);
  const auto place = [&](std::size_t state, int held, int covered) {
    return (state * (most_covered + 1) + covered) * (most_held + 1) + held;
  };
  const std::vector<LongNumbers::Limb> one{1};
  LongNumbers ways(terms, 1);
  ways.add_product(0, one, one);
  Integer all_ways = 1;
  for (int turn = 0; const AreaDiagram::Layer& layer : diagram.layers) {
    const CellWays& cell = cells[layer.cell];
    const Integer growth = cell.mine + cell.others + cell.covered;
    all_ways = all_ways * growth;
    const std::size_t length = LongNumbers::length_of(all_ways);
    const int reach = std::min(turn++, most_held);
    const auto term_steps = static_cast<std::int64_t>(4 + length * LongNumbers::length_of(growth));
    if (layer.next_states > most_limbs / terms / length ||
        !budget.spend(std::ssize(layer.next) * (reach + 1) * (most_covered + 1) * term_steps)) {
      return std::nullopt;
    }
    const auto mine = LongNumbers::limbs_of(cell.mine);
    const auto others = LongNumbers::limbs_of(cell.others);
    const auto under = LongNumbers::limbs_of(cell.covered);
    LongNumbers next(layer.next_states * terms, length);
    for (std::size_t state = 0; state < layer.next.size(); ++state) {
      const auto [without, with] = layer.next[state];
      for (int covered = 0; covered <= most_covered; ++covered) {
        for (int held = 0; held <= reach; ++held) {
          const auto so_far = ways.at(place(state, held, covered));
          if (so_far.empty()) continue;
          next.add_product(place(with, std::min(held + 1, most_held), covered), so_far, mine);
          next.add_product(place(without, held, covered), so_far, others);
          if (covered < most_covered) next.add_product(place(without, held, covered + 1), so_far, under);
        }
      }
    }
    ways = std::move(next);
  }

  std::vector<Holding> holdings;
  const std::int64_t value_steps = (all_ways.bits() / LongNumbers::limb_bits + 1) * arithmetic_steps(all_ways.bits());
  for (std::size_t ending = 0; ending < diagram.endings.size(); ++ending) {
    for (int covered = 0; covered <= most_covered; ++covered) {
      for (int held = 0; held <= most_held; ++held) {
        if (ways.at(place(ending, held, covered)).empty()) continue;
        if (!budget.spend(10 + value_steps)) return std::nullopt;
        holdings.push_back({ending, held, covered, ways.value(place(ending, held, covered))});
      }
    }
  }
  return holdings;
}

}  // namespace uncover::scratch
