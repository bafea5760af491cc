// Dates as days, and times as milliseconds, since 1970. The caller adds the time zone's offset.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "uncover/result.hpp"

namespace uncover::records {

inline constexpr std::int64_t ms_per_minute = 60'000;
inline constexpr std::int64_t ms_per_day = 24 * 60 * ms_per_minute;

int day_of(std::int64_t time_ms);
/// Reads "2026-03-09".
Result<int> parse_day(std::string_view text);
/// "2026-03-09T14:05:59Z".
std::string iso_time_text(std::int64_t utc_ms);

}  // namespace uncover::records
