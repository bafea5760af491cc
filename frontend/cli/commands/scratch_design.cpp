#include "commands/scratch_design.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "answers/tuning.hpp"
#include "io.hpp"
#include "scratch/report/wording.hpp"

namespace uncover::cli {
namespace {

Result<scratch::Target> read_target(const scratch::PayTable& table, const scratch::Terms& terms,
                                    const Arguments& arguments) {
  const auto rtp = answers::parse_share("--rtp", arguments.text("--rtp"));
  if (!rtp) return std::unexpected(rtp.error());
  scratch::Target target{.terms = terms, .rtp = *rtp};
  if (arguments.has("--hit-rate")) {
    const auto hit_rate = answers::parse_share("--hit-rate", arguments.text("--hit-rate"));
    if (!hit_rate) return std::unexpected(hit_rate.error());
    target.hit_rate = *hit_rate;
  }
  if (arguments.has("--seed")) {
    const auto seed = arguments.seed();
    if (!seed) return std::unexpected(seed.error());
    target.seed = *seed;
  }
  for (const std::string& text : arguments.all("--lock")) {
    const auto lock = answers::parse_lock("--lock", table, text);
    if (!lock) return std::unexpected(lock.error());
    target.locks.push_back(*lock);
  }
  return target;
}

}  // namespace

Outcome print_tuned(const scratch::Config& config, const scratch::Terms& terms, const Arguments& arguments,
                    Console& console) {
  const scratch::PayTable& table = config.pay_table();
  const auto target = read_target(table, terms, arguments);
  if (!target) return std::unexpected(target.error());
  const auto tuned = answers::tune_to(config, *target, ProgressLine(console).reporter());
  if (!tuned) return std::unexpected(tuned.error());
  for (const scratch::Change& change : tuned->changes) console.err << describe(table, change) << '\n';
  console.err << fmt::format("The return: {} -> {}\nThe hit rate: {} -> {}\n{}", scratch::percent(tuned->before.rtp),
                             scratch::percent(tuned->after.rtp), scratch::percent(tuned->before.hit_rate),
                             scratch::percent(tuned->after.hit_rate),
                             tuned->after.exact ? "" : "These figures rest in part on a simulation.\n");
  console.out << tuned->config;
  return {};
}

Outcome print_report(const scratch::Config& config, scratch::MissRule miss, const Arguments& arguments,
                     Console& console) {
  const std::string path = arguments.text("--config");
  scratch::ReportOptions options{
      .title = arguments.text("--title", path == "-" ? "" : std::filesystem::path(path).stem().string()), .miss = miss};
  for (const std::string& bet : arguments.all("--betting-amount")) options.bets.push_back({bet});
  const auto page = scratch::report(config, options, ProgressLine(console).reporter());
  if (!page) return std::unexpected(page.error());
  console.out << *page;
  return {};
}

}  // namespace uncover::cli
