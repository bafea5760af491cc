// The characters that people write for the cells of a position.
#pragma once

#include <optional>
#include <string_view>

#include "uncover/game.hpp"

namespace uncover::formats {

/// A space that is a cell, or a spreadsheet's empty one.
inline constexpr char32_t blank_sign = ' ';
/// Stands for -1.
inline constexpr char32_t minus_one_sign = U'\u2212';

struct Meaning {
  Face usual = Face::covered;
  std::optional<Face> other = std::nullopt;
};

/// Letters are in lower case.
constexpr std::optional<Meaning> meaning_of(char32_t sign) {
  const auto is_among = [sign](std::u32string_view signs) { return signs.contains(sign); };
  if (sign >= '0' && sign <= '8') return Meaning{number_face(static_cast<int>(sign - '0'))};
  if (is_among(U"h?#ue■▢◼⬛🟦🟩█▓▒❓")) return Meaning{Face::covered};
  if (is_among(U"fp!🚩⚑⚐")) return Meaning{Face::flag};
  if (is_among(U"x\u2212")) return Meaning{Face::covered, Face::flag};
  if (is_among(U"*m💣")) return Meaning{Face::flag, Face::covered};
  if (is_among(U" .·-_o□◻⬜░")) return Meaning{Face::zero, Face::covered};
  if (sign == 'b') return Meaning{Face::zero, Face::flag};
  return std::nullopt;
}

}  // namespace uncover::formats
