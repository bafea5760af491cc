#include <algorithm>

#include "ui/screens/scratch/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

constexpr float small_ticket_width = 108;
constexpr float small_ticket_height = 128;

void draw_small_ticket(Ui& ui, Rect rect, const app::CardChoice& card) {
  Painter& painter = ui.painter();
  const Palette palette = palette_of(card.look);
  draw_paper(ui, rect, card.look);
  Rect inside = rect.inset(space::m, space::s);
  const Rect seal = inside.cut_bottom(control_height, space::xs).centred(control_height, control_height);
  const Rect plate = inside.inset(0, space::s).moved({0, space::xs});
  painter.fill(plate.inset(-space::xs, 0), palette.paper.faded(0.72F), radius::control);
  title_lettering(painter, plate, card.title, font::subheading.size, palette);
  painter.fill(seal, palette.foil, seal.width / 2);
  painter.fill(seal.inset(radius::mark), print::tile, seal.width / 2);
  draw_picture(painter, seal.inset(space::s), emblem_of(card.look.scene));
}

}  // namespace

void card_shelf(Ui& ui, Column& column, const app::ScratchVisit& visit) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Ui::Group list(ui, Role::list, "cards", tr("Cards"));
  Flow flow(column, small_ticket_width, 6, space::m);
  for (const app::CardChoice& card : visit.cards()) {
    const Ui::Group item(ui, Role::item, card.id);
    Rect place = flow.next(space::s + small_ticket_height + space::s, space::m);
    const Rect board = place.cut_bottom(space::s);
    if (board.x == column.x) {
      const Rect whole = Rect{column.x, board.y, column.width, board.height}.inset(-space::s, 0);
      painter.fill(whole.moved({0, radius::mark}), theme.line, radius::mark);
      painter.fill(whole, mix(theme.line, theme.field_line, 0.45F), radius::mark);
    }
    Node& node = link_node(ui, place, "card", card.title, app::Route{app::Page::scratch, card.id}.fragment());
    node.description = card.description;
    node.checked = &card == &visit.card();
    // The one that is chosen, or pointed at, is lifted off the shelf.
    Rect ticket =
        node.checked || ui.hovered(node) ? place.cut_top(small_ticket_height) : place.cut_bottom(small_ticket_height);
    draw_small_ticket(ui, ticket, card);
    ui.draw_focus_ring(node, radius::control);
    if (!node.checked) continue;
    const Rect badge = ticket.cut_top(space::xl).cut_right(space::xl).moved({space::xs, -space::xs});
    painter.fill(badge.inset(-2), theme.surface, space::xl);
    painter.fill(badge, theme.accent, space::xl);
    painter.shape(badge.inset(space::xs), icon::tick, theme.on_accent);
  }
}

}  // namespace uncover::ui
