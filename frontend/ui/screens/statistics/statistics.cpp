#include "app/text/words.hpp"
#include "ui/screens/statistics/cards.hpp"

namespace uncover::ui {
namespace {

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
      progress_card(ui, columns.left(), visit, choosing_measure_);
      records_card(ui, columns.left(), visit);
      best_times_card(ui, columns.left(), visit);
      losses_card(ui, columns.right(), visit.losses());
      missed_patterns_card(ui, columns.right(), visit.losses());
      history_card(ui, columns.right(), visit);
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

  bool choosing_measure_ = false;
};

}  // namespace

std::unique_ptr<Screen> statistics_screen(Ui& ui, app::StatisticsVisit& visit) {
  return std::make_unique<StatisticsScreen>(ui, visit);
}

}  // namespace uncover::ui
