#include "app/designer/blueprint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/text/typed_numbers.hpp"
#include "app/text/validation.hpp"
#include "base/geometry.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using scratch::Area;
using scratch::DesignedSymbol;
using scratch::Impact;
using scratch::Rule;

template <typename Named>
bool is_taken(const std::vector<Named>& list, std::string_view name) {
  return std::ranges::find(list, name, &Named::name) != list.end();
}

template <typename Named>
std::string free_name(const std::vector<Named>& list, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; is_taken(list, name); ++number) name = fmt::format("{} {}", wanted, number);
  return name;
}

template <typename Named>
Result<std::string> new_name(const std::vector<Named>& list, int index, std::string_view typed) {
  Result<std::string> name = check_name(typed, tr("Give it a name."));
  if (name && *name != list[index].name && is_taken(list, *name))
    return fail(tr("The name {name} is taken.", {{"name", in_quotes(*name)}}));
  return name;
}

std::string name_of_effect(const DesignedSymbol& bonus) {
  if (bonus.impact == Impact::miss) return "MISS";
  return bonus.impact == Impact::extra ? "+" + bonus.value.text : bonus.value.text + "x";
}

Area straight(Cell from, Cell step, int length) {
  Area area(length);
  for (int index = 0; index < length; ++index)
    area[index] = {from.row + step.row * index, from.column + step.column * index};
  return area;
}

auto same_cells(const Area& area) {
  return [&area](const Area& other) { return std::ranges::is_permutation(area, other); };
}

}  // namespace

Blueprint Blueprint::blank() {
  Blueprint card;
  card.design.symbols = {{"Cherry", {}, {"1"}, {"40"}},
                         {"Lemon", {}, {"2"}, {"30"}},
                         {"Bell", {}, {"5"}, {"20"}},
                         {"Star", {}, {"10"}, {"10"}}};
  card.add_rule();
  return card;
}

scratch::Design Blueprint::whole_design() const {
  scratch::Design whole = design;
  whole.look = write_look(look);
  return whole;
}

std::uint64_t Blueprint::outline() const {
  std::uint64_t hash = derive_seed(design.size.width, design.size.height);
  const auto add = [&](const auto& list) { hash = derive_seed(hash, list.size()); };
  add(design.bonus_counts);
  add(design.symbols);
  for (const DesignedSymbol& symbol : design.symbols) add(symbol.cell_weights);
  for (const Rule& rule : design.rules) {
    add(rule.areas);
    add(rule.rewards);
  }
  return hash;
}

void Blueprint::resize(Size size) {
  const Size old = std::exchange(design.size, size);
  for (DesignedSymbol& symbol : design.symbols) {
    if (symbol.cell_weights.empty()) continue;
    const auto weights = std::exchange(symbol.cell_weights, {});
    CellRange{{}, size}.for_each([&](Cell cell) {
      symbol.cell_weights.push_back(
          weights[old.index({std::min(cell.row, old.height - 1), std::min(cell.column, old.width - 1)})]);
    });
  }
  for (Rule& rule : design.rules) {
    std::vector<Lines> whole;
    std::ranges::copy_if(all_lines, std::back_inserter(whole),
                         [&](Lines lines) { return has_lines(rule, lines, old); });
    for (const Lines lines : whole) set_lines(rule, lines, old, false);
    std::erase_if(rule.areas, [&](const Area& area) {
      return !std::ranges::all_of(area, [&](Cell cell) { return size.contains(cell); });
    });
    for (const Lines lines : whole) set_lines(rule, lines, size, true);
  }
  std::erase_if(design.bonus_counts, [&](const scratch::BonusCount& each) { return each.count > size.cells(); });
}

void Blueprint::add_symbol(std::span<const std::string_view> names) {
  DesignedSymbol symbol{free_name(design.symbols, tr("Symbol"))};
  for (const std::string_view lower_case : names) {
    const std::string name = static_cast<char>(lower_case.front() - 'a' + 'A') + std::string(lower_case.substr(1));
    if (is_taken(design.symbols, name)) continue;
    symbol.name = name;
    break;
  }
  for (const DesignedSymbol& other : design.symbols) {
    if (!other.impact && other.weight.text != "0") symbol.weight = other.weight;
  }
  design.symbols.push_back(std::move(symbol));
}

void Blueprint::add_bonus(Impact impact) {
  DesignedSymbol bonus{.impact = impact, .value = {impact == Impact::extra ? "10" : "2"}};
  while (impact != Impact::miss && is_taken(design.symbols, name_of_effect(bonus)))
    bonus.value = bonus.value + scratch::Amount{impact == Impact::extra ? "10" : "1"};
  bonus.name = free_name(design.symbols, name_of_effect(bonus));
  design.symbols.push_back(std::move(bonus));
}

void Blueprint::remove_symbol(int symbol) {
  set_picture(symbol, "");
  design.symbols.erase(design.symbols.begin() + symbol);
  for (Rule& rule : design.rules) {
    if (!rule.symbols) continue;
    std::erase(*rule.symbols, symbol);
    for (int& other : *rule.symbols) other -= other > symbol ? 1 : 0;
  }
  if (std::ranges::none_of(design.symbols, [](const DesignedSymbol& each) { return each.impact.has_value(); }))
    design.bonus_counts.clear();
}

Result<void> Blueprint::rename_symbol(int symbol, std::string_view typed) {
  return new_name(design.symbols, symbol, typed).transform([&](const std::string& name) {
    for (SymbolPicture& each : look.pictures) {
      if (each.symbol == design.symbols[symbol].name) each.symbol = name;
    }
    design.symbols[symbol].name = name;
  });
}

void Blueprint::set_effect(int symbol, std::optional<Impact> impact, scratch::Amount value) {
  DesignedSymbol& changed = design.symbols[symbol];
  const bool follows = impact && changed.name.starts_with(name_of_effect(changed));
  changed.impact = impact;
  changed.value = std::move(value);
  if (follows && changed.name != name_of_effect(changed))
    std::ignore = rename_symbol(symbol, free_name(design.symbols, name_of_effect(changed)));
}

void Blueprint::set_picture(int symbol, std::string_view picture) {
  const std::string& name = design.symbols[symbol].name;
  std::erase_if(look.pictures, [&](const SymbolPicture& each) { return each.symbol == name; });
  if (!picture.empty()) look.pictures.push_back({name, std::string(picture)});
}

void Blueprint::add_bonus_count() {
  std::vector<scratch::BonusCount>& counts = design.bonus_counts;
  if (counts.empty()) counts.emplace_back();
  // The least number that is not listed, which in a rising list is also its place.
  int count = 0;
  while (count < std::ssize(counts) && counts[count].count == count) ++count;
  if (count <= design.size.cells()) counts.insert(counts.begin() + count, {count});
}

void Blueprint::add_rule() {
  Rule rule{.name = free_name(design.rules, tr("Rule")), .multiplier = {"1"}, .count = design.size.cells() / 2 + 1};
  design.rules.push_back(std::move(rule));
}

Result<void> Blueprint::rename_rule(int rule, std::string_view typed) {
  return new_name(design.rules, rule, typed).transform([&](const std::string& name) {
    design.rules[rule].name = name;
  });
}

std::vector<Area> areas_of(Lines lines, Size size) {
  const auto [width, height] = size;
  const int shorter = std::min(width, height);
  std::vector<Area> areas;
  if (lines == Lines::rows) {
    for (int row = 0; row < height; ++row) areas.push_back(straight({row, 0}, {0, 1}, width));
  } else if (lines == Lines::columns) {
    for (int column = 0; column < width; ++column) areas.push_back(straight({0, column}, {1, 0}, height));
  } else if (shorter > 1 && lines == Lines::corners) {
    areas.push_back({{0, 0}, {0, width - 1}, {height - 1, 0}, {height - 1, width - 1}});
  } else if (shorter > 1) {
    CellRange{{}, {width - shorter + 1, height - shorter + 1}}.for_each([&](Cell corner) {
      areas.push_back(straight(corner, {1, 1}, shorter));
      areas.push_back(straight({corner.row, corner.column + shorter - 1}, {1, -1}, shorter));
    });
  }
  return areas;
}

bool has_lines(const Rule& rule, Lines lines, Size size) {
  const std::vector<Area> areas = areas_of(lines, size);
  return !areas.empty() && std::ranges::all_of(areas, [&](const Area& area) {
    return std::ranges::any_of(rule.areas, same_cells(area));
  });
}

void set_lines(Rule& rule, Lines lines, Size size, bool present) {
  for (const Area& area : areas_of(lines, size)) {
    std::erase_if(rule.areas, same_cells(area));
    if (present) rule.areas.push_back(area);
  }
}

void set_cell(Rule& rule, int area, Cell cell, bool present) {
  if (area == std::ssize(rule.areas)) rule.areas.emplace_back();
  Area& cells = rule.areas[area];
  std::erase(cells, cell);
  if (present) cells.push_back(cell);
  std::ranges::sort(cells);
  if (cells.empty()) rule.areas.erase(rule.areas.begin() + area);
}

Result<scratch::Amount> parse_typed_amount(std::string_view typed) {
  constexpr std::size_t most_digits = 100;
  auto amount = scratch::parse_amount(plain_decimal(typed));
  if (!amount || amount->text.starts_with('-') || amount->text.size() > most_digits)
    return fail(tr("Type a number from 0 up, such as 2 or 0.5."));
  return amount;
}

}  // namespace uncover::app
