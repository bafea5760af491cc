#include <algorithm>

#include "app/boards/shelf.hpp"
#include "app/play/words.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/board_view.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {
namespace {

using app::Page;
using app::Route;

class BoardScreen : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    new_name_.reset();
    exporting_ = false;
  }

  void draw() override {
    const records::Board* board = app.details.board();
    if (!app.store.opened() || app.transfer.reading_link()) return loading_page(ui, "Board");
    if (board == nullptr) {
      const std::string& problem = app.details.problem();
      return problem_page(ui, "Board not found", problem.empty() ? "This board was deleted in another tab." : problem);
    }
    PageLayout page(ui, board->name,
                    board->id == 0 ? "Someone shared this board with you. Its mines stay hidden." : "");
    TwoColumns columns(page.column, 340);
    draw_facts(columns.left(), *board);
    draw_export(columns.left(), *board);
    draw_grid(columns.right(), *board);
  }

 private:
  void fact(Column& column, const std::string& name, const std::string& value) {
    constexpr float name_width = 68;
    label(ui, {column.x, column.y, name_width, font::body.line_height()}, name, font::small, ui.theme().muted);
    Column right{column.x + name_width, column.y, column.width - name_width};
    paragraph(ui, right, value, font::body, ui.theme().text);
    column.y = right.y + 6;
  }

  void draw_facts(Column& column, const records::Board& board) {
    Card card(ui, column);
    Column& inside = card.inside;
    if (!board.email.empty()) fact(inside, "Email", board.email);
    if (board.id != 0) fact(inside, "Created", local_time(ui, board.created));
    fact(inside, "Size", app::spec_text(board.layout.spec));
    if (check_solvable_size(board.layout.spec.size) && check_playable(board.layout.spec)) {
      fact(inside, "Fairness", app.details.grade() ? app::grade_text(*app.details.grade()) : "…");
    }
    inside.y += 8;
    if (new_name_) return draw_rename(inside, board.id);

    if (const Result<void> playable = check_playable(board.layout.spec); !playable) {
      note(ui, inside, playable.error().message);
    } else {
      const Route play = board.id != 0 ? Route::to(Page::play_board, board.id) : app.router.route().with("play", "1");
      const records::SavedGame* unfinished = board.id != 0 ? app.library().game_to_continue(board.id) : nullptr;
      button(ui, inside.take(control_height + 4, 8),
             {.label = unfinished != nullptr ? "Continue" : "Play",
              .icon = icon::play,
              .emphasis = Emphasis::primary,
              .route = unfinished != nullptr ? Route::to(Page::game, unfinished->id) : play});
      if (unfinished != nullptr)
        button(ui, inside.take(control_height, 8), {.label = "Start over", .icon = icon::restart, .route = play});
    }
    if (board.id == 0) {
      button(ui, inside.take(control_height, 8), {"Save", [this] { app.details.save_shared(); }, icon::download});
      return;
    }
    const auto start_renaming = [this, name = board.name] {
      new_name_ = name;
      name_error_.clear();
      ui.focus("New name");
    };
    const auto copy_link = [this] {
      if (const auto* shown = app.details.board()) app.transfer.copy_link(shown->name, shown->layout);
    };
    pair_of(inside, {"Copy link", copy_link, icon::share},
            {.label = "Export",
             .handler = [this] { exporting_ = !exporting_; },
             .icon = icon::download,
             .pressed = exporting_});
    pair_of(inside, {"Rename", start_renaming, icon::pencil},
            {"Delete", [this] { app.details.remove(); }, icon::bin, Emphasis::danger});
  }

  void pair_of(Column& column, const Action& left, const Action& right) {
    const Rect line = column.take(control_height, 8);
    button(ui, line.part(0, 2, 8), left);
    button(ui, line.part(1, 2, 8), right);
  }

  void draw_rename(Column& column, records::Id id) {
    const auto stop = [this] {
      new_name_.reset();
      ui.focus("Rename");
    };
    const auto save = [this, id, stop] {
      if (!new_name_) return;
      const Result<void> renamed = app::rename_board(app.services(), id, *new_name_);
      if (renamed) return stop();
      name_error_ = renamed.error().message;
    };
    fields(ui, column,
           {{"New name", *new_name_, [this](const std::string& text) { new_name_ = text; }, save, name_error_}});
    pair_of(column, {"Save name", save, {}, Emphasis::primary}, {"Cancel", stop});
    ui.frame.on_key = [stop](const app::KeyEvent& event) {
      if (event.key == app::key_escape) stop();
      return event.key == app::key_escape;
    };
  }

  void draw_export(Column& column, const records::Board& board) {
    if (!exporting_ || board.id == 0) return;
    Card card(ui, column, "Export as");
    if (app.transfer.busy()) return button_row(ui, card.inside, {{"Cancel export", [this] { app.transfer.cancel(); }}});
    for (const formats::FormatInfo& format : formats::all()) {
      const auto write = [this, chosen = format.format] {
        if (const auto* shown = app.details.board()) app.transfer.export_board(chosen, shown->name, shown->layout);
      };
      button(ui, card.inside.take(control_height, 6), {std::string(format.label), write});
    }
  }

  void draw_grid(Column& column, const records::Board& board) {
    Card card(ui, column);
    Column& inside = card.inside;
    const Size size = board.layout.spec.size;
    const float cell = std::min(inside.width / static_cast<float>(size.width), 48.0F);
    const float height =
        std::clamp(cell * static_cast<float>(size.height) + 8, 120.0F, std::max(ui.view.height - 300, 300.0F));
    board_view(ui, inside.take(height, 12), app.details.view,
               {.label = board.mines_shown ? "Mines and numbers" : "Covered board"});

    std::vector<Action> actions = zoom_actions(app.details.view.camera);
    if (!board.mines_shown && board.id != 0)
      actions.push_back({"Show mines", [this] { app.details.show_mines(); }, icon::eye});
    button_row(ui, inside, actions);
    if (board.id == 0) return;
    paragraph(ui, inside,
              board.mines_shown ? "You have seen these mines, so a game on this board counts as assisted."
                                : "Once you have seen the mines, a game on this board counts as assisted.",
              font::small, ui.theme().muted);
    inside.y += 4;
  }

  std::optional<std::string> new_name_;
  std::string name_error_;
  bool exporting_ = false;
};

}  // namespace

std::unique_ptr<Screen> board_screen(Ui& ui) { return std::make_unique<BoardScreen>(ui); }

}  // namespace uncover::ui
