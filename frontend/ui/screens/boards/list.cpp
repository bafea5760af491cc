#include <algorithm>

#include "app/boards/list_visit.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class ListScreen : public ScreenOf<app::ListVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("All boards"));
    draw_filters(page.column);
    draw_results(page.column);
    button_rows(ui, page.column,
                {file_button(services, tr("Import a board")),
                 {"csv", tr("Export as CSV"), [this] { visit.export_csv(); }, icon::download}});
  }

 private:
  Field parameter_field(const std::string& parameter, std::string label, std::string placeholder) {
    return {.id = parameter,
            .label = std::move(label),
            .value = services.router.route().parameter(parameter),
            .on_edit = [this, parameter](const std::string& text) { visit.set(parameter, text); },
            .placeholder = std::move(placeholder)};
  }

  /// Plain text, because a browser's own date field reads what is typed in the order of its locale.
  Field date_field(const std::string& parameter, std::string label) {
    Field field = parameter_field(parameter, std::move(label), tr("YYYY-MM-DD"));
    field.error = visit.date_error(parameter);
    return field;
  }

  void draw_filters(Column& column) {
    Card card(ui, column);
    const bool wide = ui.size_class() == SizeClass::wide;
    Column search = wide ? card.inside.part(0, 3, space::l) : card.inside;
    Field words = parameter_field("q", tr("Search"), tr("Name or email"));
    words.kind = "search";
    fields(ui, search, {words});
    Column dates = wide ? card.inside.part(1, 3, space::l) : search;
    fields(ui, dates, {date_field("from", tr("Created from")), date_field("to", tr("Created until"))});
    Column order = wide ? card.inside.part(2, 3, space::l) : dates;
    if (wide) caption(ui, order, tr("Sort by"));
    choice(ui, order.take(control_height, space::s),
           {"sort",
            tr("Sort by"),
            {tr("Newest"), tr("Oldest"), tr("Name"), tr("Largest")},
            static_cast<int>(visit.order()),
            [this](int index) { visit.set("sort", app::ListVisit::order_names[index]); }});
    card.inside.y = std::max(dates.y - space::xs, order.y);
  }

  void draw_results(Column& column) {
    const records::BoardPage& found = visit.page();
    Card card(ui, column);
    heading(ui, card.inside, visit.count_text());
    if (found.boards.empty()) {
      return note(ui, card.inside,
                  services.library().boards().empty() ? tr("Make one on the home page, or import one.")
                                                      : tr("Nothing matches. Try fewer words or other dates."));
    }
    board_rows(ui, services, card.inside, tr("Boards"), found.boards);
    pager(ui, card.inside, found.page, found.pages, [this](int page) { visit.go_to_page(page); });
  }
};

}  // namespace

std::unique_ptr<Screen> list_screen(Ui& ui, app::ListVisit& visit) { return std::make_unique<ListScreen>(ui, visit); }

}  // namespace uncover::ui
