// Names and dates, as replays write them.
#pragma once

#include <string>
#include <string_view>

#include "uncover/replay.hpp"

namespace uncover::formats {

/// A file's text on one line, as valid UTF-8 of a modest length. Unless it all reads as UTF-8, and `may_be_utf8`, its
/// code page is unknown, and U+FFFD stands for each byte that is not ASCII.
std::string credited_text(std::string_view bytes, bool may_be_utf8 = true);
void credit_player(replay::Credits& credits, std::string_view bytes, bool may_be_utf8 = true);
/// A program's name without the copyright notice that follows it.
std::string credited_program(std::string_view notice);

struct CivilTime {
  int year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, millisecond = 0;
};

/// Milliseconds since 1970. Empty for a time that is on no calendar.
std::optional<std::int64_t> date_ms(CivilTime time);
/// Empty unless it is after 1970 began and before the year 10000.
std::optional<std::int64_t> believable_date(std::int64_t date_ms);
/// Reads a count since 1970, a date that begins with the year, or Arbiter's "9.3.2021.18:05:41:3372".
std::optional<std::int64_t> parse_date(std::string_view text);
/// As "2021-03-09T18:05:41.372Z".
std::string iso_date(std::int64_t date_ms);

}  // namespace uncover::formats
