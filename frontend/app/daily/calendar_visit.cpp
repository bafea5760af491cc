#include "app/daily/calendar_visit.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "app/core/days.hpp"
#include "records/text/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {

Month Month::of(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return {.first_day = day + 1 - static_cast<int>(unsigned{date.day()}),
          .days = static_cast<int>(unsigned{(date.year() / date.month() / std::chrono::last).day()}),
          .year = int{date.year()},
          .number = static_cast<int>(unsigned{date.month()})};
}

std::string Month::text() const {
  constexpr std::array names{tr_later("January {year}"), tr_later("February {year}"), tr_later("March {year}"),
                             tr_later("April {year}"),   tr_later("May {year}"),      tr_later("June {year}"),
                             tr_later("July {year}"),    tr_later("August {year}"),   tr_later("September {year}"),
                             tr_later("October {year}"), tr_later("November {year}"), tr_later("December {year}")};
  return tr(names[number - 1], {{"year", std::to_string(year)}});
}

int weekday_of(int day) {
  return static_cast<int>(std::chrono::weekday(std::chrono::sys_days(std::chrono::days(day))).iso_encoding()) - 1;
}

CalendarVisit::CalendarVisit(Services shared, const std::string& month)
    : Visit(shared), month_(Month::of(today(shared.host))) {
  if (month.empty()) return;
  const std::string first = month + "-01";
  const Result<int> day = records::parse_day(first)
                              ? day_to_play(first, shared.host)
                              : fail(tr("{text} is not a month like 2026-03.", {{"text", in_quotes(month)}}));
  if (day) {
    month_ = Month::of(*day);
  } else {
    refuse({tr("No calendar for that month"), worded(day.error())});
  }
}

bool CalendarVisit::reaches(int day) const {
  return day >= std::min(first_numbered_day, month_.first_day) && day <= today(services.host);
}

void CalendarVisit::show_month_of(int day) {
  if (month_.contains(day)) return;
  month_ = Month::of(day);
  const std::string date = iso_day_text(day);
  services.router.rename({Page::calendar, date.substr(0, date.rfind('-'))});
  services.notices.announce(month_.text());
}

}  // namespace uncover::app
