#include "scratch/sampler.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace uncover::scratch {
namespace {

constexpr std::size_t max_choices = 256;
constexpr std::size_t first_slots = 1 << 10;
constexpr std::size_t max_slots = 1 << 21;
/// Chances are held to this many binary places.
constexpr int draw_bits = 62;

/// The bits that tell `count` things apart.
int bits_for(std::size_t count) { return count > 1 ? std::bit_width(count - 1) : 0; }

int win_bits_for(const Model& model, const SubsetTable& table) {
  return bits_for(model.drawn_symbols.size()) + bits_for(table.verdicts.size());
}

std::uint64_t take_bits(std::uint64_t& word, int bits) {
  return std::exchange(word, word >> bits) & ((std::uint64_t{1} << bits) - 1);
}

}  // namespace

bool Sampler::suits(const Model& model, const SubsetTable& table) {
  const std::size_t symbols = model.drawn_symbols.size();
  const std::size_t bonuses = model.bonus_weights.entries.size();
  if (symbols > max_choices || bonuses > max_choices) return false;
  const int room = model.cells() - (model.has_bonus() ? 1 : 0);
  const int most_wins = std::min(static_cast<int>(symbols), room / table.smallest_win);
  return most_wins * win_bits_for(model, table) + bits_for(bonuses) <= 64;
}

Sampler::Sampler(const Model& model, SubsetTable table)
    : model_(model),
      table_(std::move(table)),
      verdict_bits_(bits_for(table_.verdicts.size())),
      win_bits_(win_bits_for(model, table_)),
      bonus_bits_(bits_for(model.bonus_weights.entries.size())),
      column_bits_(std::max(bits_for(model.drawn_symbols.size()), bonus_bits_)),
      slots_(first_slots) {
  std::vector<Integer> weights;
  for (int cell = 0; cell < model.cells(); ++cell) {
    for (const int symbol : model.drawn_symbols) weights.push_back(model.weights_at(cell).of(symbol));
    add_alias_table(std::exchange(weights, {}), model.weights_at(cell).total);
  }
  for (const Weights::Entry& entry : model.bonus_weights.entries) weights.push_back(entry.weight);
  if (model.has_bonus()) add_alias_table(weights, model.bonus_weights.total);
}

// Vose's construction, in whole numbers that add up exactly.
void Sampler::add_alias_table(const std::vector<Integer>& weights, const Integer& total) {
  const std::int64_t height = std::int64_t{1} << (draw_bits - column_bits_);
  std::vector<std::int64_t> mass(1U << column_bits_);
  Integer running;
  std::int64_t given = 0;
  for (std::size_t pick = 0; pick < weights.size(); ++pick) {
    running += weights[pick];
    mass[pick] = (running * (std::int64_t{1} << draw_bits) / total).small() - given;
    given += mass[pick];
  }

  const std::size_t first = columns_.size();
  std::vector<std::uint16_t> light;
  std::vector<std::uint16_t> heavy;
  for (std::size_t column = 0; column < mass.size(); ++column) {
    const auto pick = static_cast<std::uint16_t>(column);
    columns_.push_back({0, {pick, pick}});
    (mass[pick] < height ? light : heavy).push_back(pick);
  }
  while (!light.empty()) {
    const std::uint16_t pick = light.back();
    const std::uint16_t filler = heavy.back();
    light.pop_back();
    columns_[first + pick] = {static_cast<std::uint64_t>(pick * height + mass[pick]), {pick, filler}};
    mass[filler] -= height - mass[pick];
    if (mass[filler] >= height) continue;
    heavy.pop_back();
    light.push_back(filler);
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
  const std::size_t symbols = model_.drawn_symbols.size();
  const bool has_bonus = model_.has_bonus();
  const int column_shift = draw_bits - column_bits_;
  const std::size_t stride = std::size_t{1} << column_bits_;
  const std::uint64_t win_radix = std::uint64_t{1} << win_bits_;
  const std::uint64_t verdict_radix = std::uint64_t{1} << verdict_bits_;
  const std::uint16_t* const verdict_of = table_.verdict_of.data();
  const auto pick_from = [&](const Column* table) {
    const std::uint64_t draw = random.next() >> (64 - draw_bits);
    const Column& column = table[draw >> column_shift];
    return column.picks[draw >= column.threshold ? 1 : 0];
  };

  std::array<Mask, max_choices> held{};
  for (std::int64_t round = 0; round < rounds; ++round) {
    const Column* table = columns_.data();
    for (int cell = 0; cell < cells; ++cell, table += stride) held[pick_from(table)] |= 1U << cell;
    const std::uint64_t bonus = has_bonus ? pick_from(table) : 0;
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
    const WeightedBonus bonus{model_.has_bonus() ? model_.bonus_weights.entries[place].symbol : no_bonus, count};
    matches.clear();
    while (outcome != 0) {
      std::uint64_t win = take_bits(outcome, win_bits_);
      const std::vector<int>& rules = table_.verdicts[take_bits(win, verdict_bits_)];
      matches.push_back({model_.drawn_symbols[win], rules});
    }
    totals.add(matches, {&bonus, 1});
  }
  used_ = 0;
}

}  // namespace uncover::scratch
