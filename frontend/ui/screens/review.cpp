#include <fmt/format.h>

#include <algorithm>

#include "app/play/words.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/board_view.hpp"
#include "ui/widgets/stage.hpp"

namespace uncover::ui {
namespace {

Tone tone_of(Mark mark) {
  switch (mark) {
    case Mark::certain: return Tone::good;
    case Mark::forced_guess: return Tone::warn;
    case Mark::needless_guess:
    case Mark::wrong_flag_chord: return Tone::bad;
    default: return Tone::neutral;
  }
}

class ReviewScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    if (!review_.problem().empty()) return problem_page(ui, "No review", review_.problem());
    if (review_.review() == nullptr) return draw_waiting();

    const BoardSpec spec = review_.record().layout.spec;
    const std::string title = fmt::format("Review · {}", app::verdict_name(review_.review()->verdict));
    Stage stage(ui,
                {title, app::spec_text(spec), spec.size, panel(), control_height + 4, ui.narrow() ? 148.0F : 124.0F});
    draw_bar(stage.bar);
    board_view(ui, stage.board, review_,
               {.fills_screen = true, .subject = subject(), .marks = [this](const auto&) { draw_marks(); }});
    draw_scrubber(stage.strip.cut_bottom(control_height));
    stage.draw_panel();
    ui.frame.on_key = [this](const app::KeyEvent& event) {
      if (event.key != ',' && event.key != '.') return false;
      review_.go_to(review_.place() + (event.key == ',' ? -1 : 1));
      return true;
    };
  }

 private:
  int moves() const { return static_cast<int>(review_.review()->moves.size()); }

  std::optional<Cell> subject() const {
    if (review_.upcoming() == nullptr) return std::nullopt;
    return review_.proof().at > 0 ? review_.proof().subject() : review_.log()[review_.upcoming()->event].cell;
  }

  void draw_waiting() {
    PageLayout page(ui, "Review", "Going through the game…", 640);
    progress_bar(ui, page.column.take(24, 12), "Reviewing", review_.progress());
    button_row(ui, page.column, {{.label = "Cancel", .route = app::Route{}}});
    ui.focus("Move");
  }

  void draw_bar(Rect bar) {
    const bool tight = bar.width < 480;
    const auto export_replay = [this] { app.transfer.export_replay(review_.record().layout, review_.log()); };
    const auto copy_link = [this] {
      app.transfer.copy_link(std::string(app::level_name(review_.record().layout.spec)), review_.record().layout);
    };
    const bool guessed = std::ranges::any_of(review_.review()->moves,
                                             [](const ReviewedMove& move) { return move.mark > Mark::certain; });
    const Action replay{.label = "Export replay", .handler = export_replay, .icon = icon::download, .icon_only = tight};
    const Rect replay_rect = bar.cut_right(button_width(ui, replay), 6);
    const Rect link_rect = bar.cut_right(control_height, 6);
    button(ui, bar.cut_left(control_height, 6),
           {.label = "Home", .icon = icon::back, .route = app::Route{}, .icon_only = true});
    button(ui, bar.cut_left(std::min(bar.width, 150.0F)),
           {.label = "Next guess",
            .handler = [this] { review_.go_to_next_guess(); },
            .icon = icon::dice,
            .disabled = !guessed});
    button(ui, link_rect, {.label = "Copy link", .handler = copy_link, .icon = icon::share, .icon_only = true});
    button(ui, replay_rect, replay);
  }

  void draw_marks() {
    const ReviewedMove* move = review_.upcoming();
    if (move == nullptr) return;
    const app::Camera& camera = review_.camera;
    mark_proof(ui, review_, review_.proof());
    if (move->best && move->taken && move->best->cell != move->taken->cell)
      badge_cell(ui, camera, move->best->cell, Tone::warn, icon::target);
    const Event& event = review_.log()[move->event];
    if (event.action == uncover::Action::reveal) {
      ui.painter().fill(tile_rect(camera, event.cell), ui.theme().text, tile_radius(camera));
      ui.painter().shape(tile_rect(camera, event.cell).inset(camera.cell_size() * 0.12F), icon::shovel,
                         ui.theme().surface);
    }
    ring_cell(ui, camera, event.cell, ui.theme().text);
  }

  void draw_scrubber(Rect line) {
    const int place = review_.place();
    const Rect next = line.cut_right(control_height, 6);
    button(ui, line.cut_left(control_height, 6),
           {.label = "Previous move",
            .handler = [this] { review_.go_to(review_.place() - 1); },
            .icon = icon::back,
            .icon_only = true,
            .disabled = place == 0});
    for (int index = 0; const ReviewedMove& move : review_.review()->moves) {
      const float x = line.x + 10 + (line.width - 20) * static_cast<float>(index++) / static_cast<float>(moves());
      const Tone tone = tone_of(move.mark);
      // A needless guess has the longer mark, so the two differ by more than colour.
      if (tone == Tone::warn || tone == Tone::bad)
        ui.painter().fill({x - 1.5F, line.y + (tone == Tone::bad ? 2 : 8), 3, tone == Tone::bad ? 14.0F : 8.0F},
                          ink_of(ui.theme(), tone), 1);
    }
    slider(ui, line, "Move", place < moves() ? fmt::format("Move {} of {}", place + 1, moves()) : "The end",
           {0, moves()}, place, [this](int wanted) { review_.go_to(wanted); });
    button(ui, next,
           {.label = "Next move",
            .handler = [this] { review_.go_to(review_.place() + 1); },
            .icon = icon::forward,
            .icon_only = true,
            .disabled = place == moves()});
  }

  Panel panel() {
    const Review& review = *review_.review();
    const ReviewedMove* move = review_.upcoming();
    if (move == nullptr) {
      const Tone tone = review.verdict == Verdict::won       ? Tone::good
                        : review.verdict == Verdict::mistake ? Tone::bad
                                                             : Tone::warn;
      const records::GameSummary& summary = review_.record().summary;
      return {tone,
              std::string(app::verdict_name(review.verdict)),
              app::verdict_reason(review),
              summary.clicks > 0 ? app::figures_text(summary) : "",
              {{.label = "New game",
                .icon = icon::restart,
                .emphasis = Emphasis::primary,
                .route = app::next_game_route(review_.record())}}};
    }
    Panel message{tone_of(move->mark),
                  fmt::format("Move {} of {} · {}", review_.place() + 1, moves(), app::mark_name(move->mark)),
                  move->text};
    const app::ProofWalk& proof = review_.proof();
    if (proof.step() != nullptr) {
      const bool several = proof.steps.size() > 1;
      message.small_print =
          (several ? fmt::format("Proof, step {} of {}: ", proof.at + 1, proof.steps.size()) : "Proof: ") +
          app::step_text(*proof.step(), review_.camera.turned());
      if (several) message.actions.push_back({"Next step", [this] { review_.step_proof(1); }});
    }
    message.actions.push_back({"Try again from here", [this] { review_.try_again(); }, icon::play, Emphasis::primary});
    return message;
  }

  app::GameReview& review_ = app.review;
};

}  // namespace

std::unique_ptr<Screen> review_screen(Ui& ui) { return std::make_unique<ReviewScreen>(ui); }

}  // namespace uncover::ui
