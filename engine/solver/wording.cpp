#include "solver/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::solver {
namespace {

std::string in_words(std::ptrdiff_t number) {
  constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  return number < std::ssize(words) ? words[number] : with_commas(number);
}

std::string_view agree(std::ptrdiff_t number, std::string_view one, std::string_view many) {
  return number == 1 ? one : many;
}

/// A number as the earlier steps leave it.
struct Number {
  int shown = 0;
  int need = 0;

  Number(Cell cell, const Position& position, const Knowledge& before)
      : shown(number_of(position.faces[position.spec.size.index(cell)])), need(before.need(before.spot(cell))) {}

  /// "two", or "two more" if it has a mine already.
  std::string amount() const { return in_words(need) + (need < shown ? " more" : ""); }
  std::string mines() const { return fmt::format("{} {}", amount(), agree(need, "mine", "mines")); }
};

std::string_view others_are_safe(const Step& step) {
  return agree(std::ssize(step.safe), "other covered neighbour is safe", "other neighbours are safe");
}

std::string explain_single(const Step& step, const Position& position, const Knowledge& before) {
  const Number number(step.uses[0], position, before);
  if (number.shown == 0) return "This blank cell touches no mines, so all its neighbours are safe.";
  if (number.need == 0) {
    return fmt::format("This {} already touches {}, so its {}.", number.shown,
                       number.shown == 1 ? "a mine" : in_words(number.shown) + " mines", others_are_safe(step));
  }
  int covered = 0;
  position.spec.size.for_each_neighbour(
      step.uses[0], [&](Cell cell) { covered += is_number(position.faces[position.spec.size.index(cell)]) ? 0 : 1; });
  const auto conclusion = number.need == 1   ? "that cell is a mine"
                          : number.need == 2 ? "both are mines"
                                             : "they are all mines";
  const std::string_view cells = agree(number.need, "cell", "cells");
  if (covered == number.need && number.need == number.shown) {
    return fmt::format("This {} touches only {} covered {}, so {}.", number.shown, in_words(covered), cells,
                       conclusion);
  }
  return fmt::format("This {} needs {} and has only {} {} left, so {}.", number.shown, number.mines(),
                     in_words(number.need), cells, conclusion);
}

/// Tells apart two numbers that look the same.
std::string_view side(Cell cell, Cell other) {
  if (cell.row == other.row) return cell.column < other.column ? "left " : "right ";
  return cell.row < other.row ? "upper " : "lower ";
}

std::string explain_pair(const Step& step, const Position& position, const Knowledge& before) {
  const Number heavy(step.uses[0], position, before);
  const Number light(step.uses[1], position, before);
  const bool alike = heavy.shown == light.shown;
  const std::string heavy_name = fmt::format("{}{}", alike ? side(step.uses[0], step.uses[1]) : "", heavy.shown);
  const std::string light_name = fmt::format("{}{}", alike ? side(step.uses[1], step.uses[0]) : "", light.shown);
  if (step.mines.empty()) {
    return fmt::format(
        "The {0} needs {1}, and every cell that could hold {2} also touches the {3}. "
        "That is all the {3} needs, so its {4}.",
        heavy_name, heavy.mines(), agree(heavy.need, "it", "them"), light_name, others_are_safe(step));
  }
  std::string text =
      fmt::format("The {0} allows only {1} in the cells it shares with the {2}. The {2} needs {3}, so its {4}.",
                  light_name, light.mines(), heavy_name, heavy.amount(),
                  agree(std::ssize(step.mines), "remaining neighbour is a mine", "remaining neighbours are mines"));
  if (step.safe.empty()) return text;
  return fmt::format("{} The shared cells then hold all that the {} needs, so its {}.", text, light_name,
                     others_are_safe(step));
}

/// "this cell is safe", "these cells are mines".
std::string conclusion(const Step& step) {
  const auto safe = std::ssize(step.safe);
  const auto mines = std::ssize(step.mines);
  if (mines == 0) return std::string(agree(safe, "this cell is safe", "these cells are safe"));
  if (safe == 0) return std::string(agree(mines, "this cell is a mine", "these cells are mines"));
  return fmt::format("the cells are as shown: {} safe and {} {}", in_words(safe), in_words(mines),
                     agree(mines, "mine", "mines"));
}

std::string these_numbers(const Step& step) {
  return step.uses.size() == 1 ? "this number" : fmt::format("these {} numbers", in_words(std::ssize(step.uses)));
}

std::string explain_several(const Step& step) {
  if (step.safe.size() + step.mines.size() > 1) {
    return fmt::format("However you place mines to satisfy {}, {}.", these_numbers(step), conclusion(step));
  }
  return fmt::format("If this cell were {}, there would be no way to satisfy {} at once, so it is {}.",
                     step.safe.empty() ? "safe" : "a mine", these_numbers(step), step.safe.empty() ? "a mine" : "safe");
}

std::string explain_count(const Step& step, const Knowledge& before) {
  const int left = before.mines_left();
  if (left == 0) return "Every mine on the board is accounted for, so all the other covered cells are safe.";
  const std::string only = fmt::format("{} {} left to find", in_words(left), agree(left, "mine is", "mines are"));
  if (step.uses.empty())
    return fmt::format("Exactly {}, one for each cell that is left, so {}.", only, conclusion(step));

  const auto touches_a_number = [&](Cell cell) {
    return std::ranges::any_of(step.uses,
                               [&](Cell used) { return before.adjacent(before.spot(used), before.spot(cell)); });
  };
  if (step.mines.empty() && !std::ranges::all_of(step.safe, touches_a_number)) {
    return fmt::format("Only {}, and it takes {} to satisfy {}. No other cell can hold one, so {}.", only,
                       left == 1   ? "that one"
                       : left == 2 ? "both"
                                   : "all of them",
                       these_numbers(step), conclusion(step));
  }
  if (const int safe_left = before.unknown_cells() - left; safe_left < left) {
    return fmt::format("The mine count leaves room for only {} safe {}. However you satisfy {} with that few, {}.",
                       in_words(safe_left), agree(safe_left, "cell", "cells"), these_numbers(step), conclusion(step));
  }
  return fmt::format("Exactly {}. However you place {} to satisfy {}, {}.", only, agree(left, "it", "them"),
                     these_numbers(step), conclusion(step));
}

}  // namespace

std::string explain(const Step& step, const Position& position, const Knowledge& before) {
  switch (step.kind) {
    case StepKind::one_number: return explain_single(step, position, before);
    case StepKind::two_numbers: return explain_pair(step, position, before);
    case StepKind::several_numbers: return explain_several(step);
    case StepKind::mine_count: break;
  }
  return explain_count(step, before);
}

std::string explain_plain_mines() {
  return "Each of these numbers has only as many cells left as it needs mines, so all those cells are mines.";
}

std::string percent(double chance) {
  const auto rounded = static_cast<int>(chance * 200 + 1) / 2;
  if (rounded == 0 && chance > 0) return "under 1%";
  if (rounded == 100 && chance < 1) return "over 99%";
  return fmt::format("{}%", rounded);
}

}  // namespace uncover::solver
