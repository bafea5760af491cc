// Designing scratch cards: a config as data that forms can edit, its odds at every bet, a tuner and a report.
//
//   Design design = *design_of(*load_config(text).config);
//   design.symbols[0].value = {"25"};
//   const Result<Tuned> tuned = tune(*load_config(write_config(design)).config, {.terms = {{"100"}}, .rtp = 0.95});
//
// Every function is stateless and may be called from many threads at once.
#pragma once

#include "uncover/scratch.hpp"

namespace uncover::scratch {

// ---- A config as data

struct DesignedSymbol {
  std::string name;
  /// Set for a bonus symbol alone.
  std::optional<Impact> impact;
  /// The multiplier, or for `Impact::extra` the amount added. A miss has none.
  Amount value = {"1"};
  /// Among the bonuses, or in every cell among the standard symbols.
  Amount weight = {"1"};
  /// For a standard symbol, its weight in each cell, row by row. A cell that this does not reach has `weight`.
  std::vector<Amount> cell_weights = {};
};

/// All that a config means. It need not be valid: `load_config` judges what `write_config` makes of it.
struct Design {
  Size size = {3, 3};
  std::vector<DesignedSymbol> symbols;
  /// `Rule::symbols` are indices into `symbols`. No `chance` is read, nor the `multiplier` of a rule with `rewards`.
  std::vector<Rule> rules;
  /// Empty for one bonus symbol a card.
  std::vector<BonusCount> bonus_counts = {};
  /// The JSON text under the config's key "look", or empty. The engine only carries it.
  std::string look = {};
};

/// Its lists are those of the pay table, in the same order. Fails if it would have over 250,000 `cell_weights`.
Result<Design> design_of(const Config& config);
/// Tidy JSON. An amount that is no number is written as a string, for `load_config` to point at.
std::string write_config(const Design& design);

// ---- Odds for a designer

/// Coins gained, or below 0 lost, after some cards: what 5, 25, 50, 75 and 95 players in 100 do not exceed.
struct Band {
  int cards = 0;
  double worst = 0;
  double low = 0;
  double median = 0;
  double high = 0;
  double best = 0;
};

/// What a hundred cards are likely to do to a balance. It is sampled from the distribution, with a fixed seed.
struct Outlook {
  /// After 0, 10, 20 and so on up to 100 cards.
  std::vector<Band> bands;
  /// The mean gain after all of them, from the return.
  double mean = 0;
  /// The chance of having more coins than at the start.
  double chance_ahead = 0;
};

Outlook outlook(const Odds& odds, const Amount& bet);

struct BetOdds {
  Amount bet;
  /// With each symbol's and rule's share, and the spread.
  Odds odds;
  Outlook outlook;
};

/// One entry for each bet, in their order.
Result<std::vector<BetOdds>> odds_by_bet(const Config& config, const std::vector<Amount>& bets, MissRule miss,
                                         const Progress& progress = {});

// ---- Tuning

/// What the tuner may change. It leaves alone a bonus's value, which its name usually tells, whatever is 0, and what
/// the rules match.
enum class Dial : std::uint8_t {
  symbol_value,     ///< Of a standard symbol.
  symbol_weight,    ///< Of a standard symbol, in every cell, or of a bonus.
  rule_multiplier,  ///< Of a rule. For one that draws its reward, the weights of its `rewards`.
  bonus_counts,     ///< The weights of the numbers of bonus symbols.
};

struct Lock {
  Dial dial = Dial::symbol_value;
  /// The symbol or rule. Unset for all of them.
  std::optional<int> index = {};

  friend bool operator==(const Lock&, const Lock&) = default;
};

inline constexpr double rtp_tolerance = 0.001;
inline constexpr double hit_rate_tolerance = 0.005;

struct Target {
  Terms terms;
  /// Above 0 and up to 1,000; 1 is break-even.
  double rtp = 0.95;
  /// Above 0 and up to 1.
  std::optional<double> hit_rate = {};
  std::vector<Lock> locks = {};
  /// Another seed may find another card.
  std::uint64_t seed = 1;
};

struct Change {
  Dial dial = Dial::symbol_value;
  /// The symbol or rule, or for `bonus_counts` the entry of that list.
  int index = 0;
  Amount from;
  Amount to;
  /// For a weight that differs from cell to cell.
  std::optional<Cell> cell = {};
  /// For a rule that draws its reward: `from` and `to` are the weight of this one of its `rewards`.
  std::optional<int> reward = {};
};

struct Figures {
  double rtp = 0;
  double hit_rate = 0;
  /// False if the card is too large for them to be had without sampling.
  bool exact = true;
};

enum class Figure : std::uint8_t { rtp, hit_rate };

enum class Cause : std::uint8_t {
  never_wins,  ///< No card pays, whatever the weights and multipliers.
  locks,       ///< With nothing locked, the tuner gets there.
  rules,       ///< The rules match too often or too seldom, whatever the weights: change a rule, or the symbols.
  range,       ///< The multipliers can go no further and keep their order, with every win worth a coin.
  steps,       ///< The target is close, but between the cards that whole weights, round multipliers and coins allow.
};

/// Why a figure misses its target.
struct Obstacle {
  Figure figure = Figure::rtp;
  Cause cause = Cause::rules;
  double wanted = 0;
  /// The nearest that was found.
  double reached = 0;
  /// For `Cause::rules`, the rule that wins most often.
  std::optional<int> rule = {};
};

struct Tuned {
  /// The nearest card that meets the target, or if there are obstacles the one that comes closest.
  Design design;
  /// `write_config(design)`.
  std::string config;
  std::vector<Change> changes;
  Figures before;
  Figures after;
  /// Empty if the target is met.
  std::vector<Obstacle> obstacles;
};

/// Keeps whole weights, round multipliers, and the order of the symbols' values and of each group's multipliers.
/// Fails for a bad bet or target, if cancelled, or if the symbols' means are past the budget of `exact_return`.
Result<Tuned> tune(const Config& config, const Target& target, const Progress& progress = {});

// ---- The report

struct ReportOptions {
  std::string title;
  /// At least one.
  std::vector<Amount> bets;
  MissRule miss = MissRule::zero;
};

/// One printable HTML page in English, with no script and no need of another file.
Result<std::string> report(const Config& config, const ReportOptions& options, const Progress& progress = {});

}  // namespace uncover::scratch
