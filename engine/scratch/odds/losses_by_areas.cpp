// Counts the cards on which nothing wins by inclusion and exclusion over the areas. For each set of areas, it counts
// the cards that fill them all: areas that touch are one block of one symbol, and the other cells are free. That takes
// 2^areas steps however many cells there are, but needs cells that are alike, or else no rule that counts.
#include <algorithm>
#include <bit>
#include <map>

#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

constexpr int word_bits = 64;
constexpr std::size_t most_areas = 20;

/// Cells that hold one symbol, and the turns of the symbols that it may be.
struct Block {
  std::uint64_t cells = 0;
  std::uint64_t symbols = 0;

  friend auto operator<=>(const Block&, const Block&) = default;
};
using Blocks = std::vector<Block>;

/// By turn and number of cells, whether no rule that counts pays the symbol for so many.
std::vector<std::vector<bool>> losing_counts(const Model& model) {
  std::vector<std::vector<bool>> loses;
  for (const int symbol : model.playing_symbols) {
    int fewest = 0;
    int most = model.cells();
    for (const Rule& rule : model.table.rules) {
      if (rule.kind != RuleKind::same_symbols || !applies_to(rule, symbol)) continue;
      fewest = rule.negate ? std::max(fewest, rule.count) : fewest;
      most = rule.negate ? most : std::min(most, rule.count - 1);
    }
    std::vector<bool>& counts = loses.emplace_back(most + 1);
    for (int count = fewest; count <= most; ++count) counts[count] = true;
  }
  return loses;
}

class LossCounter {
 public:
  LossCounter(const Model& model, Budget& budget)
      : model_(model), budget_(budget), loses_(losing_counts(model)), losses_(model.count_weights.entries.size()) {}

  std::optional<std::vector<Integer>> run() && {
    std::int64_t room = model_.most_bonuses();
    for (const std::vector<bool>& counts : loses_) room += std::ssize(counts) - 1;
    if (room < model_.cells()) return losses_;

    const auto limits_nothing = [&](const std::vector<bool>& counts) {
      return std::ranges::count(counts, true) > model_.cells();
    };
    const bool counts_matter = !std::ranges::all_of(loses_, limits_nothing);
    if (model_.cells() > word_bits || loses_.size() > word_bits || (counts_matter && !model_.is_uniform)) return {};
    if (!list_areas() || !include(0, {}, 1)) return {};
    product_steps_ = 2 * arithmetic_steps(ways_to_fill(model_).bits());
    for (const auto& [blocks, sign] : signs_) {
      if (sign != 0 && !(model_.is_uniform ? add_alike(blocks, sign) : add_unlimited(blocks, sign))) return {};
    }
    return std::move(losses_);
  }

 private:
  bool list_areas() {
    std::map<std::uint64_t, std::uint64_t> symbols_of_area;
    for (const Rule& rule : model_.table.rules) {
      if (rule.kind != RuleKind::linear_symbols) continue;
      if (rule.negate) return false;
      std::uint64_t symbols = 0;
      for (std::size_t turn = 0; turn < loses_.size(); ++turn) {
        if (applies_to(rule, model_.playing_symbols[turn])) symbols |= std::uint64_t{1} << turn;
      }
      for (const Area& area : rule.areas) symbols_of_area[cell_bits(model_, area)] |= symbols;
    }
    for (const auto& [cells, symbols] : symbols_of_area) areas_.push_back({cells, symbols});
    return areas_.size() <= most_areas;
  }

  /// Visits every set that adds areas from `first` on to `blocks`.
  bool include(std::size_t first, const Blocks& blocks, int sign) {
    constexpr int steps_a_set = 150;
    if (!budget_.spend(steps_a_set)) return false;
    Blocks key = blocks;
    // Where the cells are alike only a block's size matters, and few sets differ in those.
    for (Block& block : key) block.cells = model_.is_uniform ? std::popcount(block.cells) : block.cells;
    std::ranges::sort(key);
    signs_[key] += sign;
    for (std::size_t area = first; area < areas_.size(); ++area) {
      Block joined = areas_[area];
      Blocks more;
      for (const Block& block : blocks) {
        if ((block.cells & areas_[area].cells) == 0) {
          more.push_back(block);
        } else {
          joined = {joined.cells | block.cells, joined.symbols & block.symbols};
        }
      }
      more.push_back(joined);
      if (can_lose_with(joined) && !include(area + 1, more, -sign)) return false;
    }
    return true;
  }

  bool can_lose_with(const Block& block) const {
    for (std::size_t turn = 0; turn < loses_.size(); ++turn) {
      if ((block.symbols >> turn & 1) != 0 && std::popcount(block.cells) < std::ssize(loses_[turn])) return true;
    }
    return false;
  }

  /// The symbols take whole blocks and free cells in turn, each as many as lose. The bonuses cover what is left.
  bool add_alike(const Blocks& sized, std::int64_t sign) {
    int free = model_.cells();
    for (const Block& block : sized) free -= static_cast<int>(block.cells);
    const std::size_t all = (std::size_t{1} << sized.size()) - 1;
    const auto place = [&](std::size_t taken, int filled) { return taken * (free + 1) + filled; };
    if (!budget_.spend(std::ssize(loses_) * static_cast<std::int64_t>(place(all + 1, 0)))) return false;
    std::vector<Integer> ways(place(all + 1, 0));
    ways.front() = sign;
    const Weights& weights = model_.weights_at(0);
    for (std::size_t turn = 0; turn < loses_.size(); ++turn) {
      const std::vector<bool>& loses = loses_[turn];
      std::vector<Integer> powers{1};
      while (powers.size() < loses.size()) powers.push_back(powers.back() * weights.of(model_.playing_symbols[turn]));
      std::vector<Integer> next(ways.size());
      for (std::size_t mine = 0; mine <= all; ++mine) {
        const int in_blocks = size_for(sized, mine, turn);
        const int most = static_cast<int>(loses.size()) - 1 - in_blocks;
        for (std::size_t taken = 0; taken <= all && most >= 0; taken = ((taken | mine) + 1) & ~mine) {
          for (int filled = 0; filled <= free; ++filled) {
            const Integer& so_far = ways[place(taken, filled)];
            const int reach = so_far.is_zero() ? -1 : std::min(most, free - filled);
            if (!budget_.spend(1 + (reach + 1) * product_steps_)) return false;
            for (int more = 0; more <= reach; ++more) {
              if (!loses[in_blocks + more]) continue;
              next[place(taken | mine, filled + more)].add_product(
                  so_far, powers[in_blocks + more] * choose(free - filled, more));
            }
          }
        }
      }
      ways = std::move(next);
    }
    for (std::size_t deal = 0; deal < losses_.size(); ++deal) {
      const int covered = model_.count_weights.entries[deal].choice;
      if (covered <= free) losses_[deal].add_product(ways[place(all, free - covered)], power(weights.total, covered));
    }
    return true;
  }

  /// The cells of the `chosen` blocks; more than the card has, if the symbol may not fill one of them.
  int size_for(const Blocks& sized, std::size_t chosen, std::size_t turn) const {
    int size = 0;
    for (std::size_t block = 0; block < sized.size(); ++block) {
      if ((chosen >> block & 1) == 0) continue;
      size += (sized[block].symbols >> turn & 1) != 0 ? static_cast<int>(sized[block].cells) : model_.cells() + 1;
    }
    return size;
  }

  /// With no rule that counts, the blocks and the free cells are independent.
  bool add_unlimited(const Blocks& blocks, std::int64_t sign) {
    if (!budget_.spend(model_.cells() * std::ssize(loses_) * product_steps_ / 4)) return false;
    Integer ways = sign;
    std::uint64_t taken = 0;
    for (const Block& block : blocks) {
      Integer fillings;
      for (std::size_t turn = 0; turn < loses_.size(); ++turn) {
        if ((block.symbols >> turn & 1) == 0) continue;
        fillings +=
            product_over(block.cells, [&](const Weights& cell) { return cell.of(model_.playing_symbols[turn]); });
      }
      ways = ways * fillings;
      taken |= block.cells;
    }
    ways = ways * product_over(~taken, [](const Weights& cell) { return cell.total; });
    for (std::size_t deal = 0; deal < losses_.size(); ++deal) {
      const int covered = model_.count_weights.entries[deal].choice;
      losses_[deal].add_product(ways, binomial(model_.cells() - std::popcount(taken), covered));
    }
    return true;
  }

  template <typename Factor>
  Integer product_over(std::uint64_t cells, Factor factor) const {
    Integer product = 1;
    for (int cell = 0; cell < model_.cells(); ++cell) {
      if ((cells >> cell & 1) != 0) product = product * factor(model_.weights_at(cell));
    }
    return product;
  }

  const Integer& choose(int from, int count) {
    while (std::ssize(pascal_) <= from) {
      std::vector<Integer> row(pascal_.size() + 1, 1);
      for (std::size_t at = 1; at + 1 < row.size(); ++at) row[at] = pascal_.back()[at - 1] + pascal_.back()[at];
      pascal_.push_back(std::move(row));
    }
    return pascal_[from][count];
  }

  const Model& model_;
  Budget& budget_;
  std::vector<std::vector<bool>> loses_;
  std::vector<Integer> losses_;
  Blocks areas_;
  /// For the blocks of some sets of areas, the even sets less the odd ones.
  std::map<Blocks, std::int64_t> signs_;
  std::vector<std::vector<Integer>> pascal_;
  std::int64_t product_steps_ = 0;
};

}  // namespace

std::optional<std::vector<Integer>> count_losses_by_areas(const Model& model, Budget& budget) {
  return LossCounter(model, budget).run();
}

}  // namespace uncover::scratch
