#include <fmt/format.h>

#include <algorithm>

#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

using app::amount_text;
using app::Page;
using app::Route;

class ScratchScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    if (game_.card() == nullptr) return loading_page(ui, "Scratch card");
    PageLayout page(ui, game_.card()->title, ui.narrow() ? "" : game_.card()->description);
    TwoColumns columns(page.column);
    draw_table(columns.left());
    draw_cards(columns.left());
    if (columns.side_by_side()) draw_history(columns.left());
    odds_card(ui, columns.right(), game_.odds);
    if (game_.table()) pay_table_card(ui, columns.right(), *game_.table(), game_.card()->miss);
    if (!columns.side_by_side()) draw_history(columns.right());
  }

 private:
  void draw_table(Column& column) {
    const Theme& theme = ui.theme();
    Card card(ui, column);
    Column& inside = card.inside;
    Rect top = inside.take(control_height, 10);
    const Rect reset = top.cut_right(control_height, 8);
    const std::string balance = amount_text(game_.purse().balance);
    ui.add(Role::text, fmt::format("Balance: {} play coins, not money", balance), top);
    draw_symbol(ui, top.cut_left(40, 8), {"Coin"});
    ui.painter().text(top.cut_top(26), balance, {22, true}, theme.text);
    ui.painter().text(top, "Play coins, not money", font::small, theme.muted);
    button(ui, reset,
           {.label = "Reset balance",
            .handler = [this] { game_.reset_balance(); },
            .icon = icon::restart,
            .icon_only = true});

    scratch_ticket(ui, inside, cursor_);
    draw_controls(inside);
    if (!game_.played() || game_.scratching()) return;
    const bool won = game_.ticket().reward.text != "0";
    paragraph(ui, inside, game_.result_text(), font::heading, won ? theme.good : theme.text, Role::heading);
    for (const std::string& line : game_.sum_lines()) paragraph(ui, inside, line, {14}, theme.muted);
    inside.y += 8;
  }

  void draw_controls(Column& column) {
    std::vector<std::string> bets;
    for (const scratch::Amount& bet : game_.card()->bets) bets.push_back(amount_text(bet));
    Rect line = column.take(control_height, 8);
    if (bets.size() < 6 || !ui.narrow()) ui.painter().text(line.cut_left(36), "Bet", font::strong, ui.theme().text);
    choice(ui, line, "Bet", bets, game_.bet_index(), [this](int index) { game_.choose_bet(index); });

    // One button for both, so that the keyboard's focus stays where the next step is.
    const bool short_of_coins = !game_.scratching() && !game_.can_afford();
    Action action{.label = "Reveal all", .handler = [this] { game_.reveal_all(); }, .icon = icon::eye, .key = "play"};
    if (!game_.scratching()) {
      action = {.label = fmt::format("Buy a card for {}", amount_text(game_.bet())),
                .handler = [this] { game_.buy(); },
                .icon = icon::ticket,
                .emphasis = Emphasis::primary,
                .disabled = short_of_coins || !game_.table(),
                .key = "play"};
    }
    button(ui, column.take(control_height + 4, 10), action);
    if (short_of_coins)
      callout(ui, column, "You have too few coins for this bet. Lower it, or reset your balance.", Tone::warn);
  }

  void draw_cards(Column& column) {
    Card card(ui, column, "Cards");
    {
      const Ui::Group list(ui, Role::list, "Cards");
      for (const app::CardChoice& choice : game_.cards()) {
        const Ui::Group item(ui, Role::item, {}, choice.id);
        const bool chosen = &choice == game_.card();
        link_row(ui, card.inside.take(row_height).inset(-10, 0),
                 {{Page::scratch, choice.id},
                  chosen ? icon::tick : icon::ticket,
                  Tone::accent,
                  choice.title,
                  choice.description},
                 chosen ? ui.theme().accent_soft : Colour{});
      }
    }
    card.inside.y += 10;
    button_row(ui, card.inside,
               {{.label = game_.card()->own ? "Edit this card" : "Edit a copy",
                 .icon = icon::pencil,
                 .route = Route{Page::card_editor, game_.card()->id}},
                {"Load a config", [this] { pick_file(ui); }, icon::upload}});
  }

  void draw_history(Column& column) {
    constexpr int page_size = 8;
    const Theme& theme = ui.theme();
    Card card(ui, column, "History");
    const std::vector<records::Ticket>& tickets = game_.purse().tickets;
    if (tickets.empty()) return note(ui, card.inside, "The cards that you buy are listed here.");
    const int count = static_cast<int>(tickets.size());
    const int pages = (count + page_size - 1) / page_size;
    const int page = std::min(history_page_, pages - 1);
    for (const records::Ticket& ticket :
         std::span(tickets).subspan(page * page_size, std::min(page_size, count - page * page_size))) {
      const bool won = ticket.scratched && ticket.reward.text != "0";
      const std::string outcome = !ticket.scratched ? "Not scratched"
                                  : won             ? "Won " + amount_text(ticket.reward)
                                                    : "No win";
      const std::string details =
          fmt::format("Bet {} · {}", amount_text(ticket.terms.bet), local_time(ui, ticket.bought));
      Rect line = card.inside.take(40, 8);
      ui.add(Role::text, fmt::format("{}: {}. {}", ticket.title, outcome, details), line);
      Rect first = line.cut_top(21);
      ui.painter().text(first.cut_right(first.width / 2), outcome, font::strong, won ? theme.good : theme.muted,
                        Align::right);
      ui.painter().text(first, ticket.title, font::body, theme.text);
      ui.painter().text(line, details, font::small, theme.muted);
    }
    pager(ui, card.inside, page, pages, [this](int wanted) { history_page_ = wanted; });
  }

  app::ScratchGame& game_ = app.scratch;
  Cell cursor_;
  int history_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> scratch_screen(Ui& ui) { return std::make_unique<ScratchScreen>(ui); }

}  // namespace uncover::ui
