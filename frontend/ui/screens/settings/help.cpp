#include "ui/page/page.hpp"
#include "ui/screens/settings/help_pictures.hpp"

namespace uncover::ui {
namespace {

class HelpScreen : public ScreenOf<app::PlainVisit<app::Page::help>> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("How to play"));
    {
      TwoColumns columns(ui, page.column);
      draw_rules(columns.left());
      draw_controls(columns.right());
    }
    const Button licences =
        link("licences", dotted({tr("Version {version}", {{"version", UNCOVER_VERSION}}), tr("Licences")}),
             "notices.txt", {}, Emphasis::quiet);
    // The page follows the link itself, so only the desktop gets here.
    button(ui, page.column.take(control_height).centred(button_width(ui, licences), control_height), licences)
        .on_activate = [this] {
      services.notices.show({tr("The licences are in {path}.", {{"path", "share/doc/uncover/notices.txt"}})});
    };
  }

 private:
  void table(Column& column, std::string_view id, const std::string& title, const std::vector<Entry>& entries) {
    Card card(ui, column, id, title);
    definitions(ui, card.inside, entries, font::strong, ui.theme().text, ui.theme().muted);
  }

  void draw_rules(Column& column) {
    {
      Card card(ui, column, "rules", tr("The rules"));
      rules_in_pictures(ui, card.inside);
      button_rows(ui, card.inside,
                  {link("learn", tr("Learn to play"), address_of(app::Page::learn), icon::bulb, Emphasis::primary)});
    }
    {
      Card card(ui, column, "marks", tr("Marks in hints and reviews"));
      legend_of_marks(ui, card.inside);
    }
    table(column, "fair-play", tr("Fair play"),
          {{tr("No guessing"), tr("The board is solved by logic, from your first click, before you get it. A win tells "
                                  "you how hard that logic was.")},
           {tr("Hint"),
            tr("Where to look, then why, then the easiest safe cell. You can also ask about a cell of your choice.")},
           {tr("Daily board"), tr("The same no-guess board for everyone, new each day, from the marked cell. Only your "
                                  "first attempt counts, and winning it on its day adds to your streak.")},
           {tr("Odds"), tr("Each cell's exact chance of being a mine. 0% and 100% are certain.")},
           {tr("Review"), tr("Judges each move by what you could see: certain, a forced guess or a needless one.")},
           {tr("Assisted"),
            tr("A game with hints, odds, undo, or mines that you knew. Like a paused game, it sets no best time.")},
           {tr("3BV"), tr("The fewest left clicks that clear the board. Efficiency is 3BV over your clicks.")}});
    table(column, "files", tr("Files"),
          {{tr("Open"), tr("Drop or paste a board, a replay, a position, a link or a backup anywhere.")},
           {tr("Analyse"),
            tr("Paste a screenshot or a grid from any game, to see what is safe and which guess is best.")},
           {tr("Share"), tr("A board's page copies a link, and exports to other Minesweeper programs.")}});
  }

  void draw_controls(Column& column) {
    table(column, "mouse", tr("Mouse"),
          {{tr("Left click"), tr("Opens a cell on release, or chords a number. Release off the board to cancel.")},
           {tr("Right click"), tr("Flags. In a browser, so does a left click with Ctrl.")},
           {tr("Both, or middle"), tr("Chords.")},
           {tr("Large boards"), tr("The wheel or a middle drag pans, and Ctrl with the wheel zooms.")}});
    table(column, "touch", tr("Touch"),
          {{tr("Tap"), tr("Digs or flags, as the Dig/Flag switch says. On a number, chords.")},
           {tr("Long press"), tr("Does the other one.")},
           {tr("Drag, pinch"), tr("Pans and zooms, and never opens a cell.")}});
    table(column, "keyboard", tr("Keyboard"),
          {{tr("Arrows"), tr("Move the cursor; five cells with Shift. Home, End, Page Up and Page Down jump.")},
           {tr("Space, Enter"), tr("Open a cell, or chord a number.")},
           {tr("F, M"), tr("Flag. Switch between Dig and Flag.")},
           {tr("H, O, U"), tr("Hint or its next step. Odds. Undo.")},
           {tr_in("key", "W"), tr("Ask about the cell under the cursor.")},
           {tr("N or F2, P"), tr("New game. Pause.")},
           {tr("R"), tr("The same mines again, as an assisted game.")},
           {tr("1, 2, 3"), tr("A new Beginner, Intermediate or Expert game.")},
           {tr("+, −, 0"), tr("Zoom in, out, and to the whole board.")}});
    table(column, "replay-keys", tr("Keys in a replay"),
          {{tr("Space, P"), tr("Play or pause.")},
           {tr("Left, right"), tr("Previous and next move, as are comma and full stop. With Shift, by click.")},
           {tr("J, L"), tr("A second back or on. With Shift, a tenth.")},
           {tr("S, F"), tr("Slower. Faster.")},
           {tr("1 to 4"), tr("Moves, pauses, wasted clicks, ZiNi.")},
           {tr("N, H"), tr("Next guess, pause or wasted click. Next step of a proof.")},
           {tr("O, A"), tr("Odds. Analyse this position.")}});
  }
};

}  // namespace

std::unique_ptr<Screen> help_screen(Ui& ui, app::PlainVisit<app::Page::help>& visit) {
  return std::make_unique<HelpScreen>(ui, visit);
}

}  // namespace uncover::ui
