// Scratch cards: load a config, draw a card, pay it exactly, and work out the odds. docs/scratch.md has the rules.
//
//   const Loaded loaded = load_config(text);
//   const Card card = draw(*loaded.config, seed);
//   const Result<Evaluation> result = evaluate(*loaded.config, card, {.bet = *parse_bet("100")});
//
// Every function is stateless and may be called from many threads at once.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "uncover/layout.hpp"
#include "uncover/result.hpp"

namespace uncover::scratch {

// ---- Amounts

/// An exact decimal of any size. The engine writes it plainly: "-12.5", never "1e3" or "2.50".
/// The operators read text that is no such number as 0, so take what people type through `parse_amount`.
struct Amount {
  std::string text = "0";
};

/// Reads a decimal such as "-3", "0.25" or "1e6", with up to 10,000 digits on each side of the point.
Result<Amount> parse_amount(std::string_view text);
/// Reads an amount above 0, with up to 1,000 digits on each side of the point.
Result<Amount> parse_bet(std::string_view text);
Amount to_amount(std::int64_t whole);
/// For charts. Infinite when the amount is too large.
double to_double(const Amount& amount);

Amount operator+(const Amount& left, const Amount& right);
Amount operator-(const Amount& left, const Amount& right);
Amount operator*(const Amount& left, const Amount& right);
std::weak_ordering operator<=>(const Amount& left, const Amount& right);
bool operator==(const Amount& left, const Amount& right);

// ---- Configs

inline constexpr std::size_t max_config_bytes = std::size_t{4} * 1024 * 1024;

/// What a bonus symbol does to a win.
enum class Impact : std::uint8_t { multiply, extra, miss };

struct Symbol {
  std::string name;
  /// Set for a bonus symbol alone.
  std::optional<Impact> impact;
  /// The multiplier, or for `Impact::extra` the amount added.
  Amount value;
  /// For a bonus, the chance that a card has it. Otherwise the chance that a cell draws it, averaged over the cells.
  double chance = 0;
};

enum class RuleKind : std::uint8_t { same_symbols, linear_symbols };

using Area = std::vector<Cell>;

/// One of the multipliers that a rule draws from.
struct Reward {
  Amount value;
  Amount weight;
  double chance = 0;
};

struct Rule {
  std::string name;
  RuleKind kind = RuleKind::same_symbols;
  /// For a rule with `rewards`, the largest that it can draw.
  Amount multiplier;
  /// Unset for a rule in a group of its own.
  std::optional<std::string> group;
  /// For `same_symbols`.
  int count = 0;
  /// For `linear_symbols`.
  std::vector<Area> areas;
  /// Empty unless each card draws the rule's multiplier from these.
  std::vector<Reward> rewards = {};
  /// The standard symbols that it applies to, rising. Unset for all of them.
  std::optional<std::vector<int>> symbols = {};
  /// It matches a symbol exactly when it otherwise would not, even one that is not on the card.
  bool negate = false;
};

/// A number of bonus symbols that a card may have.
struct BonusCount {
  int count = 1;
  Amount weight = {"1"};
  double chance = 1;
};

/// A config as a player reads it, in the order of the file. Elsewhere a symbol or a rule is an index into these lists.
struct PayTable {
  Size size;
  std::vector<Symbol> symbols;
  std::vector<Rule> rules;
  /// By rising count. Empty if the config does not say, which means one, provided that some bonus has a weight.
  std::vector<BonusCount> bonus_counts = {};
};

struct Model;

/// A valid config, made by `load_config`. It never changes, and is cheap to copy.
class Config {
 public:
  const PayTable& pay_table() const;

 private:
  friend struct Model;
  explicit Config(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  std::shared_ptr<const Model> model_;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
  Severity severity = Severity::error;
  /// From 1, in characters. Both are 0 when the file as a whole is at fault.
  int line = 0;
  int column = 0;
  /// Such as "probabilities.standard_symbols[2].row". Empty at the top level.
  std::string path;
  std::string message;
};

/// "3:14: error: symbols.A.type: ...".
std::string describe(const Diagnostic& diagnostic);

struct Loaded {
  /// Set unless there is an error.
  std::optional<Config> config;
  /// In the order of the file. Past 100 errors or 100 warnings, a last entry counts the rest.
  std::vector<Diagnostic> diagnostics;
};

/// Reads JSON, which may have comments, in UTF-8 or UTF-16.
Loaded load_config(std::string_view bytes);

// ---- Playing

/// What a `miss` bonus does to a win.
enum class MissRule : std::uint8_t { zero, keep };

/// What is chosen beside the config.
struct Terms {
  Amount bet;
  MissRule miss = MissRule::zero;
};

struct Card {
  /// Each cell's symbol, row by row.
  std::vector<int> symbols;
  /// For each rule, which of its `rewards` was drawn, or 0 if it has none. Empty if no rule has any.
  std::vector<int> drawn = {};

  friend bool operator==(const Card&, const Card&) = default;
};

/// What a rule multiplies by on this card.
inline const Amount& multiplier_on(const PayTable& table, const Card& card, int rule) {
  const Rule& found = table.rules[rule];
  return found.rewards.empty() ? found.multiplier : found.rewards[card.drawn[rule]].value;
}

Card draw(const Config& config, std::uint64_t seed);
/// Reads "A,A,B/A,+1000,B/A,A,B". A backslash makes the next character part of a name.
/// Each rule that draws its reward adds what it drew, as in "A,A,B/A,+1000,B/A,A,B;top_row=20".
Result<Card> parse_card(const Config& config, std::string_view text);
/// The same, but rewards that the text leaves out are drawn from `seed`.
Result<Card> parse_card(const Config& config, std::string_view text, std::uint64_t seed);
/// What `parse_card` reads. The card belongs to the config.
std::string format_card(const Config& config, const Card& card);

struct AppliedRule {
  int rule = 0;
  /// The rule's areas that the symbol fills. The rule counts once, however many they are. None if it is negated.
  std::vector<Area> areas;
};

struct Win {
  int symbol = 0;
  /// The best of each group, in the order of the file.
  std::vector<AppliedRule> rules;
  /// The cells that those rules rest on, row by row. A negated rule rests on none.
  std::vector<Cell> cells;
  /// Bet × the symbol's multiplier × each rule's.
  Amount subtotal;
};

struct PlacedBonus {
  int symbol = 0;
  Cell cell;
};

struct Evaluation {
  std::vector<Win> wins;
  /// The card's first bonus symbol. It acts only if there are wins.
  std::optional<PlacedBonus> bonus;
  /// The sum of the subtotals.
  Amount before_bonus;
  Amount after_bonus;
  /// `after_bonus`, cut to a whole number.
  Amount reward;
  /// All of the card's bonus symbols, row by row. On a win the multipliers act, then the extras, then a miss.
  std::vector<PlacedBonus> bonuses = {};
};

/// Fails if the bet is not one that `parse_bet` accepts, or the card does not fit the config.
Result<Evaluation> evaluate(const Config& config, const Card& card, const Terms& terms);

// ---- Odds

enum class Method : std::uint8_t { exact, simulation };

struct Interval {
  double low = 0;
  double high = 0;
};

struct Prize {
  Amount reward;
  double chance = 0;
};

/// The part that one symbol or rule plays.
struct Share {
  /// The chance of a reward above 0 in which it takes part.
  double hit_rate = 0;
  /// Its part of all that is paid. The standard symbols add up to 1, and so do the bonuses if every card has just
  /// one. Rules overlap.
  double of_return = 0;
};

/// The return before rewards are cut to whole numbers.
struct ExactReturn {
  /// In lowest terms: "124399/15435", or "2" if it is whole.
  std::string fraction;
  double value = 0;
};

/// What a figure rests on.
enum class Basis : std::uint8_t {
  exact,
  /// Every symbol's mean is exact, rare prizes included. Only what is cut from rewards, and perhaps how often an
  /// `extra` bonus acts, is sampled.
  nearly_exact,
  sampled,
};

/// Why a simulation gives no interval.
struct Doubt {
  /// The symbol whose rare prizes weigh most. Unset if the card is too intricate to tell whether it has any.
  std::optional<int> symbol;
  /// The one of them that weighs most, cut to a whole number.
  Prize prize;
};

struct Odds {
  /// That of the distribution.
  Method method = Method::exact;
  /// The mean reward in bets: 1 is break-even.
  double rtp = 0;
  /// The chance of a reward above 0.
  double hit_rate = 0;
  /// In bets.
  double std_dev = 0;
  /// The top prize; from a simulation, only the largest that was seen.
  Amount largest;
  /// By rising reward.
  std::vector<Prize> distribution;
  /// A simulation saw over 10,000 different rewards, so `distribution` keeps just their first three digits.
  bool distribution_rounded = false;
  /// One for each entry of the pay table.
  std::vector<Share> symbols;
  std::vector<Share> rules;
  /// From a simulation: the cards played and, if more than one and there is no `doubt`, the 95% interval of `rtp`.
  std::int64_t rounds = 0;
  std::optional<Interval> rtp_interval;
  /// From `odds`, wherever `exact_return` succeeds.
  std::optional<ExactReturn> rtp_exact;
  /// From `odds`: the top prize, within a budget of work that covers ordinary 6×6 cards.
  std::optional<Amount> largest_exact;
  /// Beside a simulated distribution, `odds` computes these figures where it can. `simulate` only samples.
  Basis rtp_basis = Basis::sampled;
  Basis hit_rate_basis = Basis::sampled;
  /// Set if a prize that could move the return came up too seldom, or may have. The distribution then misleads, and so
  /// does a `sampled` return.
  std::optional<Doubt> doubt = {};
};

/// Exact within a budget of work that covers ordinary 3×3 cards. Past it, the distribution is simulated from a fixed
/// seed.
Result<Odds> odds(const Config& config, const Terms& terms, const Progress& progress = {});

/// Fails past a budget of work that covers ordinary 6×6 cards.
Result<ExactReturn> exact_return(const Config& config, const Terms& terms, const Progress& progress = {});

inline constexpr std::int64_t max_rounds = 1'000'000'000'000;

/// Plays `rounds` cards on this thread.
Result<Odds> simulate(const Config& config, const Terms& terms, std::int64_t rounds, std::uint64_t seed,
                      const Progress& progress = {});

/// `simulate` in pieces. Give each thread a Simulation made from the same arguments, play every chunk once on any of
/// them, and merge them: the result does not depend on which played what.
class Simulation {
 public:
  static Result<Simulation> create(const Config& config, const Terms& terms, std::int64_t rounds, std::uint64_t seed);
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  std::int64_t chunks() const;
  /// `chunk` is from 0 to below `chunks()`.
  void play(std::int64_t chunk);
  void merge(Simulation other);
  /// The odds over what has been played. Fails if nothing has.
  Result<Odds> result();

 private:
  struct State;
  explicit Simulation(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace uncover::scratch
