#include "records/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/shelf.hpp"
#include "app/play/words.hpp"
#include "records/csv.hpp"
#include "support/text.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/rows.hpp"

namespace uncover::ui {
namespace {

using records::Mode;

class StatisticsScreen : public Screen {
 public:
  using Screen::Screen;

  /// Opens on the kind of game that was played last.
  void enter() override {
    const auto games = app.library().games();
    if (games.empty() || games.front()->id == latest_game_) return;
    latest_game_ = games.front()->id;
    choose({records::level_of(games.front()->layout.spec), games.front()->mode, games.front()->summary.assisted});
  }

  void draw() override {
    if (latest_game_ == 0) enter();
    if (std::exchange(revision_, app.library().revision()) != app.library().revision()) {
      figures_ = records::statistics(app.library(), category_);
    }
    PageLayout page(ui, "Statistics");
    Column& column = page.column;
    draw_summary(column);
    {
      TwoColumns columns(column);
      draw_chart(columns.left());
      draw_best(columns.left());
      draw_games(columns.right());
    }
    const auto export_csv = [this] {
      app::offer_file(app.services(), "uncover-games.csv", bytes_of(records::games_csv(app.library())));
    };
    button_row(ui, column, {{"Export as CSV", export_csv, icon::download}});
  }

 private:
  void choose(records::Category category) {
    category_ = category;
    revision_ = 0;
    page_ = 0;
  }

  void draw_summary(Column& column) {
    Card card(ui, column);
    Column& inside = card.inside;
    const bool wide = inside.width >= 760;
    Rect line = inside.take(control_height, 8);
    choice(ui, wide ? line.part(0, 2, 12) : line, "Mode", {"Classic", "No guess", "Daily", "Boards"},
           static_cast<int>(category_.mode),
           [this](int mode) { choose({category_.level, static_cast<Mode>(mode), category_.assisted}); });
    if (category_.mode != Mode::daily) {
      choice(ui, wide ? line.part(1, 2, 12) : inside.take(control_height, 8), "Level",
             {"Beginner", "Intermediate", "Expert", "Custom"}, static_cast<int>(category_.level),
             [this](int level) { choose({static_cast<records::Level>(level), category_.mode, category_.assisted}); });
    }
    on_off(ui, inside, "Assisted games", "Those with hints, odds, undo or known mines are counted apart.",
           category_.assisted, [this](bool on) { choose({category_.level, category_.mode, on}); });

    const records::SavedGame* best = figures_.best.empty() ? nullptr : app.library().game(figures_.best.front());
    const std::array<std::pair<std::string, std::string>, 4> boxes{{
        {"Won", fmt::format("{} of {}", with_commas(figures_.won), with_commas(figures_.finished))},
        {"Win rate",
         figures_.finished > 0 ? app::percent_text(static_cast<double>(figures_.won) / figures_.finished) : "–"},
        {"Streak", fmt::format("{} · best {}", figures_.streak, figures_.best_streak)},
        {"Best time", best != nullptr ? app::duration_text(best->summary.time_ms) : "–"},
    }};
    const int across = wide ? 4 : 2;
    for (int index = 0; const auto& [caption, value] : boxes) {
      if (index % across == 0) line = inside.take(72, 8);
      figure(ui, line.part(index++ % across, across, 8), caption, value);
    }
  }

  void draw_chart(Column& column) {
    constexpr std::size_t most_points = 50;
    std::vector<std::int64_t> times;
    for (const records::Id id : figures_.games) {
      const records::GameSummary& summary = app.library().game(id)->summary;
      if (summary.status == Status::won) times.insert(times.begin(), summary.time_ms);
      if (times.size() == most_points) break;
    }
    Card card(ui, column, "Progress");
    if (times.size() < 2) return note(ui, card.inside, "Win two games, and your times are charted here.");

    const Theme& theme = ui.theme();
    Painter& painter = ui.painter();
    const auto [fastest, slowest] = std::ranges::minmax(times);
    Rect plot = card.inside.take(190, 4);
    ui.add(
        Role::image,
        fmt::format("Times of the last {} wins: first {}, latest {}, fastest {}", times.size(),
                    app::duration_text(times.front()), app::duration_text(times.back()), app::duration_text(fastest)),
        plot);
    painter.text(plot.cut_bottom(20, 8), fmt::format("Your last {} wins, oldest first", times.size()), font::small,
                 theme.muted, Align::centre);
    const Rect axis = plot.cut_left(44, 10);
    plot = plot.inset(4, 8);
    // Four lines, each at a whole number of seconds.
    const std::int64_t bottom_ms = fastest / 1000 * 1000;
    const std::int64_t step_ms = ((slowest - bottom_ms) / 3000 + 1) * 1000;
    const auto height_of = [&](std::int64_t time_ms) {
      return plot.bottom() - plot.height * static_cast<float>(time_ms - bottom_ms) / static_cast<float>(3 * step_ms);
    };
    for (std::int64_t time_ms = bottom_ms; time_ms <= bottom_ms + 3 * step_ms; time_ms += step_ms) {
      painter.fill({plot.x, height_of(time_ms), plot.width, 1}, theme.line);
      painter.text({axis.x, height_of(time_ms) - 8, axis.width, 16}, app::clock_text(time_ms), {12}, theme.muted,
                   Align::right);
    }
    std::vector<Point> points;
    points.reserve(times.size());
    for (const std::int64_t time_ms : times) {
      points.push_back({plot.x + plot.width * static_cast<float>(points.size()) / static_cast<float>(times.size() - 1),
                        height_of(time_ms)});
    }
    painter.polyline(points, theme.accent_text, 2);
    for (const Point point : points) painter.fill({point.x - 3.5F, point.y - 3.5F, 7, 7}, theme.accent_text, 3.5F);
  }

  Row row_for(const records::SavedGame& game) const {
    const records::GameSummary& summary = game.summary;
    const bool unfinished = summary.status == Status::in_progress;
    const bool won = summary.status == Status::won;
    const bool reviewable = !unfinished && check_solvable_size(game.layout.spec.size);
    const std::string pace =
        fmt::format("{:.2f} 3BV/s · {:.0f}%", records::bbbv_per_second(summary), records::efficiency(summary) * 100);
    return {app::Route::to(reviewable ? app::Page::review : app::Page::game, game.id),
            unfinished ? icon::play
            : won      ? icon::trophy
                       : icon::mine,
            unfinished ? Tone::accent
            : won      ? Tone::good
                       : Tone::bad,
            fmt::format("{} {}",
                        game.given_up ? "Given up at"
                        : unfinished  ? "Unfinished at"
                        : won         ? "Won in"
                                      : "Lost at",
                        app::duration_text(summary.time_ms)),
            local_time(ui, game.updated),
            summary.paused && won ? "paused" : "",
            summary.bbbv > 0 && category_.level != records::Level::custom ? pace : app::spec_text(game.layout.spec)};
  }

  void draw_rows(Column& column, const std::string& label, std::span<const records::Id> games) {
    const Ui::Group list(ui, Role::list, label);
    for (const records::Id id : games) {
      const records::SavedGame& game = *app.library().game(id);
      const Ui::Group item(ui, Role::item, {}, records::to_hex(id));
      Rect line = column.take(row_height).inset(-10, 0);
      // A result stands, unless its board takes up real space.
      const bool removable =
          (game.summary.status == Status::in_progress && game.mode != Mode::daily) || game.layout.large_id != 0;
      const Rect remove = removable ? line.cut_right(control_height).centred(control_height, control_height) : Rect{};
      link_row(ui, line, row_for(game));
      if (!removable) continue;
      button(ui, remove,
             {.label = "Delete game",
              .handler = [this, id] { app::delete_with_undo(app.services(), {app::Kind::game, id}, "the game"); },
              .icon = icon::bin,
              .emphasis = Emphasis::quiet,
              .icon_only = true});
    }
    column.y += 8;
  }

  void draw_best(Column& column) {
    if (figures_.best.empty()) return;
    Card card(ui, column, "Best times");
    draw_rows(card.inside, "Best times", figures_.best);
  }

  void draw_games(Column& column) {
    constexpr int page_size = 10;
    Card card(ui, column, "Past games");
    const int games = static_cast<int>(figures_.games.size());
    if (games == 0) return note(ui, card.inside, "No games of this kind yet.");
    const int pages = (games + page_size - 1) / page_size;
    const int page = std::min(page_, pages - 1);
    draw_rows(card.inside, "Past games",
              std::span(figures_.games).subspan(page * page_size, std::min(page_size, games - page * page_size)));
    pager(ui, card.inside, page, pages, [this](int wanted) { page_ = wanted; });
  }

  records::Category category_;
  records::Statistics figures_;
  std::uint64_t revision_ = 0;
  records::Id latest_game_ = 0;
  int page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> statistics_screen(Ui& ui) { return std::make_unique<StatisticsScreen>(ui); }

}  // namespace uncover::ui
