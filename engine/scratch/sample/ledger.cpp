#include "scratch/sample/ledger.hpp"

#include <algorithm>

namespace uncover::scratch {
namespace {

/// A key has this many bits for a line or a hand, and the rest for an amount.
constexpr int index_bits = 20;
constexpr std::int64_t too_much = std::int64_t{1} << (64 - index_bits);
constexpr std::size_t most_entries = std::size_t{1} << (index_bits - 1);
constexpr std::size_t short_codes = 256;
constexpr std::uint32_t unjudged = ~std::uint32_t{0};

std::int64_t capped(const Integer& amount) { return amount < too_much ? amount.small() : too_much; }

}  // namespace

Ledger::Ledger(const Model& model, OutcomeLayout layout, MissRule miss)
    : model_(model), layout_(std::move(layout)), miss_(miss), won_(model.playing_symbols.size()) {
  open_books();
}

void Ledger::open_books() {
  lines_.assign(1, {});
  matches_.assign(1, {});
  hands_.clear();
  line_of_short_code_.assign(won_.size() * short_codes, unjudged);
  line_of_code_ = line_of_draws_ = hand_of_bonuses_ = {};
  payments_ = {};
  hits_of_rules_ = {};
  losses_ = 0;
}

inline std::uint32_t Ledger::line_of(std::size_t turn, const std::uint8_t* outcome) {
  const std::uint8_t* const bytes = outcome + turn * layout_.code_bytes;
  std::uint64_t code = bytes[0];
  for (int byte = 1; byte < layout_.code_bytes; ++byte) code |= std::uint64_t{bytes[byte]} << 8 * byte;
  std::uint32_t line = 0;
  if (code < short_codes) {
    std::uint32_t& known = line_of_short_code_[turn * short_codes + code];
    line = known == unjudged ? known = judge(turn, code) : known;
  } else {
    line = line_of_code_.at(code << 8 | turn, [&] { return judge(turn, code); });
  }
  return lines_[line].is_open ? settle(line, outcome) : line;
}

std::uint32_t Ledger::judge(std::size_t turn, std::uint64_t code) {
  const std::size_t reached = code & ((1U << layout_.count_bits) - 1);
  const int held = reached == 0 ? 0 : layout_.counts[reached - 1];
  std::vector<bool> filled(model_.table.rules.size());
  for (int bit = layout_.count_bits; const int rule : layout_.area_rules) filled[rule] = (code >> bit++ & 1) != 0;
  const int symbol = model_.playing_symbols[turn];
  std::vector<int> rules = contenders(model_, symbol, held, filled);
  if (rules.empty()) return 0;
  const bool is_open = std::ranges::any_of(rules, [&](int rule) { return model_.is_drawn(rule); });
  const std::uint32_t line = add_line({symbol, std::move(rules)}, {});
  lines_[line].is_open = is_open;
  return line;
}

std::uint32_t Ledger::settle(std::uint32_t open, const std::uint8_t* outcome) {
  std::uint64_t draws = 0;
  for (int byte = layout_.first_draw; const int rule : model_.drawing_rules) {
    const std::uint8_t drawn = outcome[byte++];
    if ((lines_[open].rules >> rule & 1) != 0) draws = draws * model_.table.rules[rule].rewards.size() + drawn;
  }
  return line_of_draws_.at(draws << index_bits | open, [&] {
    const std::vector<int> drawn = draws_of(outcome);
    return add_line({matches_[open].symbol, best_rules(model_, matches_[open].rules, drawn)}, drawn);
  });
}

std::uint32_t Ledger::add_line(Match match, Draws drawn) {
  Line& line = lines_.emplace_back(Line{.worth = capped(worth_of(model_, match, drawn).at_scale(model_.worth_scale))});
  for (const int rule : match.rules) line.rules |= std::uint64_t{1} << rule;
  matches_.push_back(std::move(match));
  return static_cast<std::uint32_t>(lines_.size() - 1);
}

inline std::uint32_t Ledger::hand_of(const std::uint8_t* outcome) {
  const std::span places(outcome + layout_.first_bonus, outcome + layout_.first_draw);
  std::uint64_t key = 1;
  for (const std::uint8_t place : places) key = key << 8 | place;
  return hand_of_bonuses_.at(key, [&] {
    std::vector<int> bonuses;
    for (const std::uint8_t place : places) {
      if (place != no_choice) bonuses.push_back(model_.bonus_weights.entries[place].choice);
    }
    hands_.push_back(make_hand(model_, std::move(bonuses), miss_));
    return static_cast<std::uint32_t>(hands_.size() - 1);
  });
}

std::vector<int> Ledger::draws_of(const std::uint8_t* outcome) const {
  std::vector<int> drawn(model_.luckiest_draws.size());
  for (int byte = layout_.first_draw; const int rule : model_.drawing_rules) drawn[rule] = outcome[byte++];
  return drawn;
}

void Ledger::pay(const std::uint8_t* outcome, std::int64_t cards, Totals& totals) {
  const std::size_t entries = lines_.size() + hands_.size() + line_of_code_.size() + payments_.size();
  if (entries + hits_of_rules_.size() > most_entries) flush(totals);
  std::int64_t sum = 0;
  std::uint64_t rules = 0;
  for (std::size_t turn = 0; turn < won_.size(); ++turn) {
    won_[turn] = line_of(turn, outcome);
    const Line& line = lines_[won_[turn]];
    sum += line.worth;
    rules |= line.rules;
  }
  if (rules == 0) {
    losses_ += cards;
    return;
  }
  if (sum == 0 || sum >= too_much) return pay_exactly(outcome, cards, totals);

  const std::uint32_t hand = hand_of(outcome);
  Payment& payment = payments_.at(static_cast<std::uint64_t>(sum) << index_bits | hand, [&] {
    return Payment{.reward = capped(totals.reward_of({sum, model_.worth_scale}, hands_[hand])),
                   .share_a_unit = whole_share / static_cast<double>(sum)};
  });
  if (payment.reward == too_much) return pay_exactly(outcome, cards, totals);
  payment.cards += cards;

  // Without a branch on whether it pays, or on which symbols win, as those are too hard to predict.
  const std::int64_t hits = payment.reward > 0 ? cards : 0;
  const DoubleWord paid = DoubleWord{static_cast<std::uint64_t>(payment.reward)} * static_cast<std::uint64_t>(cards);
  for (const std::uint32_t won : won_) {
    Line& line = lines_[won];
    line.hits += hits;
    line.paid += paid * static_cast<std::uint32_t>(static_cast<double>(line.worth) * payment.share_a_unit);
  }
  hits_of_rules_.at(rules, [] { return 0; }) += hits;
}

void Ledger::pay_exactly(const std::uint8_t* outcome, std::int64_t cards, Totals& totals) {
  std::vector<Match> matches;
  for (const std::uint32_t line : won_) {
    if (line != 0) matches.push_back(matches_[line]);
  }
  const std::uint32_t hand = hand_of(outcome);
  totals.add(matches, draws_of(outcome), {&hands_[hand], 1}, cards);
}

void Ledger::flush(Totals& totals) {
  if (losses_ > 0) totals.count_losses(losses_);
  payments_.for_each([&](std::uint64_t key, const Payment& payment) {
    const Decimal sum{static_cast<std::int64_t>(key >> index_bits), model_.worth_scale};
    if (payment.cards > 0) totals.count_wins(sum, hands_[key & ((1U << index_bits) - 1)], payment.cards);
  });
  for (std::size_t index = 1; index < lines_.size(); ++index) {
    constexpr std::int64_t half = std::int64_t{1} << 62;
    const Line& line = lines_[index];
    const Integer paid =
        Integer(static_cast<std::int64_t>(line.paid / half)) * half + static_cast<std::int64_t>(line.paid % half);
    totals.credit(matches_[index], {line.hits, paid});
  }
  hits_of_rules_.for_each([&](std::uint64_t rules, std::int64_t hits) {
    for (; rules != 0; rules &= rules - 1) totals.count_rule_hits(std::countr_zero(rules), hits);
  });
  open_books();
}

}  // namespace uncover::scratch
