#include "app/jobs/scratch_requests.hpp"

#include <fmt/format.h>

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

}  // namespace

Result<CheckedConfig> ConfigRequest::run(const Progress& /*progress*/) const {
  const scratch::Loaded loaded = scratch::load_config(config);
  CheckedConfig checked;
  if (loaded.config) checked.table = loaded.config->pay_table();
  for (const scratch::Diagnostic& diagnostic : loaded.diagnostics) {
    (diagnostic.severity == scratch::Severity::error ? checked.errors : checked.warnings)
        .push_back(sentence(diagnostic));
  }
  return checked;
}

Result<PlayedCard> CardRequest::run(const Progress& /*progress*/) const {
  const auto loaded = load(config);
  if (!loaded) return std::unexpected(loaded.error());
  const auto card = matrix.empty() ? scratch::draw(*loaded, seed) : scratch::parse_card(*loaded, matrix);
  if (!card) return std::unexpected(card.error());
  auto evaluation = scratch::evaluate(*loaded, *card, terms);
  if (!evaluation) return std::unexpected(evaluation.error());
  return PlayedCard{loaded->pay_table(), *card, scratch::format_card(*loaded, *card), std::move(*evaluation)};
}

Result<scratch::Odds> CardOddsRequest::run(const Progress& progress) const {
  const auto loaded = load(config);
  if (!loaded) return std::unexpected(loaded.error());
  return scratch::odds(*loaded, terms, progress);
}

}  // namespace uncover::app
