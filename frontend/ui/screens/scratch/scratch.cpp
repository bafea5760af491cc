#include <algorithm>

#include "app/cards/prize_words.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/scratch/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

class ScratchScreen : public ScreenOf<app::ScratchVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    // On a phone the ticket and its button need all the room, so the name on the ticket is the title.
    PageLayout page(ui, services, on_a_phone() ? "" : visit.card().title, on_a_phone() ? "" : visit.card().description);
    if (on_a_phone()) page.column.y -= space::l;
    std::optional<TicketFace> face;
    if (sideways()) face.emplace(draw_sideways(graphics, page.column));
    TwoColumns columns(ui, page.column);
    if (!sideways()) face.emplace(draw_upright(graphics, columns.left()));
    draw_sum(columns.left());
    draw_cards(columns.right());
    if (columns.side_by_side()) draw_history(columns.left());
    if (visit.ticket_is_dated()) {
      callout(ui, columns.right(),
              tr("This ticket is from {title} as it was when you bought it, and so are these odds and prizes.",
                 {{"title", visit.ticket().title}}),
              Tone::accent);
    }
    odds_card(ui, columns.right(), visit.odds, visit.table());
    if (visit.table() != nullptr) pay_table_card(ui, columns.right(), *visit.table(), visit.miss(), visit.look());
    if (!columns.side_by_side()) draw_history(columns.right());
    celebrate(ui, *face, visit.luck(), visit.ticket().reward, ui.now() - visit.revealed_at());
  }

 private:
  static constexpr float controls_height = control_height + main_control_height + 2 * space::s;
  static constexpr float least_ticket_height = 180;

  bool sideways() const {
    return class_of_height(ui.view.height) == SizeClass::compact && ui.view.width > ui.view.height;
  }
  bool on_a_phone() const { return ui.compact() || sideways(); }
  /// Down to the bottom of the window, when the page is not scrolled.
  float room_below(const Column& column) const {
    return ui.view.height - column.y - (ui.compact() ? thumb_bar_height : 0);
  }

  TicketFace draw_upright(Graphics& graphics, Column& column) {
    constexpr float widest = 480;
    constexpr float least_height = 300;
    std::optional<Card> card;
    if (!on_a_phone()) card.emplace(ui, column);
    Column& inside = card ? card->inside : column;
    draw_balance(inside);
    const float room = std::max(room_below(inside) - controls_height - space::m, least_height);
    const float width = std::min({inside.width, widest, room * 1.05F});
    const float height = std::min(TicketFace::height_for(width, visit.size()), room);
    const TicketFace face =
        ticket_.draw(ui, graphics, inside.take(height, space::m).centred(width, height), visit, on_a_phone());
    draw_controls(inside);
    if (!card) column.y += space::s;
    return face;
  }

  TicketFace draw_sideways(Graphics& graphics, Column& column) {
    constexpr float least_beside = 220;
    const float height = std::max(room_below(column) - space::s, least_ticket_height);
    const float width = std::min(height * 1.6F, column.width - least_beside - space::l);
    Column beside{column.x + width + space::l, column.y, column.width - width - space::l};
    const TicketFace face = ticket_.draw(ui, graphics, column.take(height, space::l).cut_left(width), visit, true);
    draw_balance(beside);
    const float controls_top = std::max(beside.y, face.whole.bottom() + space::s - controls_height);
    const std::string& description = visit.card().description;
    if (beside.y + paragraph_height(ui, description, font::compact, beside.width) < controls_top)
      wrapped_text(ui, beside, description, font::compact, ui.theme().muted);
    beside.y = controls_top;
    draw_controls(beside);
    column.y = std::max(column.y, beside.y);
    return face;
  }

  void draw_balance(Column& column) {
    Rect line = column.take(control_height, space::s);
    const Rect reset = line.cut_right(control_height, space::s);
    const std::string balance = app::amount_text(visit.purse().balance);
    ui.add(Role::text, tr("Balance: {balance} play coins, not money", {{"balance", balance}}), line);
    const std::string remark = tr("Play coins, not money");
    if (ui.painter().text_width(remark, font::small) < line.width)
      draw_picture(ui.painter(), line.cut_left(2 * icon_size, space::s), "coin");
    ui.painter().fitted_text(line.cut_bottom(font::small.line_height()), remark, font::small, ui.theme().muted);
    lettering(ui.painter(), line.inset(0, -1), balance, font::figure, ui.theme().text, Align::left);
    button(ui, reset, icon_button("reset", tr("Reset balance"), [this] { visit.reset_balance(); }, icon::restart));
  }

  void draw_sum(Column& column) {
    if (!visit.played() || visit.scratching()) return;
    Card card(ui, column);
    for (const std::string& line : app::sum_lines(visit.ticket().terms, *visit.played()))
      paragraph(ui, card.inside, line, font::compact, ui.theme().text);
    card.inside.y += space::s;
  }

  void draw_controls(Column& column) {
    bet_row(ui, column, visit.card().bets, visit.bet_index(), [this](int index) { visit.choose_bet(index); });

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
    card_shelf(ui, card.inside, visit);
    if (on_a_phone()) note(ui, card.inside, visit.card().description);
    card.inside.y += space::xs;
    const auto designer = [](const std::string& card_id) {
      return app::Route{app::Page::card_editor, card_id}.fragment();
    };
    Buttons buttons{link("edit", visit.card().own ? tr("Edit this card") : tr("Edit a copy"), designer(visit.card().id),
                         icon::pencil),
                    services.settings.text(app::setting::card_draft).empty()
                        ? link("design", tr("Design a card"), designer(app::blank_card), icon::plus)
                        : link("design", tr("Continue your draft"), designer(""), icon::forward),
                    file_button(services, tr("Load a config"))};
    if (visit.can_be_linked()) buttons.push_back({"link", tr("Copy link"), [this] { visit.copy_link(); }, icon::share});
    button_rows(ui, card.inside, buttons);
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
      const float top = card.inside.y;
      const Colour ink = won ? theme.good : theme.muted;
      if (painter.text_width(ticket.title, font::body) + painter.text_width(outcome, font::strong) + space::l <
          card.inside.width)
        painter.text(Column(card.inside).line(font::body), outcome, font::strong, ink, Align::right);
      else
        wrapped_text(ui, card.inside, outcome, font::strong, ink);
      wrapped_text(ui, card.inside, ticket.title, font::body, theme.text);
      wrapped_text(ui, card.inside, details, font::small, theme.muted);
      ui.add(Role::text,
             tr("{title}: {outcome}. {details}", {{"title", ticket.title}, {"outcome", outcome}, {"details", details}}),
             {card.inside.x, top, card.inside.width, card.inside.y - top});
      card.inside.y += space::s;
    }
    pager(ui, card.inside, paging.page, paging.pages, [this](int wanted) { history_page_ = wanted; });
  }

  TicketOnTable ticket_;
  int history_page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> scratch_screen(Ui& ui, app::ScratchVisit& visit) {
  return std::make_unique<ScratchScreen>(ui, visit);
}

}  // namespace uncover::ui
