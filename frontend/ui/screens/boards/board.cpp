#include <algorithm>

#include "app/boards/board_visit.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/validation.hpp"
#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class BoardScreen : public ScreenOf<app::BoardVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    const records::Board* board = visit.board();
    if (board == nullptr) return loading_page(ui, services, tr("Board"));
    PageLayout page(ui, services, board->name,
                    visit.is_shared() ? tr("Someone shared this board with you. Its mines stay hidden.") : "");
    TwoColumns columns(ui, page.column, measure::aside);
    draw_facts(columns.left(), *board);
    if (exporting_) draw_export(columns.left());
    draw_grid(graphics, columns.right(), *board);
  }

 private:
  /// A handler for the board as it is when that runs.
  Handler with_board(std::function<void(const records::Board&)> use) {
    return [this, use = std::move(use)] {
      if (const records::Board* board = visit.board()) use(*board);
    };
  }

  void draw_facts(Column& column, const records::Board& board) {
    Card card(ui, column);
    const BoardSpec spec = board.layout.spec;
    std::vector<Entry> facts;
    if (!board.email.empty()) facts.push_back({tr("Email"), board.email});
    if (!visit.is_shared()) facts.push_back({tr("Created"), local_time(services.host, board.created)});
    facts.push_back({tr("Size"), app::spec_text(spec)});
    if (check_solvable_size(spec.size) && check_playable(spec))
      facts.push_back({tr("Fairness"), visit.grade() ? app::fairness_text(visit.grade()->fairness) : "…"});
    definitions(ui, card.inside, facts, font::small, ui.theme().muted, ui.theme().text);
    card.inside.y += space::xs;
    if (new_name_) return draw_rename(card.inside);
    draw_play(card.inside, board);
    if (!visit.is_shared()) return draw_actions(card.inside);
    button(ui, card.inside.take(control_height, space::s),
           {"save", tr("Save"), [this] { visit.save_shared(); }, icon::download});
  }

  void draw_play(Column& column, const records::Board& board) {
    if (const Result<void> playable = check_playable(board.layout.spec); !playable)
      return note(ui, column, worded(playable.error()));
    const std::string play = visit.play_route().fragment();
    const records::SavedGame* unfinished = services.library().game_to_continue(board.id);
    const Rect main = column.take(main_control_height, space::s);
    if (unfinished == nullptr)
      return void(button(ui, main, link("play", tr("Play"), play, icon::play, Emphasis::primary)));
    button(
        ui, main,
        link("continue", tr("Continue"), address_of(app::Page::game, unfinished->id), icon::play, Emphasis::primary));
    button(ui, column.take(control_height, space::s), link("start-over", tr("Start over"), play, icon::restart));
  }

  void pair_of(Column& column, const Button& left, const Button& right) {
    const Rect line = column.take(control_height, space::s);
    button(ui, line.part(0, 2, space::s), left);
    button(ui, line.part(1, 2, space::s), right);
  }

  void draw_actions(Column& column) {
    const auto copy_link =
        with_board([this](const records::Board& board) { services.exporter.copy_link(board.name, board.layout); });
    const auto start_renaming = with_board([this](const records::Board& board) {
      new_name_ = board.name;
      name_error_.clear();
      ui.focus("new-name");
    });
    pair_of(column, {"copy-link", tr("Copy link"), copy_link, icon::share},
            {.id = "export",
             .label = tr("Export"),
             .handler = [this] { exporting_ = !exporting_; },
             .icon = icon::download,
             .pressed = exporting_});
    pair_of(column, {"rename", tr("Rename"), start_renaming, icon::pencil},
            {"delete", tr("Delete"), [this] { visit.remove(); }, icon::bin, Emphasis::danger});
  }

  void draw_rename(Column& column) {
    const auto stop = [this] {
      new_name_.reset();
      ui.focus("rename");
    };
    const auto edit = [this](const std::string& text) {
      new_name_ = text;
      if (!name_error_.empty()) name_error_ = app::fault_in(app::check_name(text));
    };
    const auto save = with_board([this, stop](const records::Board& board) {
      if (!new_name_) return;
      name_error_ = app::fault_in(app::rename_board(services, board.id, *new_name_));
      if (name_error_.empty()) stop();
    });
    fields(ui, column, {{"new-name", tr("New name"), *new_name_, edit, save, name_error_}});
    pair_of(column, {"save-name", tr("Save name"), save, {}, Emphasis::primary}, {"cancel", tr("Cancel"), stop});
    ui.frame.on_key = [stop](const KeyEvent& event) {
      if (event.key == key_escape) stop();
      return event.key == key_escape;
    };
  }

  void draw_export(Column& column) {
    Card card(ui, column, "export", tr("Export as"));
    if (services.exporter.busy())
      return button_rows(ui, card.inside, {{"cancel", tr("Cancel export"), [this] { services.exporter.cancel(); }}});
    for (const formats::FormatInfo& format : formats::all()) {
      const auto write = with_board([this, chosen = format.format](const records::Board& board) {
        services.exporter.export_board(chosen, board.name, board.layout);
      });
      button(ui, card.inside.take(control_height, space::s),
             {std::string(format.name), std::string(format.label), write});
    }
  }

  void draw_grid(Graphics& graphics, Column& column, const records::Board& board) {
    Card card(ui, column);
    Column& inside = card.inside;
    const Size size = board.layout.spec.size;
    const float cell = std::min(inside.width / static_cast<float>(size.width), main_control_height);
    // A thin board stays easy to hit, and a tall one leaves the title and the buttons in the window.
    const float height = std::clamp(cell * static_cast<float>(size.height) + 2 * ui.skin().frame_width(),
                                    3 * control_height, std::max(ui.view.height - measure::aside, measure::aside));
    board_view(ui, graphics, inside.take(height, space::m), visit.view,
               {.label = board.mines_shown ? tr("Mines and numbers") : tr("Covered board")});

    Buttons buttons = zoom_buttons(visit.view.camera);
    if (!board.mines_shown && !visit.is_shared())
      buttons.push_back({"show-mines", tr("Show mines"), [this] { visit.show_mines(); }, icon::eye});
    button_rows(ui, inside, buttons);
    if (visit.is_shared()) return;
    small_print(ui, inside,
                board.mines_shown ? tr("You have seen these mines, so a game on this board counts as assisted.")
                                  : tr("Once you have seen the mines, a game on this board counts as assisted."));
  }

  std::optional<std::string> new_name_;
  std::string name_error_;
  bool exporting_ = false;
};

}  // namespace

std::unique_ptr<Screen> board_screen(Ui& ui, app::BoardVisit& visit) {
  return std::make_unique<BoardScreen>(ui, visit);
}

}  // namespace uncover::ui
