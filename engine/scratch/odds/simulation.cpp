#include <fmt/format.h>

#include <algorithm>

#include "scratch/odds/sampler.hpp"
#include "scratch/odds/work.hpp"
#include "scratch/pay/card.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t fast_chunk_rounds = 1 << 16;
constexpr std::int64_t plain_chunk_steps = 2'000'000;

}  // namespace

struct Simulation::State {
  /// Keeps alive the model that the other members refer to.
  Config config;
  MissRule miss = MissRule::zero;
  Totals totals;
  std::int64_t rounds = 0;
  std::int64_t chunk_rounds = 0;
  std::uint64_t seed = 0;
  std::optional<Sampler> sampler;

  void play_plainly(std::int64_t count, Random random) {
    const Model& model = Model::of(config);
    for (std::int64_t round = 0; round < count; ++round) {
      const Card card = draw(model, random);
      const Hand hand = make_hand(model, bonuses_on(model, card), miss);
      totals.add(find_matches(model, card), card.drawn, {&hand, 1}, 1);
    }
  }

  const Totals& settled() {
    if (sampler) sampler->flush(totals);
    return totals;
  }
};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Result<Simulation> Simulation::create(const Config& config, const Terms& terms, std::int64_t rounds,
                                      std::uint64_t seed) {
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  if (rounds < 1 || rounds > max_rounds) {
    return fail(fmt::format("A simulation has 1 to {} rounds, not {}.", with_commas(max_rounds), with_commas(rounds)));
  }
  const Model& model = Model::of(config);
  auto state = std::make_unique<State>(
      State{.config = config,
            .miss = terms.miss,
            .totals = Totals(model, *bet, Method::simulation),
            .rounds = rounds,
            .chunk_rounds = std::max<std::int64_t>(1, plain_chunk_steps / round_steps(model, *bet)),
            .seed = seed});
  if (can_table(model)) {
    if (SubsetTable table = make_subset_table(model); Sampler::suits(model, table)) {
      state->sampler.emplace(model, std::move(table), terms.miss);
      state->chunk_rounds = fast_chunk_rounds;
    }
  }
  return Simulation(std::move(state));
}

std::int64_t Simulation::chunks() const { return (state_->rounds - 1) / state_->chunk_rounds + 1; }

void Simulation::play(std::int64_t chunk) {
  if (chunk < 0 || chunk >= chunks()) return;
  const std::int64_t count = std::min(state_->chunk_rounds, state_->rounds - chunk * state_->chunk_rounds);
  const Random random(derive_seed(state_->seed, static_cast<std::uint64_t>(chunk)));
  if (state_->sampler) {
    state_->sampler->play(count, random, state_->totals);
  } else {
    state_->play_plainly(count, random);
  }
}

void Simulation::merge(Simulation other) { state_->totals.merge(other.state_->settled()); }

Result<Odds> Simulation::result() { return state_->settled().odds(); }

Result<Odds> simulate(const Config& config, const Terms& terms, std::int64_t rounds, std::uint64_t seed,
                      const Progress& progress) {
  auto simulation = Simulation::create(config, terms, rounds, seed);
  if (!simulation) return std::unexpected(simulation.error());
  const std::int64_t chunks = simulation->chunks();
  for (std::int64_t chunk = 0; chunk < chunks; ++chunk) {
    if (progress && !progress(static_cast<double>(chunk) / static_cast<double>(chunks)))
      return fail(ErrorCode::odds_cancelled);
    simulation->play(chunk);
  }
  return simulation->result();
}

}  // namespace uncover::scratch
