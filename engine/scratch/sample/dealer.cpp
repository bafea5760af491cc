#include "scratch/sample/dealer.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace uncover::scratch {
namespace {

Wheel wheel_of(const Weights& weights, const std::vector<int>& choices) {
  std::vector<Integer> listed(choices.size());
  std::ranges::transform(choices, listed.begin(), [&](int choice) { return weights.of(choice); });
  return Wheel(listed);
}

/// Picks the choices themselves, which are below `end`.
Wheel wheel_below(const Weights& weights, int end) {
  std::vector<int> choices(end);
  for (int choice = 0; choice < end; ++choice) choices[choice] = choice;
  return wheel_of(weights, choices);
}

constexpr int word_bytes = sizeof(std::uint64_t);

/// Turns a plane for each byte of a word into a word for each card. Three perfect shuffles transpose eight rows.
void gather_words(const Plane* planes, std::uint64_t* words) {
  for (int at = 0; at < Plane::vectors; ++at) {
    std::array<Plane::Lanes, word_bytes> rows{};
    for (int row = 0; row < word_bytes; ++row) rows[row] = planes[row].lanes[at];
    for (int shuffle = 0; shuffle < 3; ++shuffle) {
      const std::array before = rows;
      for (int row = 0; row < word_bytes / 2; ++row) {
        const Plane::Lanes upper = before[row];
        const Plane::Lanes lower = before[row + word_bytes / 2];
        rows[2 * row] = __builtin_shufflevector(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        rows[2 * row + 1] =
            __builtin_shufflevector(upper, lower, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
      }
    }
    std::memcpy(words + at * (batch_cards / Plane::vectors), rows.data(), sizeof rows);
  }
}

}  // namespace

Dealer::Dealer(const Model& model, const OutcomeLayout& layout)
    : model_(model),
      layout_(layout),
      count_wheel_(wheel_below(model.count_weights, model.most_bonuses() + 1)),
      place_wheel_(std::vector<Integer>(model.cells(), 1)),
      cells_(model.cells()),
      outcome_bytes_(static_cast<std::size_t>(layout.words) * word_bytes),
      outcomes_(static_cast<std::size_t>(layout.words) * batch_cards) {
  for (int cell = 0; cell < (model.is_uniform ? 1 : model.cells()); ++cell) {
    cell_wheels_.push_back(wheel_of(model.weights_at(cell), model.playing_symbols));
  }
  std::vector<Integer> bonuses(model.bonus_weights.entries.size());
  std::ranges::transform(model.bonus_weights.entries, bonuses.begin(), &Weights::Entry::weight);
  for (int slot = 0; slot < model.most_bonuses(); ++slot) tail_wheels_.emplace_back(bonuses);
  for (const int rule : model.drawing_rules) {
    const auto& [values, weights] = model.rule_multipliers[rule];
    tail_wheels_.push_back(wheel_below(weights, static_cast<int>(values.size())));
  }
  for (const int rule : layout.area_rules) {
    for (const Area& area : model.table.rules[rule].areas) {
      std::ranges::transform(area, areas_.emplace_back(area.size()).begin(),
                             [&](Cell cell) { return model.table.size.index(cell); });
    }
  }
  fillers_.resize(areas_.size());
}

std::span<const std::uint64_t> Dealer::deal(Random& random) {
  for (int cell = 0; cell < model_.cells(); ++cell) {
    cell_wheels_[model_.is_uniform ? 0 : cell].spin(cells_[cell], random);
  }
  for (int byte = layout_.first_bonus; const Wheel& wheel : tail_wheels_) wheel.spin(outcome_bytes_[byte++], random);
  cover_cells(random);
  find_fillers();
  for (int turn = 0; turn < std::ssize(model_.playing_symbols); ++turn) encode(turn);

  for (int word = 0; word < layout_.words; ++word) {
    gather_words(&outcome_bytes_[word * word_bytes], &outcomes_[word * batch_cards]);
  }
  return outcomes_;
}

void Dealer::cover_cells(Random& random) {
  Plane counts;
  Plane places;
  if (model_.fewest_bonuses() < model_.most_bonuses()) count_wheel_.spin(counts, random);
  std::uint8_t* const cells = cells_.front().bytes();
  const std::uint8_t* const count_of = counts.bytes();
  const std::uint8_t* const place_of = places.bytes();
  for (int slot = 0; slot < model_.most_bonuses(); ++slot) {
    place_wheel_.spin(places, random);
    if (slot == 0 && model_.fewest_bonuses() > 0) {
      for (int card = 0; card < batch_cards; ++card) cells[place_of[card] * batch_cards + card] = no_choice;
      continue;
    }
    const bool is_certain = slot < model_.fewest_bonuses();
    std::uint8_t* const bonuses = outcome_bytes_[layout_.first_bonus + slot].bytes();
    for (int card = 0; card < batch_cards; ++card) {
      // A mask, as a branch on the count could not be predicted.
      const std::uint8_t covers = is_certain || std::cmp_less(slot, count_of[card]) ? no_choice : 0;
      std::size_t place = place_of[card];
      while ((cells[place * batch_cards + card] & covers) == no_choice) place = random.below(model_.cells());
      cells[place * batch_cards + card] |= covers;
      bonuses[card] |= ~covers;
    }
  }
}

void Dealer::find_fillers() {
  for (std::size_t area = 0; area < areas_.size(); ++area) {
    Plane filler = cells_[areas_[area].front()];
    for (const int cell : std::span(areas_[area]).subspan(1)) {
      const Plane& picks = cells_[cell];
      // A true comparison has every bit set, which is `no_choice`.
      for (int at = 0; at < Plane::vectors; ++at) filler.lanes[at] |= filler.lanes[at] != picks.lanes[at];
    }
    fillers_[area] = filler;
  }
}

void Dealer::encode(int turn) {
  // Lanes are signed, so counts begin at the lowest value. A true comparison is -1.
  constexpr int lowest = -128;
  const auto all = [](int value) { return Plane::Lanes{} + static_cast<std::int8_t>(value); };
  const Plane::Lanes symbol = all(turn);
  Plane* const code = &outcome_bytes_[turn * layout_.code_bytes];
  std::fill_n(code + 1, layout_.code_bytes - 1, Plane{});
  if (layout_.counts.empty()) {
    *code = {};
  } else {
    Plane held;
    held.lanes.fill(all(lowest));
    for (const Plane& picks : cells_) {
      for (int at = 0; at < Plane::vectors; ++at) held.lanes[at] -= picks.lanes[at] == symbol;
    }
    Plane reached;
    for (const int count : layout_.counts) {
      const Plane::Lanes too_few = all(lowest + count - 1);
      for (int at = 0; at < Plane::vectors; ++at) reached.lanes[at] -= held.lanes[at] > too_few;
    }
    *code = reached;
  }
  const Plane* filler = fillers_.data();
  for (int bit = layout_.count_bits; const int index : layout_.area_rules) {
    const Rule& rule = model_.table.rules[index];
    Plane filled;
    for (const Plane* const end = filler + rule.areas.size(); filler != end; ++filler) {
      for (int at = 0; at < Plane::vectors; ++at) filled.lanes[at] |= filler->lanes[at] == symbol;
    }
    const Plane::Lanes flag = all(1 << bit % 8);
    for (int at = 0; at < Plane::vectors; ++at) code[bit / 8].lanes[at] |= filled.lanes[at] & flag;
    ++bit;
  }
}

}  // namespace uncover::scratch
