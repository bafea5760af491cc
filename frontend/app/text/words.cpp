#include "app/text/words.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cmath>

#include "records/query/statistics.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {

std::string size_text(Size size) { return fmt::format("{}×{}", size.width, size.height); }

std::string spec_text(BoardSpec spec) {
  return dotted({size_text(spec.size), tr_n("{count} mine", "{count} mines", spec.mines)});
}

std::string level_name(BoardSpec spec) {
  constexpr std::array names{tr_later("Beginner"), tr_later("Intermediate"), tr_later("Expert"), tr_later("Custom")};
  return tr(names[std::to_underlying(records::level_of(spec))]);
}

std::string game_name(const records::Library& library, const records::GameData& game) {
  if (game.mode == records::Mode::daily) return tr("Daily board");
  if (game.mode != records::Mode::saved_board) return level_name(game.layout.spec);
  if (const records::Board* board = library.board(game.board)) return board->name;
  // A shared board that was not saved has only its name.
  const records::Record* name = library.find({records::Kind::board_name, game.board});
  return name != nullptr ? std::string(text_of(name->payload)) : tr("Shared board");
}

std::string game_title(const records::GameFacts& game) {
  const Place time{"time", duration_text(game.summary.time_ms)};
  if (game.summary.status == Status::in_progress)
    return game.given_up ? tr("Given up at {time}", {time}) : tr("Unfinished at {time}", {time});
  return game.summary.status == Status::won ? tr("Won in {time}", {time}) : tr("Lost at {time}", {time});
}

std::string cell_text(Cell cell) {
  return tr("row {row}, column {column}",
            {{"row", std::to_string(cell.row + 1)}, {"column", std::to_string(cell.column + 1)}});
}

std::string face_text(Face face) {
  constexpr std::array names{tr_later("covered"), tr_later("flagged"), tr_later("mine"), tr_later("exploded mine"),
                             tr_later("wrong flag")};
  if (is_number(face)) return face == Face::zero ? tr("empty") : std::to_string(number_of(face));
  return tr(names[std::to_underlying(face) - std::to_underlying(Face::covered)]);
}

std::string clock_text(std::int64_t time_ms) {
  const std::int64_t seconds = time_ms / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string hundredths_text(std::int64_t time_ms) {
  return language().figure(fmt::format("{}.{:02}", time_ms / 1000, time_ms / 10 % 100));
}

std::string duration_text(std::int64_t time_ms) {
  const auto with_thousandths = [&](auto whole) {
    return language().figure(fmt::format("{}.{:03}", whole, time_ms % 1000));
  };
  return time_ms < 60'000 ? tr("{seconds} s", {{"seconds", with_thousandths(time_ms / 1000)}})
                          : with_thousandths(clock_text(time_ms));
}

std::string day_text(int day) {
  constexpr std::array months{tr_later("{day} Jan {year}"), tr_later("{day} Feb {year}"), tr_later("{day} Mar {year}"),
                              tr_later("{day} Apr {year}"), tr_later("{day} May {year}"), tr_later("{day} Jun {year}"),
                              tr_later("{day} Jul {year}"), tr_later("{day} Aug {year}"), tr_later("{day} Sep {year}"),
                              tr_later("{day} Oct {year}"), tr_later("{day} Nov {year}"), tr_later("{day} Dec {year}")};
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return tr(months[unsigned{date.month()} - 1],
            {{"day", unsigned{date.day()}}, {"year", std::to_string(int{date.year()})}});
}

std::string time_text(std::int64_t time_ms) {
  const int day = records::day_of(time_ms);
  const std::int64_t minute = (time_ms - day * records::ms_per_day) / records::ms_per_minute;
  return tr("{date}, {time}",
            {{"date", day_text(day)}, {"time", fmt::format("{:02}:{:02}", minute / 60, minute % 60)}});
}

std::string decimal_text(double number, int digits) {
  return language().figure(fmt::format("{:.{}f}", number, digits));
}

std::string share_text(double share, int digits) {
  return tr("{percent}%", {{"percent", decimal_text(share * 100, digits)}});
}

std::string percent_digits(double probability) {
  const long percent = std::lround(probability * 100);
  if (percent == 0 && probability > 0) return "<1";
  return percent == 100 && probability < 1 ? ">99" : std::to_string(percent);
}

std::string percent_text(double probability) { return tr("{percent}%", {{"percent", percent_digits(probability)}}); }

std::string fairness_text(Fairness fairness) {
  constexpr std::array names{tr_later("No guess"), tr_later("Needs a guess"), tr_later("Too hard to tell")};
  return tr(names[std::to_underlying(fairness)]);
}

std::string seconds_text(std::int64_t time_ms) {
  return tr("{seconds} s", {{"seconds", decimal_text(static_cast<double>(time_ms) / 1000, 1)}});
}

std::string grade_text(StepKind hardest) {
  constexpr std::array names{tr_later("Easy"), tr_later("Medium"), tr_later("Hard"), tr_later("Very hard")};
  return tr(names[std::to_underlying(hardest)]);
}

std::string verdict_name(Verdict verdict) {
  constexpr std::array names{tr_later("Unfinished"),   tr_later("Won"),       tr_later("Bad luck"),
                             tr_later("A poor guess"), tr_later("A mistake"), tr_later("No verdict")};
  return tr(names[std::to_underlying(verdict)]);
}

std::string mark_name(Mark mark) {
  constexpr std::array names{tr_later("First click"),           tr_later("Certain"),
                             tr_later("Forced guess"),          tr_later("Needless guess"),
                             tr_later("Chord on a wrong flag"), tr_later("Not judged")};
  return tr(names[std::to_underlying(mark)]);
}

std::string figures_text(const records::GameSummary& summary) {
  // No-break spaces keep each figure with its unit when the line wraps.
  const std::string clicks = tr_n("{count} click", "{count} clicks", summary.clicks);
  if (summary.bbbv == 0) return dotted({duration_text(summary.time_ms), clicks});
  const Places bbbv{{"solved", summary.solved_bbbv}, {"total", summary.bbbv}};
  return dotted({duration_text(summary.time_ms),
                 summary.solved_bbbv < summary.bbbv ? tr("3BV {solved}/{total}", bbbv) : tr("3BV {total}", bbbv),
                 tr("{rate} 3BV/s", {{"rate", decimal_text(records::bbbv_per_second(summary), 2)}}), clicks,
                 tr("{share} efficiency", {{"share", share_text(records::efficiency(summary), 0)}})});
}

}  // namespace uncover::app
