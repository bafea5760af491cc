// The calendar of daily boards, a month at a time: #/calendar, or #/calendar/2026-03.
#pragma once

#include "app/core/visit.hpp"

namespace uncover::app {

struct Month {
  static Month of(int day);

  int first_day = 0;
  int days = 0;
  int year = 0;
  int number = 0;  ///< 1 is January.

  int last_day() const { return first_day + days - 1; }
  bool contains(int day) const { return day >= first_day && day <= last_day(); }
  /// "March 2026".
  std::string text() const;
};

/// 0 is Monday.
int weekday_of(int day);

class CalendarVisit : public Visit {
 public:
  /// With no `month`, it shows today's.
  CalendarVisit(Services shared, const std::string& month);

  const Month& month() const { return month_; }
  /// Whether the day has come, and is in a month that has numbered boards or in a later one than is shown.
  bool reaches(int day) const;
  void show_month_of(int day);

 private:
  Month month_;
};

}  // namespace uncover::app
