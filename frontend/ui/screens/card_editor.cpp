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
    const bool wide = page.column.width >= 860;
    Column left = wide ? page.column.part(0, 2, 20) : page.column;
    draw_form(left, wide);
    Column right = wide ? page.column.part(1, 2, 20) : left;
    if (wide) draw_problems(right);
    if (editor_.checked && editor_.checked->table) {
      odds_card(ui, right, editor_.odds);
      pay_table_card(ui, right, *editor_.checked->table, editor_.miss);
    }
    page.column.y = std::max(left.y, right.y);
  }

 private:
  Field bound(std::string label, std::string& value, std::string error = {}) {
    const auto edit = [this, &value](const std::string& text) {
      value = text;
      editor_.edited();
    };
    return {std::move(label), value, edit, {}, std::move(error)};
  }

  void draw_form(Column& column, bool wide) {
    Card card(ui, column);
    Column& inside = card.inside;
    fields(
        ui, inside,
        {bound("Title", editor_.title, editor_.title_error), bound("Allowed bets", editor_.bets, editor_.bets_error)});
    ui.painter().text(inside.take(20, 4), "A miss bonus", font::label, ui.theme().text);
    choice(ui, inside.take(control_height, 14), "A miss bonus", {"Loses the win", "Keeps the win"},
           static_cast<int>(editor_.miss), [this](int index) {
             editor_.miss = static_cast<scratch::MissRule>(index);
             editor_.edited();
           });
    Field config = bound("Config", editor_.config);
    config.lines = wide ? 20 : 11;
    fields(ui, inside, {config});
    if (!wide) draw_problems(inside);

    std::vector<Action> actions{{"Keep this card", [this] { editor_.keep(); }, icon::tick, Emphasis::primary},
                                {"Load a file", [this] { pick_file(ui); }, icon::upload}};
    if (editor_.is_kept()) actions.push_back({"Delete", [this] { editor_.remove(); }, icon::bin, Emphasis::danger});
    button_row(ui, inside, actions);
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
