// The daily boards' dates, in addresses and in words. A day is a UTC date, so that everyone has the same board.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

int today(Host& host);
/// "2026-03-09".
std::string iso_day_text(int day);
/// The day that a daily route names, if it has come. No date means today.
Result<int> day_to_play(std::string_view date, Host& host);
/// To the attempt that counts, or else to a first one.
Route daily_route(Services services, int day);

/// "#68 · 9 Mar 2026".
std::string daily_date_text(int day);
/// "5-day streak".
std::string streak_text(int days);
/// "5 h 12 min", rounded up to the minute.
std::string time_to_next_day_text(std::int64_t now);

}  // namespace uncover::app
