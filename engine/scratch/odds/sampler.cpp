#include "scratch/odds/sampler.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace uncover::scratch {
namespace {

constexpr std::size_t max_choices = 255;
/// In a guide, for leading bits that do not settle the pick.
constexpr std::uint8_t undecided = max_choices;
constexpr std::size_t first_slots = 1 << 10;
constexpr std::size_t max_slots = 1 << 21;
/// Chances are held to this many binary places.
constexpr int draw_bits = 62;
/// So many leading bits nearly always settle a pick, and one random word has them for six picks.
constexpr int guide_bits = 10;
constexpr int trailing_bits = draw_bits - guide_bits;

/// The bits that tell `count` things apart.
int bits_for(std::size_t count) { return count > 1 ? std::bit_width(count - 1) : 0; }

int win_bits_for(const Model& model, const SubsetTable& table) {
  return bits_for(model.playing_symbols.size()) + bits_for(table.verdicts.size());
}

std::uint64_t take_bits(std::uint64_t& word, int bits) {
  return std::exchange(word, word >> bits) & ((std::uint64_t{1} << bits) - 1);
}

std::size_t pick_at(const std::vector<std::uint64_t>& ends, std::uint64_t draw) {
  return static_cast<std::size_t>(std::ranges::upper_bound(ends, draw) - ends.begin());
}

}  // namespace

bool Sampler::suits(const Model& model, const SubsetTable& table) {
  const std::size_t symbols = model.playing_symbols.size();
  const std::size_t bonuses = model.bonus_weights.entries.size();
  if (symbols > max_choices || bonuses > max_choices) return false;
  if (model.classes > 1 || !model.drawing_rules.empty() || !model.table.bonus_counts.empty()) return false;
  const int most_wins = static_cast<int>(symbols);
  return most_wins * win_bits_for(model, table) + bits_for(bonuses) <= 64;
}

Sampler::Sampler(const Model& model, SubsetTable table, MissRule miss)
    : model_(model),
      table_(std::move(table)),
      miss_(miss),
      verdict_bits_(bits_for(table_.verdicts.size())),
      win_bits_(win_bits_for(model, table_)),
      bonus_bits_(bits_for(model.bonus_weights.entries.size())),
      slots_(first_slots) {
  std::vector<Integer> weights;
  for (int cell = 0; cell < model.cells(); ++cell) {
    for (const int symbol : model.playing_symbols) weights.push_back(model.weights_at(cell).of(symbol));
    add_wheel(std::exchange(weights, {}), model.weights_at(cell).total);
  }
  for (const Weights::Entry& entry : model.bonus_weights.entries) weights.push_back(entry.weight);
  if (model.most_bonuses() > 0) add_wheel(weights, model.bonus_weights.total);
}

void Sampler::add_wheel(const std::vector<Integer>& weights, const Integer& total) {
  std::vector<std::uint64_t>& ends = ends_.emplace_back();
  Integer running;
  for (const Integer& weight : weights) {
    running += weight;
    ends.push_back(static_cast<std::uint64_t>((running * (std::int64_t{1} << draw_bits) / total).small()));
  }
  for (std::uint64_t leading = 0; leading < 1 << guide_bits; ++leading) {
    const std::size_t first = pick_at(ends, leading << trailing_bits);
    const bool settled = ends[first] >= (leading + 1) << trailing_bits;
    guides_.push_back(settled ? static_cast<std::uint8_t>(first) : undecided);
  }
}

inline Sampler::Slot& Sampler::slot_for(std::uint64_t outcome) {
  const std::size_t last = slots_.size() - 1;
  std::size_t at = (outcome * 0x9e3779b97f4a7c15) >> (64 - std::countr_one(last));
  while (slots_[at].outcome != outcome && slots_[at].count != 0) at = (at + 1) & last;
  return slots_[at];
}

void Sampler::play(std::int64_t rounds, Random random, Totals& totals) {
  // Local copies stay in registers; members would be read again after every store.
  const int cells = model_.cells();
  const std::size_t symbols = model_.playing_symbols.size();
  const bool has_bonus = model_.most_bonuses() > 0;
  const std::uint8_t* const guides = guides_.data();
  const std::uint64_t win_radix = std::uint64_t{1} << win_bits_;
  const std::uint64_t verdict_radix = std::uint64_t{1} << verdict_bits_;
  const std::uint32_t* const verdict_of = table_.by_class.front().data();
  std::uint64_t bits = 0;
  int picks_in_bits = 0;
  const auto spin = [&](int wheel) -> std::size_t {
    if (picks_in_bits-- == 0) {
      bits = random.next();
      picks_in_bits = 64 / guide_bits - 1;
    }
    const std::uint64_t leading = take_bits(bits, guide_bits);
    const std::uint8_t pick = guides[(static_cast<std::size_t>(wheel) << guide_bits) + leading];
    if (pick != undecided) [[likely]]
      return pick;
    return pick_at(ends_[wheel], leading << trailing_bits | random.next() >> (64 - trailing_bits));
  };

  std::array<Mask, max_choices> held{};
  for (std::int64_t round = 0; round < rounds; ++round) {
    // Starting each card on a fresh word makes that branch predictable.
    picks_in_bits = 0;
    for (int cell = 0; cell < cells; ++cell) held[spin(cell)] |= 1U << cell;
    const std::uint64_t bonus = has_bonus ? spin(cells) : 0;
    const Mask uncovered = has_bonus ? ~(1U << random.below(cells)) : ~0U;

    std::uint64_t outcome = 0;
    for (std::size_t turn = 0; turn < symbols; ++turn) {
      const std::uint64_t verdict = verdict_of[std::exchange(held[turn], 0) & uncovered];
      // Without a branch, as a win is too hard to predict.
      const std::uint64_t if_won = 0 - static_cast<std::uint64_t>(verdict != 0);
      outcome ^= (outcome ^ (outcome * win_radix + turn * verdict_radix + verdict)) & if_won;
    }
    outcome = outcome << bonus_bits_ | bonus;

    Slot& slot = slot_for(outcome);
    slot.outcome = outcome;
    if (slot.count++ == 0 && ++used_ > slots_.size() / 2) make_room(totals);
  }
}

void Sampler::make_room(Totals& totals) {
  if (slots_.size() == max_slots) {
    flush(totals);
    return;
  }
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.count != 0) slot_for(slot.outcome) = slot;
  }
}

void Sampler::flush(Totals& totals) {
  std::vector<Match> matches;
  for (Slot& slot : slots_) {
    if (slot.count == 0) continue;
    auto [outcome, count] = std::exchange(slot, {});
    const std::uint64_t place = take_bits(outcome, bonus_bits_);
    const Hand hand = make_hand(
        model_,
        model_.most_bonuses() > 0 ? std::vector{model_.bonus_weights.entries[place].choice} : std::vector<int>{},
        miss_);
    matches.clear();
    while (outcome != 0) {
      std::uint64_t win = take_bits(outcome, win_bits_);
      const std::vector<int>& rules = table_.verdicts[take_bits(win, verdict_bits_)];
      matches.push_back({model_.playing_symbols[win], rules});
    }
    totals.add(matches, {}, {&hand, 1}, count);
  }
  used_ = 0;
}

}  // namespace uncover::scratch
