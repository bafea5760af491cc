#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>
#include <ostream>

#include "board_options.hpp"
#include "commands/solver.hpp"
#include "position_files.hpp"
#include "uncover/formats.hpp"
#include "uncover/solver.hpp"

namespace uncover::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(Cell cell) { return Json::array({cell.row, cell.column}); }

Json json_of(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(json_of(cell));
  return list;
}

Json json_of(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) {
    list.push_back({{"kind", step_kind_names[static_cast<std::size_t>(step.kind)]},
                    {"uses", json_of(step.uses)},
                    {"uses_mine_count", step.uses_mine_count},
                    {"safe", json_of(step.safe)},
                    {"mines", json_of(step.mines)},
                    {"text", step.text}});
  }
  return list;
}

Json json_of(const std::vector<Candidate>& candidates) {
  Json list = Json::array();
  for (const Candidate& candidate : candidates) {
    list.push_back({{"cell", json_of(candidate.cell)},
                    {"risk", candidate.risk},
                    {"progress", candidate.progress},
                    {"next_safety", candidate.next_safety},
                    {"win", candidate.win ? Json(*candidate.win) : Json()}});
  }
  return list;
}

Json rows_of(const Position& position) {
  std::vector<std::string> rows(static_cast<std::size_t>(position.spec.size.height));
  for (int index = 0; const Face face : position.faces) {
    rows[index++ / position.spec.size.width] += sign_of(face);
  }
  return rows;
}

/// The refusal, and for an impossible position the numbers to look at.
Error with_contradiction(Error error, const Position& position, AnalysisOptions options) {
  const auto found = find_contradiction(position, options);
  if (!found || !*found) return error;
  error.message += " " + (*found)->text;
  constexpr std::size_t most_named = 20;
  std::vector<Cell> numbers = (*found)->numbers;
  if (numbers.empty()) return error;
  const std::string more = numbers.size() > most_named ? fmt::format(" and {} more", numbers.size() - most_named) : "";
  numbers.resize(std::min(numbers.size(), most_named));
  error.message += fmt::format(" See {}{}.", json_of(numbers).dump(), more);
  return error;
}

Json rows_of(const std::vector<double>& values, int width) {
  Json rows = Json::array();
  for (auto first = values.begin(); first != values.end(); first += width) {
    rows.push_back(std::vector(first, first + width));
  }
  return rows;
}

Result<Json> report_on(const Position& position, AnalysisOptions options, Effort effort, bool timing) {
  const auto started = std::chrono::steady_clock::now();
  const auto analysis = analyze(position, options);
  const std::chrono::duration<double, std::micro> elapsed = std::chrono::steady_clock::now() - started;
  if (!analysis) return std::unexpected(with_contradiction(analysis.error(), position, options));
  const auto advice = hint(position, options);
  if (!advice) return std::unexpected(advice.error());
  const GuessExplanation guess = *explain_guess(position, {effort, options.trust_flags});
  const ArrangementCount arrangements = *count_arrangements(position, options);
  Json coin_flips = Json::array();
  for (const std::vector<Cell>& cells : guess.coin_flips) coin_flips.push_back(json_of(cells));

  Json report{{"exact", analysis->exact},
              {"probabilities", analysis->exact ? rows_of(analysis->probabilities, position.spec.size.width) : Json()},
              {"safe", json_of(analysis->safe)},
              {"mines", json_of(analysis->mines)},
              {"hint", json_of(advice->steps)},
              {"wrong_flags", json_of(advice->wrong_flags)},
              {"best_guess", guess.comparison ? json_of(guess.comparison->best.cell) : Json()},
              {"position", rows_of(position)},
              {"arrangements", arrangements.digits.empty() ? Json() : Json(arrangements.digits)},
              {"arrangements_exact", arrangements.exact},
              {"dead", json_of(guess.dead)},
              {"fifty_fifties", coin_flips},
              {"candidates", json_of(guess.candidates)},
              {"why", guess.comparison ? Json(guess.text) : Json()}};
  if (timing) report["solve_us"] = elapsed.count();
  return report;
}

Outcome run_analyze(const Arguments& arguments, Console& console) {
  const AnalysisOptions options{.trust_flags = arguments.has("--trust-flags")};
  const auto given = arguments.number("--mines", 0, max_solver_cells);
  if (!given) return std::unexpected(given.error());
  const auto mines = arguments.has("--mines") ? std::optional(static_cast<int>(*given)) : std::nullopt;
  for (const std::string& path : arguments.all("FILE")) {
    const auto position = read_position_file(path, mines, console);
    if (!position) return std::unexpected(position.error());
    const std::string prefix = path == "-" ? "" : path + ": ";
    const auto report = report_on(*position, options, effort_of(arguments), arguments.has("--timing"));
    if (!report) return fail(prefix + report.error().message);
    console.out << report->dump() << '\n';
    if (!report->at("exact").get<bool>()) {
      console.err << prefix
                  << "Exact probabilities for this position are past the work budget. Only the cells that nearby "
                     "numbers prove are listed.\n";
    }
  }
  return {};
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "Print the exact odds, the certain cells and a hint for positions",
          {{.name = "FILE",
            .value = "FILE",
            .help = "A position in any form, a replay, a PNG or JPEG screenshot, or -",
            .required = true,
            .repeats = true},
           {"--mines", "N", "The total of mines, for a file that states none"},
           {"--trust-flags", "", "Take every flag for a mine"},
           effort_option(),
           {"--timing", "", "Add solve_us, the microseconds spent on the odds and the certain cells"}},
          run_analyze};
}

}  // namespace uncover::cli
