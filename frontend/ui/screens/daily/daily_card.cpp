#include "ui/screens/daily/daily_card.hpp"

#include "app/core/days.hpp"
#include "app/text/words.hpp"
#include "records/text/calendar.hpp"

namespace uncover::ui {
namespace {

constexpr Shape flame{
    "M12.5 3 C13.5 7.5 18.5 9.5 18.5 14.5 A12 14.5 6.5 0 180 Q5.5 11 8 8.5 Q8.5 11 10.2 11.8 Q9.5 6.5 12.5 3 Z"};

std::string todays_state(const std::optional<app::DailyAttempt>& attempt) {
  if (!attempt) return tr("The same for everyone");
  const records::GameSummary& summary = attempt->summary;
  if (summary.status == Status::in_progress) return tr("Carry on with today's board");
  if (summary.status == Status::lost) return tr("Lost today. A new one comes tomorrow");
  const Place time{"time", app::duration_text(summary.time_ms)};
  return summary.assisted ? tr("Cleared with help in {time}", {time}) : tr("Cleared in {time}", {time});
}

}  // namespace

void todays_board(Ui& ui, app::Services services, Column& column) {
  const int today = app::today(services.host);
  const std::optional<app::DailyAttempt> attempt = services.dailies.attempt(today);
  const bool cleared = attempt && attempt->summary.status == Status::won;
  const std::string title = tr("Daily board");
  const std::string date = app::daily_date_text(today);
  const float room = column.width - 2 * icon_size - space::m - space::s;
  const bool date_fits =
      ui.painter().text_width(title, font::strong) + ui.painter().text_width(date, font::small) <= room;
  link_row(ui, column,
           {.address = app::daily_route(services, today).fragment(),
            .icon = cleared ? icon::tick : icon::play,
            .tone = Tone::good,
            .title = title,
            .subtitle = dotted({todays_state(attempt), date_fits ? "" : date}),
            .title_aside = date_fits ? date : "",
            .ground = ui.theme().good_soft});
}

std::string daily_countdown(Ui& ui, app::Host& host) {
  const std::int64_t now = host.now();
  ui.redraw_in(static_cast<double>(records::ms_per_minute - now % records::ms_per_minute));
  return tr("Next in {time}", {{"time", app::time_to_next_day_text(now)}});
}

void daily_card(Ui& ui, app::Services services, Column& column) {
  const Theme& theme = ui.theme();
  Card card(ui, column);
  Column row{card.inside.x + space::s, card.inside.y, card.inside.width - 2 * space::s};
  todays_board(ui, services, row);
  card.inside.y = row.y + space::xs;

  const int streak = services.dailies.streak(app::today(services.host));
  Rect line = card.inside.take(control_height, space::s);
  const Button calendar = fitted_to(
      ui, {link("calendar", tr("Calendar"), address_of(app::Page::calendar), icon::calendar)}, line.width * 0.42F)[0];
  const Rect end = line.cut_right(button_width(ui, calendar), space::s);
  Shape fire = flame;
  fire.filled = streak > 0;
  const float badge_size = ui.compact() ? icon_size + space::s : 2 * icon_size + space::l;
  ui.painter().shape(line.cut_left(badge_size, space::xs).centred(icon_size + space::xs, icon_size + space::xs), fire,
                     streak > 0 ? theme.warn : theme.muted);
  line = line.centred(line.width, font::strong.line_height() + font::small.line_height());
  label(ui, line.cut_top(font::strong.line_height()), streak > 0 ? app::streak_text(streak) : tr("No streak yet"),
        font::strong, theme.text);
  label(ui, line, daily_countdown(ui, services.host), font::small, theme.muted);
  button(ui, end, calendar);
}

}  // namespace uncover::ui
