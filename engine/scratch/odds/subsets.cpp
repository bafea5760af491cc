#include "scratch/odds/subsets.hpp"

#include <algorithm>
#include <map>

#include "scratch/odds/work.hpp"
#include "scratch/pay/rules.hpp"

namespace uncover::scratch {

bool can_table(const Model& model) {
  constexpr std::int64_t most_steps = 50'000'000;
  return model.cells() <= max_tabled_cells && (model.classes * rule_steps(model) << model.cells()) <= most_steps;
}

SubsetTable make_subset_table(const Model& model) {
  const int cells = model.cells();
  SubsetTable table{.verdicts = {{}}};
  table.by_class.resize(model.classes);
  std::map<std::vector<int>, std::uint32_t> known{{{}, 0}};
  for (const int symbol : model.playing_symbols) {
    std::vector<std::uint32_t>& verdict_of = table.by_class[model.class_of_symbol[symbol]];
    for (auto mask = static_cast<Mask>(verdict_of.size()); mask < Mask{1} << cells; ++mask) {
      CellSet held;
      for (int cell = 0; cell < cells; ++cell) {
        if ((mask >> cell & 1) != 0) held.insert(model.table.size.cell(cell));
      }
      const auto [found, is_new] =
          known.try_emplace(contenders(model, symbol, held), static_cast<std::uint32_t>(known.size()));
      if (is_new) table.verdicts.push_back(found->first);
      verdict_of.push_back(found->second);
      if (found->second == 0) table.largest_loss = std::max(table.largest_loss, held.size());
    }
  }
  return table;
}

}  // namespace uncover::scratch
