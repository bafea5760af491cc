#include "records/text/calendar.hpp"

#include <fmt/format.h>

#include <chrono>

#include "support/text.hpp"

namespace uncover::records {
namespace {

namespace chrono = std::chrono;

chrono::year_month_day date_of(int day) { return chrono::sys_days(chrono::days(day)); }

std::int64_t second_of_day(std::int64_t time_ms) { return (time_ms - day_of(time_ms) * ms_per_day) / 1000; }

}  // namespace

int day_of(std::int64_t time_ms) {
  return static_cast<int>(chrono::floor<chrono::days>(chrono::milliseconds(time_ms)).count());
}

Result<int> parse_day(std::string_view text) {
  text = trim(text);
  if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
    const auto part = [&](std::size_t at, std::size_t size) {
      return static_cast<int>(parse_whole_number("", text.substr(at, size), 1, 9999).value_or(0));
    };
    const auto date = chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (date.ok() && part(0, 4) > 0) return static_cast<int>(chrono::sys_days(date).time_since_epoch().count());
  }
  return fail(fmt::format("{} is not a date like 2026-03-09.", in_quotes(text)));
}

std::string iso_time_text(std::int64_t utc_ms) {
  const auto date = date_of(day_of(utc_ms));
  const std::int64_t second = second_of_day(utc_ms);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, second / 3600, second / 60 % 60, second % 60);
}

}  // namespace uncover::records
