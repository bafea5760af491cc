// The engine's enumerations in options and answers. Each list is in the order of its enumeration.
#pragma once

#include <array>
#include <cstddef>

#include "uncover/game.hpp"

namespace uncover::answers {

inline constexpr std::array status_names{"unfinished", "won", "lost"};
inline constexpr std::array move_names{"reveal", "flag", "chord"};
inline constexpr std::array step_kind_names{"one_number", "two_numbers", "several_numbers", "mine_count"};
inline constexpr std::array verdict_names{"unfinished", "won", "bad_luck", "poor_guess", "mistake", "unknown"};
inline constexpr std::array mark_names{"first_click",    "certain",          "forced_guess",
                                       "needless_guess", "wrong_flag_chord", "unknown"};
inline constexpr std::array hint_reason_names{"safe_cell", "wrong_flags", "guess",
                                              "coin_flip", "too_tangled", "all_open"};

template <std::size_t Count, typename Enumeration>
constexpr const char* name_in(const std::array<const char*, Count>& names, Enumeration value) {
  return names.at(static_cast<std::size_t>(value));
}

/// A digit, `H` or `F`; after a loss also `M` for a mine, `X` for one that was opened, and `W` for a wrong flag.
constexpr char sign_of(Face face) { return "012345678HFMXW"[static_cast<std::size_t>(face)]; }

}  // namespace uncover::answers
