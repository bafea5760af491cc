// Any bytes load as a config that can be played, or are refused with a reason.
#include <algorithm>
#include <cmath>

#include "fuzzer.hpp"
#include "uncover/scratch_design.hpp"

void uncover::fuzz(std::string_view input) {
  using namespace scratch;
  const Loaded loaded = load_config(input);
  for (const Diagnostic& diagnostic : loaded.diagnostics) require_readable({diagnostic.message});
  const bool has_error = std::ranges::count(loaded.diagnostics, Severity::error, &Diagnostic::severity) > 0;
  require(loaded.config.has_value() != has_error, "there is a config or an error, never both");
  if (!loaded.config) return;

  const Config& config = *loaded.config;
  const Terms terms{.bet = {"2.5"}};
  const Card card = draw(config, input.size());
  require(parse_card(config, format_card(config, card)) == card, "a card reads back as it was written");
  const auto evaluation = evaluate(config, card, terms);
  require(evaluation.has_value(), "a drawn card can be paid");

  // Larger cards would leave the fuzzer few runs a second.
  if (config.pay_table().size.cells() > 6) return;
  if (const auto design = design_of(config)) {
    const auto again = load_config(write_config(*design)).config;
    require(!again || draw(*again, input.size()) == card, "a config means the same once it is written");
  }
  const auto found = odds(config, terms);
  if (!found) return require_readable(found.error());
  require(std::isfinite(found->rtp) && found->hit_rate <= 1, "the odds are numbers");
  require(!found->largest_exact || found->largest <= *found->largest_exact, "no card seen beats the top prize");
  require(found->method != Method::exact || evaluation->reward <= found->largest, "no card beats the top prize");
  if (const auto played = simulate(config, terms, 50, 1); played && found->method == Method::exact) {
    require(played->largest <= found->largest, "no simulated card beats the top prize");
  }
}
