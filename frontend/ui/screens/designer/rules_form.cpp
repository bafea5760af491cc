// Rules, each a row that opens.
#include <algorithm>

#include "support/text.hpp"
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

using scratch::Rule;
using scratch::RuleKind;

constexpr std::array<const char*, app::all_lines.size()> lines_titles{tr_later("Rows"), tr_later("Columns"),
                                                                      tr_later("Diagonals"), tr_later("Corners")};

class RuleDetails {
 public:
  RuleDetails(Form& form, Column& column, int index) : form_(form), column_(column), index_(index) {}

  void draw() {
    draw_names();
    const auto choose_kind = [&form = form_, index = index_](int kind) {
      form.edit([&](app::Blueprint& card) {
        Rule& rule = card.design.rules[index];
        rule.kind = static_cast<RuleKind>(kind);
        rule.count = std::max(rule.count, 1);
        if (rule.kind == RuleKind::same_symbols) rule.areas.clear();
      })();
    };
    choose_among(ui_, column_,
                 {"kind",
                  tr("A symbol wins by"),
                  {tr("Its number"), tr("Filling an area")},
                  std::to_underlying(rule_.kind),
                  form_.guarded(choose_kind)});
    if (rule_.kind == RuleKind::same_symbols) {
      form_.stepper(column_, "count", tr("At least"), rule_.count, 1, size_.cells(),
                    [index = index_](app::Blueprint& card, int count) { card.design.rules[index].count = count; });
    } else {
      draw_areas();
    }
    draw_rewards();
    draw_symbols();
    flip("negate", tr("Pays for what is absent"), tr("A symbol wins exactly when it does not meet this rule."),
         rule_.negate, [](Rule& rule) { rule.negate = !rule.negate; });
    button_rows(ui_, column_, {form_.remove_button(tr("Remove"), false, [index = index_](app::Blueprint& card) {
                  card.design.rules.erase(card.design.rules.begin() + index);
                })});
  }

 private:
  template <typename Change>
  auto on_rule(Change change) const {
    return [index = index_, change = std::move(change)](app::Blueprint& card, auto&&... more) {
      return change(card.design.rules[index], more...);
    };
  }
  std::string id(std::string_view name) const { return std::to_string(index_).append(name); }
  void flip(std::string_view name, const std::string& label, const std::string& detail, bool on,
            const std::function<void(Rule&)>& change) {
    on_off(ui_, column_, name, label, detail, on, [handler = form_.edit(on_rule(change))](bool) { handler(); });
  }

  void draw_names() {
    Field group = form_.field(id("group"), tr("Group"), rule_.group.value_or(""),
                              on_rule([](Rule& rule, const std::string& text) {
                                rule.group = trim(text).empty() ? std::nullopt : std::optional(std::string(trim(text)));
                                return Result<void>();
                              }));
    group.placeholder = tr("None");
    fields(ui_, column_,
           {form_.field(id("name"), tr("Name"), rule_.name,
                        [index = index_](app::Blueprint& card, const std::string& text) {
                          return card.rename_rule(index, text);
                        }),
            group});
  }

  void draw_areas() {
    Flow lines_flow(column_, 2.2F * control_height, column_.width < measure::aside + control_height ? 2 : 4, space::xs);
    for (const app::Lines lines : app::all_lines) {
      const bool has = app::has_lines(rule_, lines, size_);
      const char* title = lines_titles[std::to_underlying(lines)];
      if (app::areas_of(lines, size_).empty()) continue;
      named_chip(
          ui_, lines_flow.next(control_height, space::xs), title, tr(title), tr(title), has,
          form_.edit(on_rule([lines, has, size = size_](Rule& rule) { app::set_lines(rule, lines, size, !has); })),
          has ? icon::tick : icon::plus);
    }
    column_.y += space::s;
    const int count = static_cast<int>(rule_.areas.size());
    const int area = form_.place.area = std::min(form_.place.area, count);
    draw_area_choice(area);
    small_print(ui_, column_,
                area == count ? tr("Draw the cells of a new area.") : tr("Draw on the grid to change this area."));
    const auto has_cell = [](const Rule& rule, int which, Cell cell) {
      return which < std::ssize(rule.areas) && std::ranges::find(rule.areas[which], cell) != rule.areas[which].end();
    };
    // The stroke goes on when its first cell has begun an area, so it is guarded only against a card that has changed.
    const auto touch = [&form = form_, index = index_, has_cell, size = size_](Cell cell, bool first) {
      if (form.visit.form() == nullptr || form.place.open != index || index >= std::ssize(form.design().rules) ||
          form.design().size != size)
        return;
      const Rule& rule = form.design().rules[index];
      Form::Place& place = form.place;
      const int before = static_cast<int>(rule.areas.size());
      place.area = std::min(place.area, before);
      if (first) place.adding = !has_cell(rule, place.area, cell);
      form.edit([&](app::Blueprint& card) { app::set_cell(card.design.rules[index], place.area, cell, place.adding); },
                "stroke" + std::to_string(place.area))();
      if (std::ssize(rule.areas) < before) place.area = before - 1;
    };
    cell_grid(form_, column_,
              {tr("Cells of the area"), {}, [&](Cell cell) { return has_cell(rule_, area, cell); }, touch});
    if (area < count) {
      button_rows(
          ui_, column_,
          {{"remove-area", tr("Remove this area"),
            form_.edit(on_rule([area](Rule& rule) { rule.areas.erase(rule.areas.begin() + area); })), icon::close}});
    }
  }

  void draw_area_choice(int chosen) {
    constexpr int most_shown = 70;
    const int count = static_cast<int>(rule_.areas.size());
    // With very many, those around the chosen one show, and choosing one at the edge brings more.
    const int first = std::clamp(chosen - most_shown / 2, 0, std::max(count - most_shown, 0));
    Flow flow(column_, control_height, 11, space::xs);
    const auto offer = [&](int area, std::string label) {
      const Rect rect = flow.next(control_height, space::xs);
      chip(ui_, rect, "area" + std::to_string(area), std::move(label), area == chosen,
           [&form = form_, area] { form.place.area = area; });
      return rect.centred(control_height, control_height).inset(space::s - 1);
    };
    for (int area = first; area < std::min(first + most_shown, count); ++area)
      draw_area(ui_, offer(area, tr("Area {number}", {{"number", area + 1}})), size_, rule_.areas[area],
                ui_.theme().accent);
    ui_.painter().shape(offer(count, tr("New area")).inset(space::xs), icon::plus, ui_.theme().text);
    column_.y += space::xs;
  }

  void draw_rewards() {
    flip("drawn", tr("Draws its multiplier"), tr("Each card draws one of several, by weight."), !rule_.rewards.empty(),
         [](Rule& rule) {
           if (!rule.rewards.empty()) rule.multiplier = rule.rewards.front().value;
           const std::vector<scratch::Reward> two{{rule.multiplier, {"9"}},
                                                  {rule.multiplier * scratch::Amount{"10"}, {"1"}}};
           rule.rewards = rule.rewards.empty() ? two : std::vector<scratch::Reward>();
         });
    if (rule_.rewards.empty()) return;
    for (int reward = 0; reward < std::ssize(rule_.rewards); ++reward) {
      const auto part = [&](scratch::Amount scratch::Reward::* member, std::string_view name, std::string label) {
        return form_.amount(id(name) + std::to_string(reward), std::move(label), rule_.rewards[reward].*member,
                            on_rule([reward, member](Rule& rule, const scratch::Amount& typed) {
                              rule.rewards[reward].*member = typed;
                            }));
      };
      form_.removable_fields(
          column_,
          {part(&scratch::Reward::value, "reward", tr("Multiplier {number}", {{"number", reward + 1}})),
           part(&scratch::Reward::weight, "chance", tr("Weight {number}", {{"number", reward + 1}}))},
          on_rule([reward](Rule& rule) {
            rule.multiplier = rule.rewards[reward].value;
            rule.rewards.erase(rule.rewards.begin() + reward);
          }));
    }
    button_rows(ui_, column_,
                {{"add-reward", tr("Add a multiplier"), form_.edit(on_rule([](Rule& rule) {
                    rule.rewards.push_back({rule.rewards.back().value * scratch::Amount{"2"}, {"1"}});
                  })),
                  icon::plus}});
  }

  void draw_symbols() {
    constexpr std::size_t most_shown = 100;
    const std::vector<scratch::DesignedSymbol>& symbols = form_.design().symbols;
    std::vector<int> standard;
    for (int symbol = 0; symbol < std::ssize(symbols); ++symbol) {
      if (!symbols[symbol].impact) standard.push_back(symbol);
    }
    flip("named", tr("For some symbols only"), "", rule_.symbols.has_value(), [first = standard.front()](Rule& rule) {
      rule.symbols = rule.symbols ? std::nullopt : std::optional(std::vector{first});
    });
    if (!rule_.symbols) return;
    Flow flow(column_, 2.2F * control_height, 4, space::xs);
    for (const int symbol : std::span(standard).first(std::min(standard.size(), most_shown))) {
      const bool has = std::ranges::binary_search(*rule_.symbols, symbol);
      const auto toggle = [symbol, has](Rule& rule) {
        if (rule.symbols && std::erase(*rule.symbols, symbol) == 0 && !has)
          rule.symbols->insert(std::ranges::upper_bound(*rule.symbols, symbol), symbol);
      };
      named_chip(ui_, flow.next(control_height, space::xs), "for" + std::to_string(symbol),
                 tr("For {name}", {{"name", app::symbol_text(symbols[symbol].name)}}),
                 app::symbol_text(symbols[symbol].name), has, form_.edit(on_rule(toggle)),
                 has ? icon::tick : icon::plus);
    }
    column_.y += space::xs;
    note_the_rest(ui_, column_, standard.size(), most_shown);
  }

  Form& form_;
  Column& column_;
  int index_;
  Ui& ui_ = form_.ui;
  const Rule& rule_ = form_.design().rules[index_];
  Size size_ = form_.design().size;
};

void draw_rule_row(Form& form, Column& column, int index) {
  constexpr float multiplier_width = 76;
  Ui& ui = form.ui;
  const Rule& rule = form.design().rules[index];
  const Place name{"name", app::rule_text(rule)};
  Rect line = column.take(control_height, space::s);
  Rect multiplier = line.cut_right(multiplier_width + space::m, space::xs);
  chip(ui, line, "open", tr("More about {name}", {name}), form.place.open == index,
       [&form, index] { form.toggle_open(index); });
  line = line.inset(space::s, space::s - 1);
  draw_rule_picture(ui, line.cut_left(line.height, space::s), form.design().size, rule);
  ui.painter().shape(line.cut_right(space::l, space::xs), icon::pencil, ui.theme().muted);
  lettering(ui.painter(), line.inset(0, -space::xs), name.value, font::body, ui.theme().text, Align::left);
  if (!rule.rewards.empty()) return lettering(ui.painter(), multiplier, tr("Drawn"), font::small, ui.theme().muted);
  ui.painter().text(multiplier.cut_left(space::m), "×", font::body, ui.theme().muted);
  const Field field = form.amount(
      "multiplier" + std::to_string(index), tr("Multiplier of {name}", {name}), rule.multiplier,
      [index](app::Blueprint& card, scratch::Amount typed) { card.design.rules[index].multiplier = std::move(typed); });
  field_box(ui, multiplier, field);
  field_errors(ui, column, {field});
}

}  // namespace

void rules_form(Form& form, Column& column) {
  Ui& ui = form.ui;
  Card card(ui, column, "rules", tr("Rules"));
  note(ui, card.inside,
       tr("The rules that a symbol meets multiply each other. Of those in one group, only the best counts."));
  const std::size_t count = form.design().rules.size();
  const Paging paging(count, form_page_size, form.place.page);
  if (count > 0) {
    const Ui::Group list(ui, Role::list, "rules", tr("Rules"));
    for (int index = paging.first; index < paging.first + paging.count; ++index) {
      const Ui::Group item(ui, Role::item, std::to_string(index));
      draw_rule_row(form, card.inside, index);
      if (form.place.open != index) continue;
      Details details(ui, card.inside);
      RuleDetails(form, details.inside, index).draw();
    }
  }
  pager(ui, card.inside, paging.page, paging.pages, [&form](int page) { form.place.page = page; });
  card.inside.y += space::xs;
  button_rows(ui, card.inside, {form.add_button("add", tr("Add a rule"), [&form, count](app::Blueprint& changed) {
                changed.add_rule();
                form.place.open = static_cast<int>(count);
              })});
}

}  // namespace uncover::ui
