#include <algorithm>

#include "ui/screens/scratch/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

bool is_winning(const scratch::Evaluation& evaluation, Cell cell) {
  return std::ranges::any_of(evaluation.wins,
                             [&](const scratch::Win& win) { return std::ranges::binary_search(win.cells, cell); });
}

void connect(Ui& ui, Node& node, app::ScratchVisit& visit, const TicketFace& face, Cell& cursor) {
  node.on_cell = [&visit](Cell cell, double /*time*/) { visit.reveal(cell); };
  node.on_key = cursor_keys(cursor, face.size, [&visit](Cell cell) { visit.reveal(cell); });
  // With no foil left, a finger on the card scrolls the page.
  if (!visit.scratching()) return;
  node.on_pointer = [&ui, &visit, corner = face.cells.origin(), side = face.side(),
                     id = node.id](const PointerEvent& event) {
    const bool held = event.touch || ui.attention.drag.node == id;
    const int finger = event.touch ? event.finger : -1;
    if (held && event.phase != PointerEvent::Phase::cancel)
      visit.rub((event.at + Point{0, ui.scroll} - corner) * (1 / side), finger);
    if (event.phase == PointerEvent::Phase::release || event.phase == PointerEvent::Phase::cancel) visit.lift(finger);
  };
}

const scratch::Odds* known_odds(const app::CardOdds& odds) {
  return odds.answer() && *odds.answer() ? &**odds.answer() : nullptr;
}

std::string promise(const scratch::Odds* odds) {
  if (odds == nullptr || !odds->largest_exact) return tr("Scratch to win");
  return tr("Top prize {prize}", {{"prize", app::amount_text(*odds->largest_exact)}});
}

}  // namespace

TicketFace TicketOnTable::draw(Ui& ui, Graphics& graphics, Rect rect, app::ScratchVisit& visit, bool as_title) {
  const std::optional<app::PlayedCard>& played = visit.played();
  const Size size = visit.size();
  const TicketFace face(ui, rect, size, visit.look());
  const scratch::Odds* odds = known_odds(visit.odds);
  if (as_title) {
    ui.frame.title = visit.card().title;
    ui.frame.home_focus = ui.add(Role::title, visit.card().title, face.title).id;
  }
  face.draw_blank(played ? visit.ticket().title : visit.card().title, odds_line(odds));
  if (!played) {
    ui.add(Role::image, tr("A blank card. Buy one to scratch it."), face.cells);
    if (std::exchange(untouched_size_, size) != size) untouched_.cover(size);
    face.draw_foil(graphics, untouched_);
    face.draw_plaque(promise(odds));
    return face;
  }

  if (!size.contains(cursor_)) cursor_ = {};
  Node& node = ui.add_control(Role::grid, "ticket", tr("Scratch card"), face.cells);
  node.cells = {size, {{}, size}, false, {}, face.side(), cursor_};
  connect(ui, node, visit, face, cursor_);
  node.cells->range.for_each([&](Cell cell) {
    const std::string name = app::symbol_text(played->table.symbols[played->card.symbols[size.index(cell)]].name);
    const bool won = !visit.scratching() && is_winning(played->evaluation, cell);
    node.cells->labels.push_back(visit.foil().is_revealed(cell) ? listed({name, won ? tr("winning") : ""})
                                                                : tr("covered"));
  });
  face.draw_symbols(*played, !visit.scratching());
  if (visit.scratching()) {
    face.draw_foil(graphics, visit.foil());
    const std::string drawn = app::drawn_text(*played);
    if (!drawn.empty()) ui.add(Role::text, drawn, face.plaque);
    // The sum under the ticket has room for a long list.
    constexpr std::size_t longest = 100;
    face.draw_plaque(drawn.empty() || drawn.size() > longest ? promise(odds) : drawn);
  } else {
    const std::string result = app::result_text(visit.ticket().reward);
    ui.add(Role::heading, result, face.plaque);
    face.draw_plaque(result, visit.luck());
  }
  if (ui.focused(node) && ui.attention.focus_visible) {
    ui.painter().outline(face.square(cursor_), mark_colour::light_ink, face.side() * 0.14F, 5);
    ui.painter().outline(face.square(cursor_), mark_colour::dark_ink, face.side() * 0.14F, 3);
  }
  return face;
}

}  // namespace uncover::ui
