#include <algorithm>

#include "app/designer/designer_visit.hpp"
#include "app/text/words.hpp"
#include "ui/cards/card_tables.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class DesignerScreen : public ScreenOf<app::DesignerVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("Edit a card"), tr("Type, paste or drop a config. Its errors and odds follow."));
    TwoColumns columns(ui, page.column);
    draw_form(columns.left(), columns.side_by_side());
    if (columns.side_by_side()) draw_problems(columns.right());
    if (!visit.checked || !visit.checked->table) return;
    odds_card(ui, columns.right(), visit.odds);
    warn_of_larger_bets(columns.right());
    pay_table_card(ui, columns.right(), *visit.checked->table, visit.draft.text.miss, {});
  }

 private:
  void draw_form(Column& column, bool wide) {
    Card card(ui, column);
    Column& inside = card.inside;
    app::CardText& text = visit.draft.text;
    const Handler edited = [this] { visit.edited(); };
    fields(ui, inside,
           {bound_field("title", tr("Title"), text.title, edited, visit.title_error),
            bound_field("bets", tr("Allowed bets"), text.bets, edited, visit.bets_error)});
    const auto choose_miss = [this](int index) {
      visit.draft.text.miss = static_cast<scratch::MissRule>(index);
      visit.edited();
    };
    caption(ui, inside, tr("A miss bonus"));
    choice(ui, inside.take(control_height, space::m),
           {"miss",
            tr("A miss bonus"),
            {tr("Loses the win"), tr("Keeps the win")},
            static_cast<int>(text.miss),
            choose_miss});
    Field config = bound_field("config", tr("Config"), text.config, edited);
    config.lines = wide ? 20 : 11;
    fields(ui, inside, {config});
    if (!wide) draw_problems(inside);

    Buttons buttons{{"keep", tr("Keep this card"), [this] { visit.keep(); }, icon::tick, Emphasis::primary},
                    file_button(services, tr("Load a file"))};
    if (visit.can_discard())
      buttons.push_back({"discard", tr("Discard changes"), [this] { visit.discard_changes(); }, icon::undo});
    if (visit.draft.id != 0)
      buttons.push_back({"delete", tr("Delete"), [this] { visit.remove(); }, icon::bin, Emphasis::danger});
    button_rows(ui, inside, buttons);
  }

  /// The odds are for the smallest bet, which loses most when prizes are cut to whole coins.
  void warn_of_larger_bets(Column& column) {
    const auto& answer = visit.odds.answer();
    if (!answer || !*answer) return;
    const scratch::Odds& odds = **answer;
    if (odds.method != scratch::Method::exact || odds.rtp > 1 || !odds.rtp_exact || odds.rtp_exact->value <= 1) return;
    callout(ui, column,
            tr("Before prizes are cut to whole coins it returns {share}, so a larger bet may return over 100%.",
               {{"share", app::share_text(odds.rtp_exact->value, 1)}}),
            Tone::warn);
  }

  void draw_problems(Column& column) {
    constexpr std::size_t most_shown = 6;
    if (!visit.checked) return;
    for (const auto& [messages, tone] :
         {std::pair{&visit.checked->errors, Tone::bad}, {&visit.checked->warnings, Tone::warn}}) {
      for (const std::string& message : std::span(*messages).first(std::min(messages->size(), most_shown)))
        callout(ui, column, message, tone);
      note_the_rest(ui, column, messages->size(), most_shown);
    }
  }
};

}  // namespace

std::unique_ptr<Screen> designer_screen(Ui& ui, app::DesignerVisit& visit) {
  return std::make_unique<DesignerScreen>(ui, visit);
}

}  // namespace uncover::ui
