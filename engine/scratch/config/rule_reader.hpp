// Reads a config's rules, once its size and symbols are known.
#pragma once

#include "scratch/config/reader.hpp"
#include "scratch/pay/model.hpp"

namespace uncover::scratch {

inline constexpr int max_symbols = 10'000;
inline constexpr int max_count = 1'000'000'000;
inline constexpr const char* needs_a_weight = "At least one weight must be above 0.";

/// What other parts of a config may refer to by name.
struct DeclaredSymbols {
  struct Declared {
    const Json* json = nullptr;
    /// Unset if the symbol's type could not be read.
    std::optional<bool> is_bonus;
  };

  std::vector<Declared> declared;
  std::vector<std::string_view> names;
  std::map<std::string_view, int> index_of;
  /// Without the symbols, every name would be reported as undefined.
  bool is_complete = false;
};

/// Reports a cell that is off the card.
bool check_on_card(Reader& reader, const Json& json, Size size, Cell cell);

class RuleReader {
 public:
  RuleReader(Reader& reader, const DeclaredSymbols& symbols, Model& model)
      : reader_(reader), symbols_(symbols), model_(model) {}

  /// Adds one rule to the model.
  void read(const Json& json);
  /// What can be judged only when the model is complete.
  void check(const Json& section);

 private:
  Multipliers read_rewards(const Json& list, std::vector<Reward>& rewards);
  std::vector<int> read_symbols(const Json& list);
  Area read_area(const Json& json);

  Reader& reader_;
  const DeclaredSymbols& symbols_;
  Model& model_;
  int areas_ = 0;
  int drawing_rules_ = 0;
};

}  // namespace uncover::scratch
