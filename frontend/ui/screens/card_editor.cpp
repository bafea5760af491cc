#include <fmt/format.h>

#include <algorithm>

#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

class CardEditorScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    PageLayout page(ui, "Edit a card", "Type, paste or drop a config. Its errors and odds follow.");
    TwoColumns columns(page.column);
    draw_form(columns.left(), columns.side_by_side());
    if (columns.side_by_side()) draw_problems(columns.right());
    if (editor_.checked && editor_.checked->table) {
      odds_card(ui, columns.right(), editor_.odds);
      warn_of_larger_bets(columns.right());
      pay_table_card(ui, columns.right(), *editor_.checked->table, editor_.draft.miss);
    }
  }

 private:
  void draw_form(Column& column, bool wide) {
    Card card(ui, column);
    Column& inside = card.inside;
    const Handler edited = [this] { editor_.edited(); };
    fields(ui, inside,
           {bound_field("Title", editor_.draft.title, edited, editor_.title_error),
            bound_field("Allowed bets", editor_.draft.bets, edited, editor_.bets_error)});
    ui.painter().text(inside.take(20, 4), "A miss bonus", font::label, ui.theme().text);
    choice(ui, inside.take(control_height, 14), "A miss bonus", {"Loses the win", "Keeps the win"},
           static_cast<int>(editor_.draft.miss), [this](int index) {
             editor_.draft.miss = static_cast<scratch::MissRule>(index);
             editor_.edited();
           });
    Field config = bound_field("Config", editor_.draft.config, edited);
    config.lines = wide ? 20 : 11;
    fields(ui, inside, {config});
    if (!wide) draw_problems(inside);

    std::vector<Action> actions{{"Keep this card", [this] { editor_.keep(); }, icon::tick, Emphasis::primary},
                                {"Load a file", [this] { pick_file(ui); }, icon::upload}};
    if (editor_.can_discard())
      actions.push_back({"Discard changes", [this] { editor_.discard_changes(); }, icon::undo});
    if (editor_.is_kept()) actions.push_back({"Delete", [this] { editor_.remove(); }, icon::bin, Emphasis::danger});
    button_row(ui, inside, actions);
  }

  /// The odds are for the smallest bet, which loses most when prizes are cut to whole coins.
  void warn_of_larger_bets(Column& column) {
    const auto& answer = editor_.odds.answer();
    if (!answer || !*answer) return;
    const scratch::Odds& odds = **answer;
    if (odds.method != scratch::Method::exact || odds.rtp > 1 || !odds.rtp_exact || odds.rtp_exact->value <= 1) return;
    callout(
        ui, column,
        fmt::format("Before prizes are cut to whole coins it returns {:.1f}%, so a larger bet may return over 100%.",
                    odds.rtp_exact->value * 100),
        Tone::warn);
  }

  void draw_problems(Column& column) {
    constexpr std::size_t most_shown = 6;
    if (!editor_.checked) return;
    for (const auto& [messages, tone] :
         {std::pair{&editor_.checked->errors, Tone::bad}, {&editor_.checked->warnings, Tone::warn}}) {
      for (const std::string& message : std::span(*messages).first(std::min(messages->size(), most_shown)))
        callout(ui, column, message, tone);
      if (messages->size() > most_shown) note(ui, column, fmt::format("And {} more.", messages->size() - most_shown));
    }
  }

  app::CardEditor& editor_ = app.card_editor;
};

}  // namespace

std::unique_ptr<Screen> card_editor_screen(Ui& ui) { return std::make_unique<CardEditorScreen>(ui); }

}  // namespace uncover::ui
