// The shapes that players know by name. Each is recognised in any turn or mirror, and after the mines that are known
// have been taken off its numbers. docs/learning.md draws them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace uncover {

/// In the order in which they are taught. These numbers are stored: later releases only add to them.
enum class Pattern : std::uint8_t {
  one_one,
  one_two,
  one_two_one,
  one_two_two_one,
  one_one_corner,
  one_two_corner,
  one_one_hole,
  one_two_hole,
  one_three_one,
  two_two_two,
  chain,
  mine_count,
  fifty_fifty,  ///< Proves nothing, so it has no puzzles.
};

/// As in addresses and the command, in the order of `Pattern`.
inline constexpr std::array<std::string_view, 13> pattern_names{
    "1-1",      "1-2",   "1-2-1", "1-2-2-1", "1-1-corner", "1-2-corner", "1-1-hole",
    "1-2-hole", "1-3-1", "2-2-2", "chain",   "mine-count", "50-50"};

constexpr std::string_view name_of(Pattern pattern) { return pattern_names[static_cast<std::size_t>(pattern)]; }

constexpr std::optional<Pattern> pattern_named(std::string_view name) {
  for (std::size_t index = 0; index < pattern_names.size(); ++index) {
    if (pattern_names[index] == name) return static_cast<Pattern>(index);
  }
  return std::nullopt;
}

/// Those that prove a cell safe.
inline constexpr std::array puzzle_patterns{Pattern::one_one,         Pattern::one_two,        Pattern::one_two_one,
                                            Pattern::one_two_two_one, Pattern::one_one_corner, Pattern::one_two_corner,
                                            Pattern::one_one_hole,    Pattern::one_two_hole,   Pattern::one_three_one,
                                            Pattern::two_two_two,     Pattern::chain,          Pattern::mine_count};

}  // namespace uncover
