// A card as the forms hold it, and the edits that take more than one assignment. Each leaves it a card that loads.
#pragma once

#include "app/jobs/card_look.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::app {

inline constexpr int longest_card_side = 32;

struct Blueprint {
  scratch::Design design;
  CardLook look;

  /// The least that is a card: a few symbols and one rule.
  static Blueprint blank();
  /// With the look in it.
  scratch::Design whole_design() const;
  /// Changes when any list changes its length, after which an index may mean something else.
  std::uint64_t outline() const;

  /// Rules that have all the rows, columns, diagonals or corners get the new ones. Other areas stay if they fit.
  void resize(Size size);

  /// A standard symbol takes the first of `names` that is free.
  void add_symbol(std::span<const std::string_view> names);
  void add_bonus(scratch::Impact impact);
  void remove_symbol(int symbol);
  Result<void> rename_symbol(int symbol, std::string_view typed);
  /// A bonus that is named after its effect, as "2x" is, follows it.
  void set_effect(int symbol, std::optional<scratch::Impact> impact, scratch::Amount value);
  /// With an empty one, the symbol goes by its name.
  void set_picture(int symbol, std::string_view picture);
  void add_bonus_count();

  void add_rule();
  Result<void> rename_rule(int rule, std::string_view typed);
};

enum class Lines : std::uint8_t { rows, columns, diagonals, corners };
inline constexpr std::array all_lines{Lines::rows, Lines::columns, Lines::diagonals, Lines::corners};

/// On a card that is not square, the diagonals are all those that reach across its shorter side.
std::vector<scratch::Area> areas_of(Lines lines, Size size);
bool has_lines(const scratch::Rule& rule, Lines lines, Size size);
void set_lines(scratch::Rule& rule, Lines lines, Size size, bool present);
/// An area one past the last is begun, and one that loses its last cell goes.
void set_cell(scratch::Rule& rule, int area, Cell cell, bool present);

/// A number from 0 up, as people type it.
Result<scratch::Amount> parse_typed_amount(std::string_view typed);

}  // namespace uncover::app
