
#include <array>

#include "app/core/days.hpp"
#include "app/daily/calendar_visit.hpp"
#include "app/text/words.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/daily/daily_card.hpp"

namespace uncover::ui {
namespace {

constexpr int week = 7;

/// How a day that was played looks. Each has a shape of its own, so that none rests on its colour.
struct DayMark {
  const char* name;
  Shape shape;
  Tone tone;
};
constexpr DayMark cleared_on_time{tr_later("Cleared on the day"), icon::tick, Tone::good};
constexpr DayMark cleared_late{tr_later("Cleared later"), icon::clock, Tone::accent};
constexpr DayMark lost_day{tr_later("Lost"), icon::cross, Tone::bad};
constexpr DayMark unfinished_day{tr_later("Unfinished"), icon::pause, Tone::warn};

const DayMark& mark_of(const app::DailyAttempt& attempt) {
  if (attempt.summary.status == Status::won) return attempt.on_time ? cleared_on_time : cleared_late;
  return attempt.summary.status == Status::lost ? lost_day : unfinished_day;
}

std::string spoken_state(const std::optional<app::DailyAttempt>& attempt) {
  if (!attempt) return tr("Not played");
  const records::GameSummary& summary = attempt->summary;
  return listed({tr(mark_of(*attempt).name), summary.status == Status::won ? app::duration_text(summary.time_ms) : "",
                 summary.assisted ? tr("Assisted") : ""});
}

/// Where a key leads from a day.
std::optional<int> day_after_key(int day, char32_t key) {
  switch (key) {
    case key_left: return day - 1;
    case key_right: return day + 1;
    case key_up: return day - week;
    case key_down: return day + week;
    default: return std::nullopt;
  }
}

class CalendarScreen : public ScreenOf<app::CalendarVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    today_ = app::today(services.host);
    PageLayout page(ui, services, tr("Daily boards"), daily_countdown(ui, services.host),
                    ui.size_class() == SizeClass::wide ? measure::page : measure::prose);
    TwoColumns columns(ui, page.column, measure::prose - 2 * control_height);
    draw_month(columns.left());
    draw_streak(columns.right());
  }

 private:
  void draw_month(Column& column) {
    Card card(ui, column);
    // Seven fingers side by side need some of the card's padding on a phone.
    const float reach = ui.compact() ? space::m : 0;
    Column grid{card.inside.x - reach, card.inside.y, card.inside.width + 2 * reach};
    draw_month_bar(grid.take(control_height, space::s).inset(reach + (ui.compact() ? 0 : space::xs), 0));
    draw_weekdays(grid.line(font::label, space::xs));
    draw_days(grid);
    card.inside.y = grid.y + space::m;
    draw_legend(card.inside);
  }

  void draw_month_bar(Rect bar) {
    const app::Month& month = visit.month();
    const auto turn = [&](Rect rect, const char* id, std::string name, Shape shape, int day) {
      const auto show = [this, day] { visit.show_month_of(day); };
      button(ui, rect, icon_button(id, std::move(name), show, shape, !visit.reaches(day)));
    };
    const Rect next = bar.cut_right(control_height);
    turn(bar.cut_left(control_height), "previous", tr("Previous month"), icon::back, month.first_day - 1);
    ui.add(Role::heading, month.text(), bar);
    ui.painter().fitted_text(bar, month.text(), font::heading, ui.theme().text, Align::centre);
    turn(next, "next", tr("Next month"), icon::forward, month.last_day() + 1);
  }

  /// Weekdays count from Monday.
  static int column_of(int weekday) {
    return (weekday + (tr_in("the week begins on: Monday or Sunday, in English", "Monday") == "Sunday" ? 1 : 0)) % week;
  }

  void draw_weekdays(Rect line) {
    constexpr std::array names{tr_later("Mon"), tr_later("Tue"), tr_later("Wed"), tr_later("Thu"),
                               tr_later("Fri"), tr_later("Sat"), tr_later("Sun")};
    for (int index = 0; index < week; ++index)
      ui.painter().fitted_text(line.part(column_of(index), week), tr(names[index]), font::label, ui.theme().muted,
                               Align::centre);
  }

  void draw_days(Column& column) {
    const app::Month& month = visit.month();
    const Ui::Group list(ui, Role::list, "days", month.text());
    Rect row;
    for (int day = month.first_day; day <= month.last_day(); ++day) {
      const int across = column_of(app::weekday_of(day));
      if (day == month.first_day || across == 0)
        row = column.take(control_height + (ui.compact() ? space::s : space::l));
      const Rect place = row.part(across, week);
      const std::string number = std::to_string(day - month.first_day + 1);
      day <= today_ ? draw_day(place, day, number)
                    : ui.painter().text(place, number, font::body, ui.theme().muted, Align::centre);
    }
  }

  void draw_day(Rect place, int day, const std::string& number) {
    const Theme& theme = ui.theme();
    const std::optional<app::DailyAttempt> attempt = services.dailies.attempt(day);
    const std::string id = app::iso_day_text(day);
    const Ui::Group item(ui, Role::item, id);
    Node& node =
        link_node(ui, place, id, listed({app::day_text(day), day == today_ ? tr("Today") : "", spoken_state(attempt)}),
                  app::daily_route(services, day).fragment());
    node.on_key = [this, day](const KeyEvent& event) { return move_focus(day, event.key); };

    // The links touch, to be as large as they can; their tiles do not.
    Node tile = node;
    tile.rect = place.inset(ui.compact() ? space::xs / 2 : space::xs);
    draw_ground(ui, tile, attempt ? wash_of(theme, mark_of(*attempt).tone) : theme.sunken, radius::control);
    if (day == today_) ui.painter().outline(tile.rect, theme.accent_text, radius::control, 2);
    Rect inside = tile.rect;
    if (attempt) {
      const DayMark& mark = mark_of(*attempt);
      inside = inside.centred(inside.width, font::strong.line_height() + space::l);
      ui.painter().shape(inside.cut_bottom(space::l), mark.shape, ink_of(theme, mark.tone));
    }
    ui.painter().text(inside, number, font::strong, theme.text, Align::centre);
  }

  bool move_focus(int from, char32_t key) {
    const std::optional<int> day = day_after_key(from, key);
    if (day && visit.reaches(*day)) {
      visit.show_month_of(*day);
      ui.focus(app::iso_day_text(*day));
    }
    return day.has_value();
  }

  /// It is no node, as each day's link says its own state.
  void draw_legend(Column& column) {
    Flow flow(column, 0, 2, space::s);
    for (const DayMark& mark : {cleared_on_time, cleared_late, lost_day, unfinished_day}) {
      Rect place = flow.next(font::small.line_height(), space::s);
      ui.painter().shape(place.cut_left(space::l, space::xs), mark.shape, ink_of(ui.theme(), mark.tone));
      ui.painter().fitted_text(place, tr(mark.name), font::small, ui.theme().muted);
    }
  }

  void draw_streak(Column& column) {
    Card card(ui, column);
    Column row{card.inside.x + space::s, card.inside.y, card.inside.width - 2 * space::s};
    todays_board(ui, services, row);
    card.inside.y = row.y + space::xs;
    figures(ui, card.inside,
            {{tr("Streak"), count_text(services.dailies.streak(today_))},
             {tr_in("streak", "Longest"), std::to_string(services.dailies.best_streak(today_))},
             {tr_in("days", "Cleared"), std::to_string(services.dailies.cleared(today_))}});
    note(ui, card.inside,
         tr("Clear each board on its own day, at the first attempt, to keep your streak. You can play any past day, "
            "but that mends no streak."));
  }

  int today_ = 0;
};

}  // namespace

std::unique_ptr<Screen> calendar_screen(Ui& ui, app::CalendarVisit& visit) {
  return std::make_unique<CalendarScreen>(ui, visit);
}

}  // namespace uncover::ui
