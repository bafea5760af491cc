// The card as a whole: its size and its look.
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

constexpr std::array<const char*, app::scene_names.size()> scene_titles{
    tr_later("Sunburst"), tr_later("Orchard"), tr_later("Night"), tr_later("Vault"), tr_later("Sea")};

constexpr std::array<std::pair<const char*, std::uint32_t>, 10> swatches{{
    {tr_later("Red"), 0xC81E3A},
    {tr_later("Orange"), 0xF2792B},
    {tr_later("Gold"), 0xF2C14E},
    {tr_later("Green"), 0x1F8A4C},
    {tr_later("Sky blue"), 0x8AD6F7},
    {tr_later("Navy"), 0x171B54},
    {tr_later("Purple"), 0x7B35C1},
    {tr_later("Pink"), 0xF7A1C4},
    {tr_later("Silver"), 0xC3C8D8},
    {tr_later("Black"), 0x1C1C22},
}};

void draw_scenes(Form& form, Column& column) {
  constexpr float height = 80;
  Ui& ui = form.ui;
  caption(ui, column, tr("Artwork"));
  Flow flow(column, height, static_cast<int>(scene_titles.size()), space::s);
  for (std::size_t index = 0; index < scene_titles.size(); ++index) {
    const auto scene = static_cast<app::Scene>(index);
    const bool chosen = scene == form.card().look.scene;
    Rect rect = flow.next(height + font::small.line_height(), space::s);
    chip(ui, rect, app::scene_names[index], tr(scene_titles[index]), chosen,
         form.edit([scene](app::Blueprint& card) { card.look.scene = scene; }));
    rect = rect.inset(space::xs + 2);
    lettering(ui.painter(), rect.cut_bottom(font::small.line_height() - 2, 2), tr(scene_titles[index]), font::small,
              ui.theme().text);
    draw_paper(ui, rect, {scene, form.card().look.colours});
  }
  column.y += space::xs;
}

void draw_colours(Form& form, Column& column) {
  Ui& ui = form.ui;
  const int ink = std::to_underlying(form.place.ink);
  choose_among(ui, column, {"ink", tr("Colours"), {tr("Paper"), tr("Trim"), tr("Foil")}, ink, [&form](int index) {
                              form.place.ink = static_cast<app::Ink>(index);
                            }});
  const std::optional<std::uint32_t> chosen = form.card().look.colours[ink];
  const auto set = [&](std::optional<std::uint32_t> colour) {
    return form.edit([ink, colour](app::Blueprint& card) { card.look.colours[ink] = colour; });
  };
  Flow flow(column, control_height, column.width < 10 * (control_height + space::s) ? 5 : 10, space::s);
  for (const auto& [name, colour] : swatches) {
    const Rect rect = flow.next(control_height, space::s);
    chip(ui, rect, name, tr(name), chosen == colour, set(colour));
    ui.painter().fill(rect.inset(space::xs + 1), rgb(colour), 2 * radius::mark);
    if (chosen == colour) ui.painter().shape(rect.inset(space::m), icon::tick, ink_on(rgb(colour)));
  }
  Field code =
      form.field("colour" + std::to_string(ink), tr("Any other colour"), chosen ? app::colour_text(*chosen) : "",
                 [ink](app::Blueprint& card, const std::string& text) -> Result<void> {
                   const std::optional<std::uint32_t> colour = app::parse_colour(text);
                   if (!colour && !text.empty()) return fail(tr("Type a colour such as #1A2B3C."));
                   card.look.colours[ink] = colour;
                   return {};
                 });
  const Colour usual = palette_of({form.card().look.scene}).of(form.place.ink);
  code.placeholder = app::colour_text(usual.red << 16 | usual.green << 8 | usual.blue);
  caption(ui, column, code.label);
  Rect line = column.take(control_height, space::xs);
  const Rect end = line.cut_right(control_height, space::s);
  field_box(ui, line, code);
  button(ui, end,
         icon_button("own-colour", tr("Use the artwork's own colour"), set(std::nullopt), icon::restart, !chosen));
  field_errors(ui, column, {code});
  column.y += space::s;
}

}  // namespace

void size_form(Form& form, Column& column) {
  const Size size = form.design().size;
  Column rows = column.part(0, 2, space::s);
  Column columns = column.part(1, 2, space::s);
  form.stepper(rows, "rows", tr("Rows"), size.height, 1, app::longest_card_side,
               [size](app::Blueprint& card, int count) { card.resize({size.width, count}); });
  form.stepper(columns, "columns", tr("Columns"), size.width, 1, app::longest_card_side,
               [size](app::Blueprint& card, int count) { card.resize({count, size.height}); });
  column.y = rows.y;
}

void look_form(Form& form, Column& column) {
  Card card(form.ui, column, "look", tr("Look"));
  draw_scenes(form, card.inside);
  draw_colours(form, card.inside);
}

}  // namespace uncover::ui
