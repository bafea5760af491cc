#include <algorithm>

#include "app/scratch/prize_words.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/scratch/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

class ScratchScreen : public ScreenOf<app::ScratchVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    PageLayout page(ui, services, visit.card().title, ui.compact() ? "" : visit.card().description);
    TwoColumns columns(ui, page.column);
    draw_table(graphics, columns.left());
    draw_cards(columns.left());
    if (columns.side_by_side()) draw_history(columns.left());
    if (visit.ticket_is_dated()) {
      callout(ui, columns.right(),
              tr("This ticket is from {title} as it was when you bought it, and so are these odds and prizes.",
                 {{"title", visit.ticket().title}}),
              Tone::accent);
    }
    odds_card(ui, columns.right(), visit.odds);
    if (visit.table() != nullptr) pay_table_card(ui, columns.right(), *visit.table(), visit.miss());
    if (!columns.side_by_side()) draw_history(columns.right());
  }

 private:
  void draw_balance(Column& column) {
    Rect line = column.take(control_height, space::s);
    const Rect reset = line.cut_right(control_height, space::s);
    const std::string balance = app::amount_text(visit.purse().balance);
    ui.add(Role::text, tr("Balance: {balance} play coins, not money", {{"balance", balance}}), line);
    draw_symbol(ui, line.cut_left(2 * icon_size, space::s), {"Coin"});
    ui.painter().fitted_text(line.cut_bottom(font::small.line_height()), tr("Play coins, not money"), font::small,
                             ui.theme().muted);
    ui.painter().fitted_text(line, balance, font::figure, ui.theme().text);
    button(ui, reset, icon_button("reset", tr("Reset balance"), [this] { visit.reset_balance(); }, icon::restart));
  }

  void draw_table(Graphics& graphics, Column& column) {
    const Theme& theme = ui.theme();
    Card card(ui, column);
    Column& inside = card.inside;
    draw_balance(inside);
    scratch_ticket(ui, graphics, inside, visit, cursor_);
    draw_controls(inside);
    if (!visit.played() || visit.scratching()) return;
    paragraph(ui, inside, app::result_text(visit.ticket()), font::heading,
              visit.ticket().reward.text != "0" ? theme.good : theme.text, Role::heading);
    for (const std::string& line : app::sum_lines(visit.ticket(), *visit.played()))
      paragraph(ui, inside, line, font::compact, theme.muted);
    inside.y += space::s;
  }

  void draw_controls(Column& column) {
    Choice bets{"bet", tr("Bet"), {}, visit.bet_index(), [this](int index) { visit.choose_bet(index); }};
    for (const scratch::Amount& bet : visit.card().bets) bets.options.push_back(app::amount_text(bet));
    Rect line = column.take(control_height, space::s);
    if (const float width = ui.painter().text_width(bets.label, font::strong);
        width + space::m + choice_width(ui, bets) <= line.width)
      ui.painter().text(line.cut_left(width, space::m), bets.label, font::strong, ui.theme().text);
    choice(ui, line, bets);

    // One id for both, so that the keyboard's focus stays where the next step is.
    const bool short_of_coins = !visit.scratching() && !visit.can_afford();
    const Button reveal{"play", tr("Reveal all"), [this] { visit.reveal_all(); }, icon::eye};
    const Button buy{.id = "play",
                     .label = tr("Buy a card for {bet}", {{"bet", app::amount_text(visit.bet())}}),
                     .handler = [this] { visit.buy(); },
                     .emphasis = Emphasis::primary,
                     .disabled = short_of_coins || !visit.card_is_ready()};
    button(ui, column.take(main_control_height, space::s), visit.scratching() ? reveal : buy);
    if (short_of_coins)
      callout(ui, column, tr("You have too few coins for this bet. Lower it, or reset your balance."), Tone::warn);
  }

  void draw_cards(Column& column) {
    Card card(ui, column, "cards", tr("Cards"));
    {
      const Ui::Group list(ui, Role::list, "cards", tr("Cards"));
      for (const app::CardChoice& choice : visit.cards()) {
        const Ui::Group item(ui, Role::item, choice.id);
        const bool chosen = &choice == &visit.card();
        link_row(ui, card.inside,
                 {.address = app::Route{app::Page::scratch, choice.id}.fragment(),
                  .icon = chosen ? icon::tick : icon::ticket,
                  .title = choice.title,
                  .subtitle = choice.description,
                  .ground = chosen ? ui.theme().accent_soft : Colour{}});
      }
    }
    card.inside.y += space::xs;
    button_rows(ui, card.inside,
                {link("edit", visit.card().own ? tr("Edit this card") : tr("Edit a copy"),
                      app::Route{app::Page::card_editor, visit.card().id}.fragment(), icon::pencil),
                 file_button(services, tr("Load a config"))});
  }

  void draw_history(Column& column) {
    constexpr int page_size = 8;
    const Theme& theme = ui.theme();
    Painter& painter = ui.painter();
    Card card(ui, column, "history", tr("History"));
    const std::vector<records::Ticket>& tickets = visit.purse().tickets;
    if (tickets.empty()) return note(ui, card.inside, tr("The cards that you buy are listed here."));
    const Paging paging(tickets.size(), page_size, history_page_);
    for (const records::Ticket& ticket : paging.of(tickets)) {
      const bool won = ticket.scratched && ticket.reward.text != "0";
      const std::string outcome = !ticket.scratched ? tr("Not scratched")
                                  : won             ? tr("Won {prize}", {{"prize", app::amount_text(ticket.reward)}})
                                                    : tr("No win");
      const std::string details = dotted(
          {tr("Bet {bet}", {{"bet", app::amount_text(ticket.terms.bet)}}), local_time(services.host, ticket.bought)});
      Rect lines = card.inside.take(font::body.line_height() + font::small.line_height(), space::s);
      ui.add(Role::text,
             tr("{title}: {outcome}. {details}", {{"title", ticket.title}, {"outcome", outcome}, {"details", details}}),
             lines);
      Rect first = lines.cut_top(font::body.line_height());
      painter.fitted_text(first.cut_right(first.width / 2), outcome, font::strong, won ? theme.good : theme.muted,
                          Align::right);
      painter.text(first, ticket.title, font::body, theme.text);
      painter.fitted_text(lines, details, font::small, theme.muted);
    }
    pager(ui, card.inside, paging.page, paging.pages, [this](int wanted) { history_page_ = wanted; });
  }

  Cell cursor_;
  int history_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> scratch_screen(Ui& ui, app::ScratchVisit& visit) {
  return std::make_unique<ScratchScreen>(ui, visit);
}

}  // namespace uncover::ui
