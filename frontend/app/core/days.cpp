#include "app/core/days.hpp"

#include "app/text/words.hpp"
#include "records/text/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {

int today(Host& host) { return records::day_of(host.now()); }

std::string iso_day_text(int day) {
  const std::string midnight = records::iso_time_text(day * records::ms_per_day);
  return midnight.substr(0, midnight.find('T'));
}

Result<int> day_to_play(std::string_view date, Host& host) {
  if (date.empty()) return today(host);
  const Result<int> day = records::parse_day(date);
  if (!day) return fail(tr("{text} is not a date like 2026-03-09.", {{"text", in_quotes(date)}}));
  if (*day < 0) return fail(tr("There is no daily board before {date}.", {{"date", day_text(0)}}));
  if (*day <= today(host)) return day;
  const std::int64_t start = *day * records::ms_per_day;
  return fail(
      tr("The board for {date} has not come yet. It opens on {time}, your time.",
         {{"date", day_text(*day)}, {"time", time_text(start + host.utc_offset(start) * records::ms_per_minute)}}));
}

Route daily_route(Services services, int day) {
  if (const auto attempt = services.dailies.attempt(day)) return Route::to(Page::game, attempt->game);
  return {Page::daily, day == today(services.host) ? "" : iso_day_text(day)};
}

std::string daily_date_text(int day) {
  const std::optional<int> number = daily_number(day);
  if (!number) return day_text(day);
  return tr("#{number} · {date}", {{"number", std::to_string(*number)}, {"date", day_text(day)}});
}

std::string streak_text(int days) { return tr_n("{count}-day streak", "{count}-day streak", days); }

std::string time_to_next_day_text(std::int64_t now) {
  const std::int64_t left_ms = (records::day_of(now) + 1) * records::ms_per_day - now;
  const std::int64_t left = (left_ms + records::ms_per_minute - 1) / records::ms_per_minute;
  const Place minutes{"minutes", left % 60};
  return left < 60 ? tr("{minutes} min", {minutes}) : tr("{hours} h {minutes} min", {{"hours", left / 60}, minutes});
}

}  // namespace uncover::app
