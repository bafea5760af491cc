#include "scratch/odds/subsets.hpp"

#include <algorithm>
#include <map>

#include "scratch/odds/work.hpp"
#include "scratch/pay/rules.hpp"

namespace uncover::scratch {

bool can_table(const Model& model) {
  constexpr std::int64_t most_steps = 50'000'000;
  return model.cells() <= max_tabled_cells && (rule_steps(model) << model.cells()) <= most_steps;
}

SubsetTable make_subset_table(const Model& model) {
  const int cells = model.cells();
  SubsetTable table{.verdicts = {{}}, .verdict_of = std::vector<std::uint16_t>(1U << cells), .smallest_win = cells + 1};
  std::map<std::vector<int>, std::uint16_t> known{{{}, 0}};
  for (Mask mask = 1; mask < table.verdict_of.size(); ++mask) {
    CellSet held;
    for (int cell = 0; cell < cells; ++cell) {
      if ((mask >> cell & 1) != 0) held.insert(model.table.size.cell(cell));
    }
    const auto [found, is_new] = known.try_emplace(best_rules(model, held), static_cast<std::uint16_t>(known.size()));
    if (is_new) table.verdicts.push_back(found->first);
    table.verdict_of[mask] = found->second;
    if (found->second == 0) {
      table.largest_loss = std::max(table.largest_loss, held.size());
    } else {
      table.smallest_win = std::min(table.smallest_win, held.size());
    }
  }
  return table;
}

}  // namespace uncover::scratch
