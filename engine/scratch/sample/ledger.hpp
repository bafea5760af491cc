// Pays outcomes in machine words. What a code wins, and what a hand makes of a sum, is worked out exactly when it is
// first met and then looked up. An outcome too large for words goes straight to the totals. Every sum is linear in the
// number of cards, so it cannot matter how an outcome's cards are split between calls.
#pragma once

#include "scratch/odds/totals.hpp"
#include "scratch/sample/outcome.hpp"
#include "scratch/sample/word_map.hpp"

namespace uncover::scratch {

class Ledger {
 public:
  /// `model` outlives the ledger.
  Ledger(const Model& model, OutcomeLayout layout, MissRule miss);

  /// May hold the cards back from `totals` until `flush`.
  void pay(const std::uint8_t* outcome, std::int64_t cards, Totals& totals);
  void flush(Totals& totals);

 private:
  __extension__ using DoubleWord = unsigned __int128;

  /// What one symbol wins. The first line is no win.
  struct Line {
    /// Weight × reward, in units of 1 / `whole_share`.
    DoubleWord paid = 0;
    std::int64_t hits = 0;
    /// At the model's `worth_scale`, and at most `too_much`.
    std::int64_t worth = 0;
    /// A bit for each rule.
    std::uint64_t rules = 0;
    /// Its rules are only `contenders`, and the drawn rewards lead to another line.
    bool is_open = false;
  };

  /// One sum of wins with one hand.
  struct Payment {
    std::int64_t cards = 0;
    /// At most `too_much`.
    std::int64_t reward = 0;
    double share_a_unit = 0;
  };

  void open_books();
  std::uint32_t line_of(std::size_t turn, const std::uint8_t* outcome);
  std::uint32_t judge(std::size_t turn, std::uint64_t code);
  std::uint32_t settle(std::uint32_t open, const std::uint8_t* outcome);
  std::uint32_t add_line(Match match, Draws drawn);
  std::uint32_t hand_of(const std::uint8_t* outcome);
  std::vector<int> draws_of(const std::uint8_t* outcome) const;
  void pay_exactly(const std::uint8_t* outcome, std::int64_t cards, Totals& totals);

  const Model& model_;
  OutcomeLayout layout_;
  MissRule miss_;

  std::vector<Line> lines_;
  std::vector<Match> matches_;
  std::vector<Hand> hands_;
  /// By turn and code for the codes of one byte, which are most; by key for the others.
  std::vector<std::uint32_t> line_of_short_code_;
  WordMap<std::uint32_t> line_of_code_;
  WordMap<std::uint32_t> line_of_draws_;
  WordMap<std::uint32_t> hand_of_bonuses_;
  WordMap<Payment> payments_;
  WordMap<std::int64_t> hits_of_rules_;
  std::int64_t losses_ = 0;
  /// The line of each turn, for the outcome in hand.
  std::vector<std::uint32_t> won_;
};

}  // namespace uncover::scratch
