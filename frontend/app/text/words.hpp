// How boards, cells and times are put to the player, who counts rows and columns from 1.
#pragma once

#include "base/text.hpp"
#include "records/library.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// "30×16".
std::string size_text(Size size);
/// "30×16 · 99 mines".
std::string spec_text(BoardSpec spec);
/// "Expert", or "Custom".
std::string level_name(BoardSpec spec);
/// Its board's name, or else its kind.
std::string game_name(const records::Library& library, const records::GameData& game);
/// "Won in 7.250 s".
std::string game_title(const records::GameFacts& game);
/// "row 3, column 4".
std::string cell_text(Cell cell);
std::string face_text(Face face);
/// "1:07" while it runs.
std::string clock_text(std::int64_t time_ms);
/// "67.25", in seconds however many.
std::string hundredths_text(std::int64_t time_ms);
/// "7.250 s" or "1:07.250".
std::string duration_text(std::int64_t time_ms);
/// "4.2 s".
std::string seconds_text(std::int64_t time_ms);
/// "9 Mar 2026".
std::string day_text(int day);
/// "9 Mar 2026, 14:05". The caller adds the time zone's offset.
std::string time_text(std::int64_t time_ms);
/// With so many digits after the point.
std::string decimal_text(double number, int digits);
/// "12.5%" for 0.125.
std::string share_text(double share, int digits);
/// A whole percentage, which is "0%" or "100%" only for a certainty.
std::string percent_text(double probability);
/// The same without its sign.
std::string percent_digits(double probability);
std::string fairness_text(Fairness fairness);
/// How hard a board's logic is. It gives something away, so it is for after the game.
std::string grade_text(StepKind hardest);
std::string verdict_name(Verdict verdict);
std::string mark_name(Mark mark);
/// Time, 3BV, 3BV/s, clicks and efficiency.
std::string figures_text(const records::GameSummary& summary);

}  // namespace uncover::app
