#include "app/play/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "records/statistics.hpp"
#include "support/text.hpp"

namespace uncover::app {

std::string spec_text(BoardSpec spec) {
  return fmt::format("{}×{} · {}", spec.size.width, spec.size.height, counted(spec.mines, "mine"));
}

std::string_view level_name(BoardSpec spec) {
  constexpr std::array names{"Beginner", "Intermediate", "Expert", "Custom"};
  return names[std::to_underlying(records::level_of(spec))];
}

std::string_view mode_name(records::Mode mode) {
  constexpr std::array names{"Classic", "No guess", "Daily", "Saved board"};
  return names[std::to_underlying(mode)];
}

std::string cell_text(Cell cell) { return fmt::format("row {}, column {}", cell.row + 1, cell.column + 1); }

std::string_view face_text(Face face) {
  constexpr std::array names{
      "empty", "1", "2", "3", "4", "5", "6", "7", "8", "covered", "flagged", "mine", "exploded mine", "wrong flag"};
  return names[std::to_underlying(face)];
}

std::string clock_text(std::int64_t time_ms) {
  const std::int64_t seconds = time_ms / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string duration_text(std::int64_t time_ms) {
  if (time_ms < 60'000) return fmt::format("{}.{:03} s", time_ms / 1000, time_ms % 1000);
  return fmt::format("{}.{:03}", clock_text(time_ms), time_ms % 1000);
}

std::string percent_text(double probability) {
  const long percent = std::lround(probability * 100);
  if (percent == 0 && probability > 0) return "<1%";
  if (percent == 100 && probability < 1) return ">99%";
  return fmt::format("{}%", percent);
}

std::string grade_text(Grade grade) {
  if (grade.fairness == Fairness::needs_guess) return "Needs a guess";
  if (grade.fairness == Fairness::too_hard_to_tell) return "Too hard to grade";
  constexpr std::array steps{"one number", "two numbers", "several numbers", "mine count"};
  return fmt::format("No guess · grade: {}", steps[std::to_underlying(grade.hardest)]);
}

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array names{"Unfinished", "Won", "Bad luck", "A poor guess", "A mistake", "No verdict"};
  return names[std::to_underlying(verdict)];
}

std::string verdict_reason(const Review& review) {
  const std::string opening = fmt::format("{}. ", verdict_name(review.verdict));
  return review.text.substr(review.text.starts_with(opening) ? opening.size() : 0);
}

std::string_view mark_name(Mark mark) {
  constexpr std::array names{"First click",           "Certain",   "Forced guess", "Needless guess",
                             "Chord on a wrong flag", "Not judged"};
  return names[std::to_underlying(mark)];
}

std::string step_text(const Step& step, bool turned) {
  if (!turned || step.kind != StepKind::two_numbers) return step.text;
  // Each stands beside the one that it swaps with.
  constexpr std::array<std::string_view, 4> sides{"left", "upper", "right", "lower"};
  std::string text;
  for (std::string_view rest = step.text; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    const auto side = static_cast<std::size_t>(std::ranges::find(sides, word) - sides.begin());
    text += side < sides.size() ? sides[side ^ 1] : word;
    text += rest.substr(word.size(), 1);
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return text;
}

std::string figures_text(const records::GameSummary& summary) {
  // No-break spaces keep each figure with its unit when the line wraps.
  const std::string clicks =
      fmt::format("{}\u00A0click{}", with_commas(summary.clicks), summary.clicks == 1 ? "" : "s");
  if (summary.bbbv == 0) return fmt::format("{} · {}", duration_text(summary.time_ms), clicks);
  const std::string solved = summary.solved_bbbv < summary.bbbv ? fmt::format("{}/", summary.solved_bbbv) : "";
  return fmt::format("{} · 3BV\u00A0{}{} · {:.2f}\u00A03BV/s · {} · {:.0f}%\u00A0efficiency",
                     duration_text(summary.time_ms), solved, summary.bbbv, records::bbbv_per_second(summary), clicks,
                     records::efficiency(summary) * 100);
}

}  // namespace uncover::app
