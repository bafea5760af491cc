#include <algorithm>

#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {
namespace {

using Entries = std::initializer_list<std::pair<const char*, const char*>>;

class HelpScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    PageLayout page(ui, "How to play");
    {
      TwoColumns columns(page.column);
      draw_rules(columns.left());
      draw_controls(columns.right());
    }

    Node& notices = button(ui, page.column.take(control_height).centred(240, control_height),
                           {.label = "Version " UNCOVER_VERSION " · Licences",
                            .emphasis = Emphasis::quiet,
                            .route = app::Route{app::Page::help}});
    notices.value = "notices.txt";
    notices.on_activate = [this] { app.notices.show({"The licences are in share/doc/uncover/notices.txt."}); };
  }

 private:
  void table(Column& column, const std::string& title, Entries entries) {
    Card card(ui, column, title);
    const float term_width = ui.narrow() ? 104 : 150;
    for (const auto& [term, meaning] : entries) {
      Column left{card.inside.x, card.inside.y, term_width - 10};
      Column right{card.inside.x + term_width, card.inside.y, card.inside.width - term_width};
      paragraph(ui, left, term, font::strong, ui.theme().text);
      paragraph(ui, right, meaning, font::body, ui.theme().muted);
      card.inside.y = std::max(left.y, right.y) + 8;
    }
  }

  void draw_rules(Column& column) {
    {
      Card card(ui, column, "The rules");
      note(ui, card.inside,
           "Open every cell that is not a mine. A number tells how many of the eight cells around it are mines. Your "
           "first click is always safe.");
      note(ui, card.inside,
           "Flag the mines that you have worked out; a flagged cell cannot be opened. When a number has all its flags, "
           "chord it to open its other neighbours at once.");
    }
    table(column, "Fair play",
          {{"No guessing",
            "The board is solved by logic, from your first click, before you get it. Its grade is the hardest kind of "
            "step that it needs."},
           {"Hint", "The easiest safe cell, proved step by step. Ringed numbers are the ones that the step uses."},
           {"Odds", "Each cell's exact chance of being a mine. 0% and 100% are certain."},
           {"Review", "Judges each move by what you could see: certain, a forced guess or a needless one."},
           {"Assisted",
            "A game with hints, odds, undo, or mines that you knew. Like a paused game, it sets no best time."},
           {"3BV", "The fewest left clicks that clear the board. Efficiency is 3BV over your clicks."}});
    table(column, "Files",
          {{"Open", "Drop or paste a board, a replay, a position, a link or a backup anywhere."},
           {"Share", "A board's page copies a link, and exports to other Minesweeper programs."}});
  }

  void draw_controls(Column& column) {
    table(column, "Mouse",
          {{"Left click", "Opens a cell on release, or chords a number. Release off the board to cancel."},
           {"Right click", "Flags. In a browser, so does a left click with Ctrl."},
           {"Both, or middle", "Chords."},
           {"Large boards", "The wheel or a middle drag pans, and Ctrl with the wheel zooms."}});
    table(column, "Touch",
          {{"Tap", "Digs or flags, as the Dig/Flag switch says. On a number, chords."},
           {"Long press", "Does the other one."},
           {"Drag, pinch", "Pans and zooms, and never opens a cell."}});
    table(column, "Keyboard",
          {{"Arrows", "Move the cursor; five cells with Shift. Home, End, Page Up and Page Down jump."},
           {"Space, Enter", "Open a cell, or chord a number."},
           {"F, M", "Flag. Switch between Dig and Flag."},
           {"H, O, U", "Hint or its next step. Odds. Undo."},
           {"N or F2, P", "New game. Pause."},
           {"+, −, 0", "Zoom in, out, and to the whole board."},
           {"Comma, full stop", "Previous and next move in a review."}});
  }
};

}  // namespace

std::unique_ptr<Screen> help_screen(Ui& ui) { return std::make_unique<HelpScreen>(ui); }

}  // namespace uncover::ui
