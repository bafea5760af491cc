#include "app/jobs/scratch_requests.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace uncover::app {
namespace {

std::string sentence(const scratch::Diagnostic& diagnostic) {
  std::string place = diagnostic.line > 0 ? fmt::format("Line {}, column {}", diagnostic.line, diagnostic.column) : "";
  if (!diagnostic.path.empty()) place += (place.empty() ? "" : ", at ") + diagnostic.path;
  return place.empty() ? diagnostic.message : fmt::format("{}: {}", place, diagnostic.message);
}

Result<scratch::Config> load(const std::string& text) {
  const scratch::Loaded loaded = scratch::load_config(text);
  if (loaded.config) return *loaded.config;
  return fail("This card's config has an error. Edit the card to see it.");
}

std::optional<CardLook> look_in(const std::string& config) {
  std::vector<scratch::Diagnostic> unheeded;
  return read_look(config, unheeded);
}

}  // namespace

Result<CheckedConfig> ConfigRequest::run(const Progress& /*progress*/) const {
  scratch::Loaded loaded = scratch::load_config(config);
  CheckedConfig checked;
  if (loaded.config) {
    checked.table = loaded.config->pay_table();
    if (auto design = scratch::design_of(*loaded.config)) checked.design = std::move(*design);
    checked.look = read_look(config, loaded.diagnostics).value_or(CardLook{});
  }
  for (const scratch::Diagnostic& diagnostic : loaded.diagnostics) {
    (diagnostic.severity == scratch::Severity::error ? checked.errors : checked.warnings)
        .push_back({sentence(diagnostic), diagnostic.line, diagnostic.column});
  }
  return checked;
}

Result<LooksRequest::Answer> LooksRequest::run(const Progress& /*progress*/) const {
  Answer looks(configs.size());
  std::ranges::transform(configs, looks.begin(), look_in);
  return looks;
}

Result<PlayedCard> CardRequest::run(const Progress& /*progress*/) const {
  const auto loaded = load(config);
  if (!loaded) return std::unexpected(loaded.error());
  const auto card = matrix.empty() ? scratch::draw(*loaded, seed) : scratch::parse_card(*loaded, matrix);
  if (!card) return std::unexpected(card.error());
  auto evaluation = scratch::evaluate(*loaded, *card, terms);
  if (!evaluation) return std::unexpected(evaluation.error());
  return PlayedCard{loaded->pay_table(), *card, scratch::format_card(*loaded, *card), std::move(*evaluation),
                    look_in(config)};
}

Result<scratch::Odds> CardOddsRequest::run(const Progress& progress) const {
  const auto loaded = load(config);
  if (!loaded) return std::unexpected(loaded.error());
  return scratch::odds(*loaded, terms, progress);
}

Result<OddsByBet> OddsByBetRequest::run(const Progress& progress) const {
  return load(config).and_then([&](const scratch::Config& loaded) {
    return scratch::odds_by_bet(loaded, bets, miss, progress).transform([&](std::vector<scratch::BetOdds> found) {
      return OddsByBet{loaded.pay_table(), std::move(found)};
    });
  });
}

Result<scratch::Tuned> TuneRequest::run(const Progress& progress) const {
  return load(config).and_then([&](const scratch::Config& loaded) { return scratch::tune(loaded, target, progress); });
}

Result<std::string> ReportRequest::run(const Progress& progress) const {
  return load(config).and_then(
      [&](const scratch::Config& loaded) { return scratch::report(loaded, options, progress); });
}

}  // namespace uncover::app
