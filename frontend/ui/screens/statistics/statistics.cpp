#include <algorithm>

#include "app/statistics/statistics_visit.hpp"
#include "app/text/words.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

void draw_times_chart(Ui& ui, Column& column, const std::vector<std::int64_t>& times) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const auto [fastest, slowest] = std::ranges::minmax(times);
  Rect plot = column.take(4 * main_control_height, space::xs);
  ui.add(Role::image,
         tr_n("Times of the last {count} win: first {first}, latest {latest}, fastest {fastest}",
              "Times of the last {count} wins: first {first}, latest {latest}, fastest {fastest}", std::ssize(times),
              {{"first", app::duration_text(times.front())},
               {"latest", app::duration_text(times.back())},
               {"fastest", app::duration_text(fastest)}}),
         plot);
  painter.fitted_text(
      plot.cut_bottom(font::small.line_height(), space::s),
      tr_n("Your last {count} win, oldest first", "Your last {count} wins, oldest first", std::ssize(times)),
      font::small, theme.muted, Align::centre);
  // Four lines, each at a whole number of seconds.
  const std::int64_t bottom_ms = fastest / 1000 * 1000;
  const std::int64_t step_ms = ((slowest - bottom_ms) / 3000 + 1) * 1000;
  const std::int64_t top_ms = bottom_ms + 3 * step_ms;
  const Rect axis = plot.cut_left(painter.text_width(app::clock_text(top_ms), font::small) + space::xs, space::s);
  plot = plot.inset(space::xs, space::s);
  const auto height_of = [&](std::int64_t time_ms) {
    return plot.bottom() -
           plot.height * static_cast<float>(time_ms - bottom_ms) / static_cast<float>(top_ms - bottom_ms);
  };
  for (std::int64_t time_ms = bottom_ms; time_ms <= top_ms; time_ms += step_ms) {
    painter.fill({plot.x, height_of(time_ms), plot.width, 1}, theme.line);
    painter.fitted_text({axis.x, height_of(time_ms) - space::s, axis.width, space::l}, app::clock_text(time_ms),
                        font::small, theme.muted, Align::right);
  }
  std::vector<Point> points;
  points.reserve(times.size());
  for (const std::int64_t time_ms : times)
    points.push_back({plot.x + plot.width * static_cast<float>(points.size()) / static_cast<float>(times.size() - 1),
                      height_of(time_ms)});
  painter.polyline(points, theme.accent_text, 2);
  for (const Point point : points)
    painter.fill(Rect{point.x, point.y}.centred(space::s, space::s), theme.accent_text, space::xs);
}

class StatisticsScreen : public ScreenOf<app::StatisticsVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    PageLayout page(ui, services, tr("Statistics"));
    draw_overview(page.column);
    if (services.library().games().empty())
      return note(ui, page.column, tr("Finish a game, and your times, streaks and progress are kept here."));
    draw_summary(page.column);
    {
      TwoColumns columns(ui, page.column);
      draw_progress(columns.left());
      draw_best(columns.left());
      draw_games(columns.right());
    }
    button_rows(ui, page.column, {{"csv", tr("Export as CSV"), [this] { visit.export_csv(); }, icon::download}});
  }

 private:
  /// Each level leads to its details, or to a first game.
  void draw_level(Rect rect, const app::LevelSummary& level) {
    constexpr std::array modes{tr_later("Classic"), tr_later("No guess"), tr_later("Daily"), tr_later("Boards")};
    const Theme& theme = ui.theme();
    const std::string address = app::Route::to_new_game(level.spec).fragment();
    const std::string name = app::level_name(level.spec);
    const std::string best = level.best_ms ? app::duration_text(*level.best_ms) : level.category ? "–" : tr("Play");
    const std::string details =
        !level.category ? tr("No game finished yet")
                        : dotted({tr("{won} of {played} won", {{"won", level.won}, {"played", level.finished}}),
                                  tr(modes[std::to_underlying(level.category->mode)]),
                                  level.category->assisted ? tr("Assisted") : ""});
    const std::string spoken = listed({name, details, level.best_ms ? tr("best time {time}", {{"time", best}}) : ""});
    Node& node = level.category ? ui.add_control(Role::button, address, spoken, rect)
                                : link_node(ui, rect, address, spoken, address);
    if (level.category) node.on_activate = [this, category = *level.category] { visit.choose(category); };
    draw_ground(ui, node, level.category == visit.memory.category ? theme.accent_soft : theme.sunken, radius::box);
    Rect inside = rect.inset(space::m);
    ui.painter().fitted_text(inside.cut_bottom(font::small.line_height()), details, font::small, theme.muted);
    ui.painter().fitted_text(inside.cut_right(inside.width / 2), best, level.best_ms ? font::figure : font::strong,
                             level.category ? theme.text : theme.accent_text, Align::right);
    ui.painter().fitted_text(inside, name, font::subheading, theme.text);
  }

  void draw_overview(Column& column) {
    Card card(ui, column, "overview", tr("Every level"));
    Flow levels(card.inside, 0, ui.size_class() == SizeClass::wide ? 3 : 1, space::s);
    for (const app::LevelSummary& level : visit.overview())
      draw_level(levels.next(font::figure.line_height() + font::small.line_height() + 2 * space::m, space::s), level);
  }

  void draw_summary(Column& column) {
    Card card(ui, column);
    Column& inside = card.inside;
    const records::Category& kind = visit.memory.category;
    Flow choices(inside, measure::aside, 2, space::m);
    choice(ui, choices.next(control_height, space::s),
           {"mode",
            tr("Mode"),
            {tr("Classic"), tr("No guess"), tr("Daily"), tr("Boards")},
            static_cast<int>(kind.mode),
            [this, &kind](int mode) { visit.choose({kind.level, static_cast<records::Mode>(mode), kind.assisted}); }});
    if (kind.mode != records::Mode::daily) {
      choice(
          ui, choices.next(control_height, space::s),
          {"level",
           tr("Level"),
           {tr("Beginner"), tr("Intermediate"), tr("Expert"), tr("Custom")},
           static_cast<int>(kind.level),
           [this, &kind](int level) { visit.choose({static_cast<records::Level>(level), kind.mode, kind.assisted}); }});
    }
    on_off(ui, inside, "assisted", tr("Assisted games"),
           tr("Those with hints, odds, undo or known mines are counted apart."), kind.assisted,
           [this, &kind](bool on) { visit.choose({kind.level, kind.mode, on}); });

    const records::Statistics& sums = visit.figures();
    if (sums.finished == 0) return note(ui, inside, tr("No game of this kind is finished yet."));
    const records::GameFacts* best = sums.best.empty() ? nullptr : services.library().facts(sums.best.front());
    figures(
        ui, inside,
        {{tr_in("count of games", "Won"), tr("{won} of {played}", {{"won", sums.won}, {"played", sums.finished}})},
         {tr("Win rate"), sums.finished > 0 ? app::percent_text(static_cast<double>(sums.won) / sums.finished) : "–"},
         {tr("Streak"), tr("{streak} · best {best}", {{"streak", sums.streak}, {"best", sums.best_streak}})},
         {tr("Best time"), best != nullptr ? app::duration_text(best->summary.time_ms) : "–"}});
  }

  void draw_progress(Column& column) {
    Card card(ui, column, "progress", tr("Progress"));
    const std::vector<std::int64_t> times = visit.winning_times();
    times.size() < 2 ? note(ui, card.inside, tr("Win two games, and your times are charted here."))
                     : draw_times_chart(ui, card.inside, times);
  }

  Row row_for(const records::GameFacts& game) const {
    const records::GameSummary& summary = game.summary;
    const bool unfinished = summary.status == Status::in_progress;
    const bool won = summary.status == Status::won;
    const bool reviewable = !unfinished && check_solvable_size(game.spec.size);
    const std::string pace =
        dotted({tr("{rate} 3BV/s", {{"rate", app::decimal_text(records::bbbv_per_second(summary), 2)}}),
                app::share_text(records::efficiency(summary), 0)});
    Row row{
        address_of(reviewable ? app::Page::review : app::Page::game, game.id),
        unfinished ? icon::play
        : won      ? icon::trophy
                   : icon::mine,
        unfinished ? Tone::accent
        : won      ? Tone::good
                   : Tone::bad,
        app::game_title(game), local_time(services.host, game.updated),
        // It says why a win set no best time, which for an assisted one goes without saying.
        won && summary.paused && !summary.assisted ? tr("paused") : "",
        summary.bbbv > 0 && visit.memory.category.level != records::Level::custom ? pace : app::spec_text(game.spec)};
    row.button = icon_button("delete", tr("Delete game"), [this, id = game.id] { visit.delete_game(id); }, icon::bin);
    row.button->emphasis = Emphasis::quiet;
    return row;
  }

  void draw_rows(Column& column, const std::string& label, std::span<const records::Id> games) {
    const Ui::Group list(ui, Role::list, "games", label);
    for (const records::Id id : games) {
      const Ui::Group item(ui, Role::item, records::to_hex(id));
      link_row(ui, column, row_for(*services.library().facts(id)));
    }
    column.y += space::xs;
  }

  void draw_best(Column& column) {
    if (visit.figures().best.empty()) return;
    Card card(ui, column, "best", tr("Best times"));
    draw_rows(card.inside, tr("Best times"), visit.figures().best);
  }

  void draw_games(Column& column) {
    constexpr int page_size = 10;
    Card card(ui, column, "past", tr("Past games"));
    const std::vector<records::Id>& games = visit.figures().games;
    if (games.empty()) return note(ui, card.inside, tr("No games of this kind yet."));
    const Paging paging(games.size(), page_size, visit.memory.page);
    draw_rows(card.inside, tr("Past games"), paging.of(games));
    pager(ui, card.inside, paging.page, paging.pages, [this](int wanted) { visit.memory.page = wanted; });
  }
};

}  // namespace

std::unique_ptr<Screen> statistics_screen(Ui& ui, app::StatisticsVisit& visit) {
  return std::make_unique<StatisticsScreen>(ui, visit);
}

}  // namespace uncover::ui
