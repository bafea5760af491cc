#include "records/csv.hpp"
#include "support/text.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/rows.hpp"

namespace uncover::ui {
namespace {

class BoardsScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    PageLayout page(ui, "All boards");
    draw_filters(page.column);
    draw_results(page.column);
    const auto export_csv = [this] {
      app::offer_file(app.services(), "uncover-boards.csv", bytes_of(records::boards_csv(app.library())));
    };
    button_row(
        ui, page.column,
        {{"Import a board", [this] { pick_file(ui); }, icon::upload}, {"Export as CSV", export_csv, icon::download}});
  }

 private:
  Field parameter_field(std::string label, const std::string& parameter, std::string kind) {
    Field field{std::move(label), app.router.route().parameter(parameter),
                [this, parameter](const std::string& text) { app.board_list.set(parameter, text); }};
    if (kind == "date") field.error = app.board_list.date_error(parameter);
    field.placeholder = kind == "date" ? "YYYY-MM-DD" : "Name or email";
    field.kind = std::move(kind);
    return field;
  }

  void draw_filters(Column& column) {
    Card card(ui, column);
    const bool wide = card.inside.width >= 900;
    Column search = wide ? card.inside.part(0, 3, 16) : card.inside;
    fields(ui, search, {parameter_field("Search", "q", "search")});
    Column dates = wide ? card.inside.part(1, 3, 16) : search;
    fields(ui, dates,
           {parameter_field("Created from", "from", "date"), parameter_field("Created until", "to", "date")});
    Column order = wide ? card.inside.part(2, 3, 16) : dates;
    if (wide) ui.painter().text(order.take(20, 4), "Sort by", font::label, ui.theme().text);
    choice(ui, order.take(control_height, 8), "Sort by", {"Newest", "Oldest", "Name", "Largest"},
           static_cast<int>(app.board_list.order()),
           [this](int index) { app.board_list.set("sort", app::BoardList::order_names[index]); });
    card.inside.y = std::max(dates.y - 6, order.y);
  }

  void draw_results(Column& column) {
    const records::BoardPage& found = app.board_list.page();
    Card card(ui, column);
    const std::string count = found.matches > 0 ? counted(found.matches, "board") : "No boards";
    heading(ui, card.inside, count);
    if (std::exchange(announced_, count) != count && !app.router.route().query.empty()) app.notices.announce(count);
    if (found.boards.empty()) {
      return note(ui, card.inside,
                  app.library().boards().empty() ? "Make one on the home page, or import one."
                                                 : "Nothing matches. Try fewer words or other dates.");
    }
    board_rows(ui, card.inside, "Boards", found.boards);
    pager(ui, card.inside, found.page, found.pages, [this](int page) { app.board_list.go_to_page(page); });
  }

  std::string announced_;
};

}  // namespace

std::unique_ptr<Screen> boards_screen(Ui& ui) { return std::make_unique<BoardsScreen>(ui); }

}  // namespace uncover::ui
