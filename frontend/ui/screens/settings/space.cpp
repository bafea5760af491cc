#include "app/space/space_visit.hpp"
#include "app/text/words.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class SpaceScreen : public ScreenOf<app::SpaceVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("Storage"));
    TwoColumns columns(ui, page.column);
    draw_bin(columns.left());
    draw_usage(columns.right());
    draw_old_games(columns.right());
  }

 private:
  using Question = app::SpaceVisit::Question;

  /// A button that first turns into a question. Cancel takes its place and its focus, so a second press is harmless.
  void draw_careful_button(Column& column, Question question, const std::string& label,
                           const std::string& confirm_label) {
    if (visit.question != question)
      return button_rows(ui, column, {{"ask", label, [this, question] { visit.question = question; }}});
    button_rows(ui, column,
                {{"ask", tr("Cancel"), [this] { visit.question = Question::none; }},
                 {"confirm", confirm_label, [this] { visit.confirm(); }, {}, Emphasis::danger}});
  }

  void draw_binned(Column& column, const records::Binned& binned) {
    const Ui::Group item(ui, Role::item, records::to_hex(binned.id));
    const Button back{"back", tr("Bring back"), [this, id = binned.id] { visit.bring_back(id); }};
    const float width = button_width(ui, back);
    button(ui, Column(column).take(control_height).cut_right(width), back);

    const auto game = binned.game();
    const std::string kind = game                              ? app::spec_text(game->spec)
                             : binned.kind == app::Kind::board ? tr("Board")
                                                               : tr("Scratch card");
    Column words{column.x, column.y, column.width - width - space::m};
    paragraph(ui, words, app::binned_name(binned), font::strong, ui.theme().text);
    paragraph(ui, words, dotted({kind, tr("deleted {time}", {{"time", local_time(services.host, binned.deleted)}})}),
              font::small, ui.theme().muted);
    column.y = std::max(words.y, column.y + control_height) + space::m;
  }

  void draw_bin(Column& column) {
    constexpr int page_size = 10;
    Card card(ui, column, "bin", tr("Recently deleted"));
    note(ui, card.inside,
         tr_n("Boards, games and cards that you delete wait here for {count} day.",
              "Boards, games and cards that you delete wait here for {count} days.", records::days_in_bin));
    const std::vector<records::Binned>& bin = visit.overview().bin;
    if (bin.empty()) return;
    const Paging paging(bin.size(), page_size, visit.bin_page);
    {
      const Ui::Group list(ui, Role::list, "binned", tr("Recently deleted"));
      for (const records::Binned& binned : paging.of(bin)) draw_binned(card.inside, binned);
    }
    pager(ui, card.inside, paging.page, paging.pages, [this](int wanted) { visit.bin_page = wanted; });
    draw_careful_button(card.inside, Question::empty_bin, tr("Delete all now"), tr("Delete for good"));
  }

  void draw_usage(Column& column) {
    const records::Usage& usage = visit.overview().usage;
    Card card(ui, column, "usage", tr("What takes the space"));
    figures(ui, card.inside,
            {{tr("In all"), app::bytes_text(usage.total())},
             {tr_in("stored", "Moves"), app::bytes_text(usage.moves)},
             {tr("Replays"), app::bytes_text(usage.replays)}});
    figures(ui, card.inside,
            {{tr("Results"), app::bytes_text(usage.results)},
             {tr("Boards"), app::bytes_text(usage.boards)},
             {tr("Cards"), app::bytes_text(usage.scratch)},
             {tr("Deleted"), app::bytes_text(usage.bin)}});
  }

  void draw_old_games(Column& column) {
    Card card(ui, column, "old", tr("Old games"));
    note(ui, card.inside,
         tr("A game whose moves are dropped still counts in your statistics, but cannot be opened or reviewed. "
            "Best times, records and daily games keep theirs."));
    caption(ui, card.inside, tr("Older than"));
    choice(ui, card.inside.take(control_height, space::m),
           {"age",
            tr("Older than"),
            {tr("A year"), tr("A month"), tr("A week"), tr("Any age")},
            static_cast<int>(visit.age()),
            [this](int age) { visit.choose(static_cast<app::SpaceVisit::Age>(age)); }});
    const auto [games, bytes] = visit.overview().droppable;
    if (games == 0) return note(ui, card.inside, tr("No game that old has moves to drop."));
    note(ui, card.inside,
         tr_n("The moves of {count} game take {size}.", "The moves of {count} games take {size}.", games,
              {{"size", app::bytes_text(bytes)}}));
    draw_careful_button(card.inside, Question::drop_moves, tr("Drop moves"), tr("Drop them for good"));
  }
};

}  // namespace

std::unique_ptr<Screen> space_screen(Ui& ui, app::SpaceVisit& visit) {
  return std::make_unique<SpaceScreen>(ui, visit);
}

}  // namespace uncover::ui
