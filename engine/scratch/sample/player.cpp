#include "scratch/sample/player.hpp"

#include <algorithm>

#include "scratch/pay/card.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t fast_chunk_rounds = 320 * batch_cards;
constexpr std::int64_t plain_chunk_steps = 2'000'000;
/// The slots stay within a processor's own cache.
constexpr std::uint64_t most_slot_words = 1 << 17;

}  // namespace

Sampler::Sampler(const Model& model, const OutcomeLayout& layout, MissRule miss, std::int64_t rounds)
    : dealer_(model, layout),
      ledger_(model, layout, miss),
      words_(layout.words),
      slot_bits_(std::bit_width(std::min<std::uint64_t>(rounds + 1, most_slot_words / (words_ + 1))) - 1),
      slots_((words_ + 1) << slot_bits_) {}

void Sampler::play(std::int64_t rounds, Random random, Totals& totals) {
  for (; rounds > 0; rounds -= batch_cards) {
    const std::uint64_t* const outcomes = dealer_.deal(random).data();
    const auto cards = static_cast<int>(std::min<std::int64_t>(rounds, batch_cards));
    (this->*(words_ == 1   ? &Sampler::count<1>
             : words_ == 2 ? &Sampler::count<2>
                           : &Sampler::count<0>))(outcomes, cards, totals);
  }
}

template <std::size_t Words>
void Sampler::count(const std::uint64_t* outcomes, int cards, Totals& totals) {
  const std::size_t words = Words == 0 ? words_ : Words;
  const int shift = 64 - slot_bits_;
  std::uint64_t* const slots = slots_.data();
  const auto slot_of = [&](const std::uint64_t* outcome) {
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words; ++word) hash = scatter(std::rotl(hash, 32) ^ outcome[word * batch_cards]);
    return slots + (hash >> shift) * (words + 1);
  };
  const auto holds = [&](const std::uint64_t* slot, const std::uint64_t* outcome) {
    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < words; ++word) difference |= slot[word + 1] ^ outcome[word * batch_cards];
    return difference == 0;
  };
  // The newcomers wait, so that the first loop has no branch to predict.
  std::array<const std::uint64_t*, batch_cards> newcomers{};
  std::size_t waiting = 0;
  for (const std::uint64_t* outcome = outcomes; outcome != outcomes + cards; ++outcome) {
    std::uint64_t* const slot = slot_of(outcome);
    const bool is_known = holds(slot, outcome);
    *slot += is_known ? 1 : 0;
    newcomers[waiting] = outcome;
    waiting += is_known ? 0 : 1;
  }
  for (const std::uint64_t* outcome : std::span(newcomers).first(waiting)) {
    std::uint64_t* const slot = slot_of(outcome);
    vacate(slot, totals);
    *slot = 1;
    for (std::size_t word = 0; word < words; ++word) slot[word + 1] = outcome[word * batch_cards];
  }
}

void Sampler::vacate(std::uint64_t* slot, Totals& totals) {
  const auto cards = static_cast<std::int64_t>(std::exchange(*slot, 0));
  if (cards > 0) ledger_.pay(reinterpret_cast<const std::uint8_t*>(slot + 1), cards, totals);
}

void Sampler::flush(Totals& totals) {
  for (std::size_t slot = 0; slot < slots_.size(); slot += words_ + 1) vacate(&slots_[slot], totals);
  ledger_.flush(totals);
}

Player::Player(Config config, const Decimal& bet, MissRule miss, std::int64_t rounds, std::uint64_t seed)
    : config_(std::move(config)),
      miss_(miss),
      totals_(model(), bet, Method::simulation),
      rounds_(rounds),
      chunk_rounds_(std::max<std::int64_t>(1, plain_chunk_steps / round_steps(model(), bet))),
      seed_(seed) {
  if (const auto layout = lay_out_outcomes(model())) {
    sampler_.emplace(model(), *layout, miss, rounds);
    chunk_rounds_ = fast_chunk_rounds;
  }
}

void Player::play(std::int64_t chunk) {
  if (chunk < 0 || chunk >= chunks()) return;
  const std::int64_t count = std::min(chunk_rounds_, rounds_ - chunk * chunk_rounds_);
  Random random(derive_seed(seed_, static_cast<std::uint64_t>(chunk)));
  if (sampler_) return sampler_->play(count, random, totals_);
  for (std::int64_t round = 0; round < count; ++round) {
    const Card card = draw(model(), random);
    const Hand hand = make_hand(model(), bonuses_on(model(), card), miss_);
    totals_.add(find_matches(model(), card), card.drawn, {&hand, 1}, 1);
  }
}

bool Player::play_all(const Progress& progress) {
  for (std::int64_t chunk = 0; chunk < chunks(); ++chunk) {
    if (progress && !progress(static_cast<double>(chunk) / static_cast<double>(chunks()))) return false;
    play(chunk);
  }
  return true;
}

Totals& Player::totals() {
  if (sampler_) sampler_->flush(totals_);
  return totals_;
}

}  // namespace uncover::scratch
