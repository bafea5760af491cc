#include "uncover/replay.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "board_files.hpp"
#include "commands/commands.hpp"
#include "formats/replays/credits.hpp"
#include "io.hpp"
#include "uncover/solver.hpp"

namespace uncover::cli {
namespace {

using Json = nlohmann::ordered_json;

template <typename T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

double rounded(double value) { return std::round(value * 10'000) / 10'000; }

/// Only a loss needs the review to be made.
Verdict verdict_of(const formats::Contents& game, const replay::Summary& summary, Console& console) {
  if (summary.status != Status::lost) return summary.status == Status::won ? Verdict::won : Verdict::unfinished;
  if (!game.layout->start()) return Verdict::bad_luck;
  if (!game.replay) return Verdict::unknown;
  const auto reviewed = review(*game.layout, *game.replay, ProgressLine(console).reporter());
  return reviewed ? reviewed->verdict : Verdict::unknown;
}

void add_credits(Json& report, const replay::Credits& credits) {
  report["player"] = credits.player;
  if (!credits.player_bytes.empty()) {
    std::string hex;
    for (const char byte : credits.player_bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    report["player_bytes"] = hex;
  }
  report["program"] = credits.program;
  report["date"] = or_null(credits.date_ms.transform(formats::iso_date));
  report["assisted"] = credits.assisted;
}

void add_measures(Json& report, const replay::Summary& summary) {
  const replay::Counters& counters = summary.counters;
  const replay::Rates& rates = summary.rates;
  const auto rate = [](const std::optional<double>& value) { return or_null(value.transform(rounded)); };
  report.update({{"bbbv", summary.bbbv},
                 {"solved_bbbv", counters.solved_bbbv},
                 {"left", counters.left},
                 {"right", counters.right},
                 {"double", counters.chords},
                 {"effective", counters.effective},
                 {"openings", summary.openings},
                 {"islands", summary.islands},
                 {"zini", or_null(summary.zini)},
                 {"hzini", or_null(summary.human_zini)},
                 {"path", rounded(counters.path)},
                 {"bbbv_per_second", rate(rates.bbbv_per_second)},
                 {"ioe", rate(rates.ioe)},
                 {"correctness", rate(rates.correctness)},
                 {"throughput", rate(rates.throughput)},
                 {"estimated_seconds", rate(rates.estimated_seconds)},
                 {"rqp", rate(rates.rqp)},
                 {"stnb", rate(rates.stnb)}});
}

Json report_of(const formats::Contents& game, Console& console) {
  constexpr std::array statuses{"unfinished", "won", "lost"};
  constexpr std::array verdicts{"unfinished", "won", "bad_luck", "poor_guess", "mistake", "unknown"};
  const replay::Summary summary = *replay::summarise(*game.recording);
  Json report{{"format", formats::info(game.format).name},
              {"width", summary.spec.size.width},
              {"height", summary.spec.size.height},
              {"mines", summary.spec.mines},
              {"status", statuses[static_cast<std::size_t>(summary.status)]},
              {"time_ms", summary.counters.time_ms}};
  add_credits(report, game.recording->credits);
  add_measures(report, summary);
  report["verdict"] = verdicts[static_cast<std::size_t>(verdict_of(game, summary, console))];
  return report;
}

Result<void> measure_replays(const std::string& path, Console& console) {
  const auto games = read_boards(path, console);
  if (!games) return std::unexpected(games.error());
  Result<void> outcome;
  for (const formats::Contents& game : *games) {
    if (game.recording) {
      console.out << report_of(game, console).dump() << '\n';
    } else {
      outcome = check_has_recording(game, path);
    }
  }
  return outcome;
}

}  // namespace

Command replay_command() {
  const Option files{.name = "FILE",
                     .value = "FILE",
                     .help = "An AVF, EVF, EVFS, MVF, RAWVF or RMV file, or - for standard input",
                     .required = true,
                     .repeats = true};
  return {
      "replay",
      "Play replays through, and print their measures",
      {files},
      [](const Arguments& arguments, Console& console) { return for_each_file(arguments, console, measure_replays); }};
}

}  // namespace uncover::cli
