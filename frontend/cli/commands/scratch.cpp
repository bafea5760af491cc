#include "uncover/scratch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <ostream>

#include "answers/scratch.hpp"
#include "commands/commands.hpp"
#include "commands/scratch_design.hpp"
#include "io.hpp"
#include "support/text.hpp"

namespace uncover::cli {
namespace {

struct Table {
  scratch::Config config;
  scratch::Terms terms;
};

std::string config_name(const Arguments& arguments) {
  return arguments.text("--config") == "-" ? "<stdin>" : arguments.text("--config");
}

/// Loads the config, and prints its errors and warnings.
Result<scratch::Loaded> read_config(const Arguments& arguments, Console& console) {
  const auto bytes = read_input(arguments.text("--config"), scratch::max_config_bytes, console);
  if (!bytes) return std::unexpected(bytes.error());
  scratch::Loaded loaded = scratch::load_config(*bytes);
  for (const scratch::Diagnostic& diagnostic : loaded.diagnostics) {
    console.err << config_name(arguments) << (diagnostic.line > 0 ? ":" : ": ") << describe(diagnostic) << '\n';
  }
  if (!loaded.config) return fail(fmt::format("{} is not a valid config.", config_name(arguments)));
  return loaded;
}

scratch::MissRule miss_rule(const Arguments& arguments) {
  return arguments.text("--miss") == "keep" ? scratch::MissRule::keep : scratch::MissRule::zero;
}

Result<Table> read_table(const Arguments& arguments, Console& console) {
  const auto bet = scratch::parse_bet(arguments.text("--betting-amount"));
  if (!bet) return std::unexpected(bet.error());
  const auto loaded = read_config(arguments, console);
  if (!loaded) return std::unexpected(loaded.error());
  return Table{*loaded->config, {*bet, miss_rule(arguments)}};
}

Outcome run_card(const Arguments& arguments, Console& console) {
  const auto seed = arguments.seed();
  if (!seed) return std::unexpected(seed.error());
  const auto table = read_table(arguments, console);
  if (!table) return std::unexpected(table.error());
  const Result<scratch::Card> card = arguments.has("--matrix")
                                         ? scratch::parse_card(table->config, arguments.text("--matrix"), *seed)
                                         : scratch::draw(table->config, *seed);
  if (!card) return std::unexpected(card.error());
  const auto evaluation = scratch::evaluate(table->config, *card, table->terms);
  if (!evaluation) return std::unexpected(evaluation.error());
  console.out << answers::card_json(table->config.pay_table(), *card, *evaluation);
  return {};
}

Outcome run_odds(const Arguments& arguments, Console& console) {
  const auto table = read_table(arguments, console);
  if (!table) return std::unexpected(table.error());
  const auto odds = scratch::odds(table->config, table->terms, ProgressLine(console).reporter());
  if (!odds) return std::unexpected(odds.error());
  console.out << answers::odds_json(table->config.pay_table(), *odds);
  return {};
}

Outcome run_check(const Arguments& arguments, Console& console) {
  if (arguments.has("--betting-amount")) {
    const auto bet = scratch::parse_bet(arguments.text("--betting-amount"));
    if (!bet) return std::unexpected(bet.error());
  }
  const auto loaded = read_config(arguments, console);
  if (!loaded) return std::unexpected(loaded.error());
  console.out << config_name(arguments)
              << (loaded->diagnostics.empty() ? " is valid.\n" : " is valid, with warnings.\n");
  return {};
}

Result<scratch::Odds> simulate_on_threads(const Table& table, std::int64_t rounds, std::uint64_t seed, int threads,
                                          const Progress& progress) {
  const auto create = [&] { return scratch::Simulation::create(table.config, table.terms, rounds, seed); };
  auto simulation = create();
  if (!simulation) return std::unexpected(simulation.error());

  const std::int64_t chunks = simulation->chunks();
  std::atomic<std::int64_t> next = 0;
  const auto play_chunks = [&](scratch::Simulation& part, const Progress& report) {
    for (std::int64_t chunk = next++; chunk < chunks; chunk = next++) {
      if (report) report(static_cast<double>(chunk) / static_cast<double>(chunks));
      part.play(chunk);
    }
  };
  std::vector<std::future<scratch::Simulation>> others;
  for (int thread = 1; thread < std::min<std::int64_t>(threads, chunks); ++thread) {
    // Deferred if no thread can be had; the others then leave it nothing to do.
    others.push_back(std::async(std::launch::async | std::launch::deferred, [&] {
      scratch::Simulation part = *create();
      play_chunks(part, {});
      return part;
    }));
  }
  play_chunks(*simulation, progress);
  for (auto& other : others) simulation->merge(other.get());
  return simulation->result();
}

Outcome run_simulate(const Arguments& arguments, Console& console) {
  const auto rounds = arguments.number("--rounds", 1, scratch::max_rounds);
  if (!rounds) return std::unexpected(rounds.error());
  const auto seed = arguments.seed();
  if (!seed) return std::unexpected(seed.error());
  const auto threads = arguments.threads();
  if (!threads) return std::unexpected(threads.error());
  const auto table = read_table(arguments, console);
  if (!table) return std::unexpected(table.error());
  const auto odds = simulate_on_threads(*table, *rounds, *seed, *threads, ProgressLine(console).reporter());
  if (!odds) return std::unexpected(odds.error());
  console.out << answers::simulation_json(table->config.pay_table(), *odds, *seed);
  return {};
}

Outcome run_tune(const Arguments& arguments, Console& console) {
  const auto table = read_table(arguments, console);
  if (!table) return std::unexpected(table.error());
  return print_tuned(table->config, table->terms, arguments, console);
}

Outcome run_report(const Arguments& arguments, Console& console) {
  const auto loaded = read_config(arguments, console);
  if (!loaded) return std::unexpected(loaded.error());
  return print_report(*loaded->config, miss_rule(arguments), arguments, console);
}

std::vector<Option> table_options(bool needs_bet, const std::vector<Option>& more = {}) {
  std::vector<Option> options{
      {.name = "--config", .value = "FILE", .help = "The card's JSON config, or -", .required = true},
      {.name = "--betting-amount", .value = "X", .help = "The bet, a decimal above 0", .required = needs_bet},
      {.name = "--miss",
       .value = "RULE",
       .help = "What a miss does to a win; zero unless told",
       .choices = {"zero", "keep"}},
  };
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

}  // namespace

std::vector<Command> scratch_commands() {
  const Option seed{"--seed", "N", "The same seed gives the same result; random unless told"};
  const Option matrix{"--matrix", "ROWS", "Pay this card and draw none, as in 'A,A,B/A,+1000,B/A,A,B'"};
  const Option rounds{.name = "--rounds", .value = "N", .help = "How many cards to play", .required = true};
  const Option threads{"--threads", "N", "One for each core unless told"};
  const std::vector<Option> tuning{
      {.name = "--rtp", .value = "R", .help = "The return to reach, such as 0.95 or 95%", .required = true},
      {"--hit-rate", "R", "The chance of a prize to reach, such as 0.25"},
      {.name = "--lock",
       .value = "WHAT",
       .help = "Keep value:NAME, weight:NAME or rule:NAME; or all values, weights or rules; or the bonus count",
       .repeats = true},
      {"--seed", "N", "Another seed may find another card; 1 unless told"}};
  std::vector<Option> reporting = table_options(true, {{"--title", "TEXT", "The config's file name unless told"}});
  std::ranges::find(reporting, "--betting-amount", &Option::name)->repeats = true;
  return {{"scratch",
           "Play a scratch card, or find its odds",
           table_options(true, {seed, matrix}),
           run_card,
           {{"odds", "Print the return, hit rate and distribution", table_options(true), run_odds},
            {"check", "List every error and warning in a config", table_options(false), run_check},
            {"simulate", "Play many cards", table_options(true, {rounds, seed, threads}), run_simulate},
            {"tune", "Print the nearest config that meets a target", table_options(true, tuning), run_tune},
            {"report", "Print a page of HTML with the odds at each bet", reporting, run_report}}}};
}

}  // namespace uncover::cli
