// Standard symbols and bonuses, each a row that opens.
#include <algorithm>

#include "app/text/words.hpp"
#include "support/text.hpp"
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

using scratch::Amount;
using scratch::DesignedSymbol;
using scratch::Impact;

struct SymbolRow {
  Rect picture, name, value, weight;

  explicit SymbolRow(Rect line) {
    const float number_width = std::clamp(line.width * 0.21F, 60.0F, 110.0F);
    picture = line.cut_left(control_height, space::xs);
    weight = line.cut_right(number_width, space::xs);
    value = line.cut_right(number_width, space::xs);
    name = line;
  }
};

void draw_picture_choice(Form& form, Column& column, int index) {
  Ui& ui = form.ui;
  const std::string& symbol = form.design().symbols[index].name;
  const std::string chosen(form.card().look.picture_of(symbol));
  const std::vector<std::string_view> names = picture_names();
  caption(ui, column, tr("Picture"));
  Flow flow(column, control_height, 11, space::xs);
  for (const std::string_view name : names) {
    const Rect rect = flow.next(control_height, space::xs);
    chip(ui, rect, name, tr(std::string(name).c_str()), is_picture(chosen, name),
         form.edit([index, name](app::Blueprint& card) { card.set_picture(index, name); }));
    draw_picture(ui.painter(), rect.inset(space::s - 2), name);
  }
  column.y += space::s;
  const bool is_typed = chosen != symbol && std::ranges::find(names, chosen) == names.end();
  Field emoji = form.field("emoji" + std::to_string(index), tr("Or an emoji"), is_typed ? chosen : "",
                           [index](app::Blueprint& card, const std::string& text) -> Result<void> {
                             if (text.size() > app::most_picture_bytes)
                               return fail(tr("That is too long for a picture."));
                             card.set_picture(index, trim(text));
                             return {};
                           });
  fields(ui, column, {emoji});
}

void draw_cell_weights(Form& form, Column& column, int index) {
  const DesignedSymbol& symbol = form.design().symbols[index];
  const Size size = form.design().size;
  const Handler flip = form.edit([index, size](app::Blueprint& card) {
    DesignedSymbol& changed = card.design.symbols[index];
    changed.cell_weights.assign(changed.cell_weights.empty() ? size.cells() : 0, changed.weight);
  });
  on_off(form.ui, column, "by-cell", tr("A weight for each cell"), "", !symbol.cell_weights.empty(),
         [flip](bool) { flip(); });
  if (symbol.cell_weights.empty()) return;
  const Cell& cursor = form.place.cursor;
  cell_grid(form, column,
            {tr("Weight of {name}", {{"name", app::symbol_text(symbol.name)}}),
             [&](Cell cell) { return app::amount_text(symbol.cell_weights[size.index(cell)]); },
             [&](Cell cell) { return cell == cursor; }, [](Cell, bool) {}});
  const int cell = size.index(cursor);
  fields(form.ui, column,
         {form.amount(std::to_string(index) + "-cell" + std::to_string(cell),
                      tr("Weight of {name} in {cell}",
                         {{"name", app::symbol_text(symbol.name)}, {"cell", app::cell_text(cursor)}}),
                      symbol.cell_weights[cell], [index, cell](app::Blueprint& card, Amount weight) {
                        card.design.symbols[index].cell_weights[cell] = std::move(weight);
                      })});
}

void draw_symbol_details(Form& form, Column& column, int index, bool is_last) {
  Ui& ui = form.ui;
  const DesignedSymbol& symbol = form.design().symbols[index];
  Details details(ui, column);
  if (symbol.impact) {
    const auto choose = [&form, index](int impact) {
      form.edit([&](app::Blueprint& card) {
        const Amount value = card.design.symbols[index].value;
        card.set_effect(index, static_cast<Impact>(impact), value.text == "0" ? Amount{"2"} : value);
      })();
    };
    choose_among(ui, details.inside,
                 {"effect",
                  tr("On a win"),
                  {tr("Multiplies"), tr("Adds coins"), tr("Miss")},
                  std::to_underlying(*symbol.impact),
                  form.guarded(choose)});
  }
  draw_picture_choice(form, details.inside, index);
  if (!symbol.impact) draw_cell_weights(form, details.inside, index);
  button_rows(
      ui, details.inside,
      {form.remove_button(tr("Remove"), is_last, [index](app::Blueprint& card) { card.remove_symbol(index); })});
}

void draw_symbol_row(Form& form, Column& column, int index) {
  Ui& ui = form.ui;
  const DesignedSymbol& symbol = form.design().symbols[index];
  const std::string number = std::to_string(index);
  const Place name{"name", app::symbol_text(symbol.name)};
  const SymbolRow row(column.take(control_height, space::s));
  chip(ui, row.picture, "open", tr("More about {name}", {name}), form.place.open == index,
       [&form, index] { form.toggle_open(index); });
  draw_symbol(ui, row.picture.inset(space::s - 1), {symbol.name, symbol.impact}, form.card().look, ui.theme());
  const Rect badge = Rect(row.picture).cut_bottom(space::l).cut_right(space::l).moved({2, 2});
  ui.painter().fill(badge, ui.theme().accent, space::s);
  ui.painter().shape(badge.inset(radius::mark), icon::pencil, ui.theme().on_accent);

  std::vector<Field> shown;
  const auto show = [&](Rect box, Field field) { field_box(ui, box, shown.emplace_back(std::move(field))); };
  const auto instead = [&](Rect box, const std::string& words) {
    lettering(ui.painter(), box, words, font::small, ui.theme().muted);
  };
  show(row.name,
       form.field("name" + number, tr("Name of symbol {number}", {{"number", index + 1}}), symbol.name,
                  [index](app::Blueprint& card, const std::string& text) { return card.rename_symbol(index, text); }));
  if (symbol.impact == Impact::miss) {
    instead(row.value, tr("Miss"));
  } else {
    show(row.value, form.amount("value" + number, tr("Value of {name}", {name}), symbol.value,
                                [index, impact = symbol.impact](app::Blueprint& card, Amount value) {
                                  card.set_effect(index, impact, std::move(value));
                                }));
  }
  if (!symbol.cell_weights.empty()) {
    instead(row.weight, tr("By cell"));
  } else {
    show(row.weight, form.amount("weight" + number, tr("Weight of {name}", {name}), symbol.weight,
                                 [index](app::Blueprint& card, Amount weight) {
                                   card.design.symbols[index].weight = std::move(weight);
                                 }));
  }
  field_errors(ui, column, shown);
}

/// Returns how many there are.
std::size_t draw_symbol_rows(Form& form, Column& column, bool bonuses) {
  Ui& ui = form.ui;
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(form.design().symbols); ++index) {
    if (form.design().symbols[index].impact.has_value() == bonuses) indices.push_back(index);
  }
  if (indices.empty()) return 0;
  const SymbolRow head(column.line(font::label, space::xs));
  for (const auto& [rect, words] :
       {std::pair(head.name, tr("Name")), {head.value, tr("Value")}, {head.weight, tr("Weight")}})
    ui.painter().fitted_text(rect, words, font::label, ui.theme().text);
  const Paging paging(indices.size(), form_page_size, form.place.page);
  {
    const Ui::Group list(ui, Role::list, "symbols", bonuses ? tr("Bonuses") : tr("Symbols"));
    for (const int index : paging.of(indices)) {
      const Ui::Group item(ui, Role::item, std::to_string(index));
      draw_symbol_row(form, column, index);
      if (form.place.open == index) draw_symbol_details(form, column, index, !bonuses && indices.size() == 1);
    }
  }
  pager(ui, column, paging.page, paging.pages, [&form](int page) { form.place.page = page; });
  column.y += space::xs;
  return indices.size();
}

void draw_bonus_counts(Form& form, Column& column) {
  Ui& ui = form.ui;
  Card card(ui, column, "bonus-counts", tr("Bonuses on a card"));
  const std::vector<scratch::BonusCount>& counts = form.design().bonus_counts;
  const int cells = form.design().size.cells();
  if (counts.size() <= 1) {
    form.stepper(
        card.inside, "count", tr("How many"), counts.empty() ? 1 : counts.front().count, 0, cells,
        [](app::Blueprint& changed, int count) { changed.design.bonus_counts.assign(count == 1 ? 0 : 1, {count}); });
  }
  for (int index = 0; counts.size() > 1 && index < std::ssize(counts); ++index) {
    const std::string id = "count" + std::to_string(counts[index].count);
    form.removable_fields(card.inside,
                          {form.amount(id, app::bonus_count_weight_text(counts[index].count), counts[index].weight,
                                       [index](app::Blueprint& changed, Amount weight) {
                                         changed.design.bonus_counts[index].weight = std::move(weight);
                                       })},
                          [index](app::Blueprint& changed) {
                            changed.design.bonus_counts.erase(changed.design.bonus_counts.begin() + index);
                          });
  }
  button_rows(ui, card.inside,
              {{.id = "add-count",
                .label = counts.size() <= 1 ? tr("Leave it to chance") : tr("Add a number"),
                .handler = form.edit(&app::Blueprint::add_bonus_count),
                .icon = icon::dice,
                .disabled = std::ssize(counts) > cells}});
}

}  // namespace

void symbols_form(Form& form, Column& column) {
  Card card(form.ui, column, "symbols", tr("Symbols"));
  note(form.ui, card.inside,
       tr("A symbol that meets a rule pays the bet × its value × the rule. Twice the weight comes up twice as often."));
  draw_symbol_rows(form, card.inside, /*bonuses=*/false);
  button_rows(form.ui, card.inside, {form.add_button("add", tr("Add a symbol"), [](app::Blueprint& changed) {
                changed.add_symbol(picture_names());
              })});
}

void bonuses_form(Form& form, Column& column) {
  Ui& ui = form.ui;
  std::optional<Card> card(std::in_place, ui, column, "bonuses", tr("Bonuses"));
  note(ui, card->inside, tr("A bonus takes the place of a symbol, and acts only on a win."));
  const bool has_any = draw_symbol_rows(form, card->inside, /*bonuses=*/true) > 0;
  const auto add = [&](const char* id, std::string label, Impact impact) {
    return form.add_button(id, std::move(label), [impact](app::Blueprint& changed) { changed.add_bonus(impact); });
  };
  button_rows(ui, card->inside,
              {add("multiply", tr("Multiplier"), Impact::multiply), add("extra", tr("Extra coins"), Impact::extra),
               add("miss", tr("Miss"), Impact::miss)});
  if (std::ranges::find(form.design().symbols, Impact::miss, &DesignedSymbol::impact) != form.design().symbols.end()) {
    const auto choose = [&visit = form.visit](int index) {
      visit.draft.text.miss = static_cast<scratch::MissRule>(index);
      visit.edited();
    };
    card->inside.y += space::xs;
    choose_among(ui, card->inside,
                 {"miss",
                  tr("A miss bonus"),
                  {tr("Loses the win"), tr("Keeps the win")},
                  std::to_underlying(form.visit.draft.text.miss),
                  choose});
  }
  card.reset();
  if (has_any) draw_bonus_counts(form, column);
}

}  // namespace uncover::ui
