#include <fmt/format.h>

#include "scratch/sample/player.hpp"
#include "scratch/sample/trust.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

Result<Decimal> bet_for_rounds(const Terms& terms, std::int64_t rounds) {
  auto bet = read_bet(terms.bet.text);
  if (!bet || (rounds >= 1 && rounds <= max_rounds)) return bet;
  return fail(fmt::format("A simulation has 1 to {} rounds, not {}.", with_commas(max_rounds), with_commas(rounds)));
}

Result<Odds> sampled_odds(Player& player) {
  auto odds = player.totals().odds();
  if (!odds) return odds;
  const Progress silent;
  Budget budget(means_budget, silent);
  judge_sample(*odds, find_means(player.model(), player.miss(), budget), player.totals().bet());
  return odds;
}

}  // namespace

struct Simulation::State {
  Player player;
};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Result<Simulation> Simulation::create(const Config& config, const Terms& terms, std::int64_t rounds,
                                      std::uint64_t seed) {
  const auto bet = bet_for_rounds(terms, rounds);
  if (!bet) return std::unexpected(bet.error());
  return Simulation(std::make_unique<State>(State{Player(config, *bet, terms.miss, rounds, seed)}));
}

std::int64_t Simulation::chunks() const { return state_->player.chunks(); }

void Simulation::play(std::int64_t chunk) { state_->player.play(chunk); }

void Simulation::merge(Simulation other) { state_->player.totals().merge(other.state_->player.totals()); }

Result<Odds> Simulation::result() { return sampled_odds(state_->player); }

Result<Odds> simulate(const Config& config, const Terms& terms, std::int64_t rounds, std::uint64_t seed,
                      const Progress& progress) {
  const auto bet = bet_for_rounds(terms, rounds);
  if (!bet) return std::unexpected(bet.error());
  Player player(config, *bet, terms.miss, rounds, seed);
  if (!player.play_all(progress)) return fail(ErrorCode::odds_cancelled);
  return sampled_odds(player);
}

}  // namespace uncover::scratch
