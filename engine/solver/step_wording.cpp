// The sentences of a proof's steps. A message has one plural, which goes with the count that it spells out. Any other
// count chooses between messages, so that a translator always sees a whole sentence.
#include <utility>

#include "solver/wording.hpp"
#include "support/text.hpp"

namespace uncover::solver {
namespace {

std::string in_words(std::int64_t number, const Catalogue& language) {
  constexpr std::array words{tr_later("no"),   tr_later("one"), tr_later("two"),   tr_later("three"), tr_later("four"),
                             tr_later("five"), tr_later("six"), tr_later("seven"), tr_later("eight"), tr_later("nine")};
  return number < std::ssize(words) ? language.tr(words[number]) : with_commas(number);
}

/// What a number is called: by its side too, if the other one looks the same.
std::string name_of(StepNumber number, StepNumber other, bool turned, const Catalogue& language) {
  const Place shown{"number", number.shown};
  if (number.shown != other.shown) return shown.value;
  const bool first = number.cell < other.cell;
  if ((number.cell.row == other.cell.row) != turned) {
    return first ? language.tr("left {number}", {shown}) : language.tr("right {number}", {shown});
  }
  return first ? language.tr("upper {number}", {shown}) : language.tr("lower {number}", {shown});
}

bool has_a_mine(StepNumber number) { return number.need < number.shown; }

/// A catalogue that fills a message's places from one step.
class Sentences {
 public:
  Sentences(const Step& step, const Catalogue& language, bool turned)
      : step_(step), language_(language), turned_(turned) {}

  std::string tr(const char* message) const { return language_.tr(message, {{"number", step_.numbers[0].shown}}); }
  std::string tr_n(const char* one, const char* many, std::int64_t count) const {
    const auto [first, second] = step_.numbers;
    return language_.tr_n(one, many, count,
                          {{"count", in_words(count, language_)},
                           {"number", first.shown},
                           {"first", name_of(first, second, turned_, language_)},
                           {"second", name_of(second, first, turned_, language_)},
                           {"needed", in_words(first.need, language_)},
                           {"safe", in_words(std::ssize(step_.safe), language_)},
                           {"mines", in_words(std::ssize(step_.mines), language_)},
                           {"left", in_words(step_.mines_left, language_)}});
  }

 private:
  const Step& step_;
  const Catalogue& language_;
  bool turned_;
};

std::string has_its_mines(const Step& step, const Sentences& say) {
  const int mines = step.numbers[0].shown;
  if (mines == 0) return say.tr("This blank cell touches no mines, so all its neighbours are safe.");
  if (step.safe.size() == 1) {
    return say.tr_n("This {number} already touches a mine, so its other covered neighbour is safe.",
                    "This {number} already touches {count} mines, so its other covered neighbour is safe.", mines);
  }
  return say.tr_n("This {number} already touches a mine, so its other neighbours are safe.",
                  "This {number} already touches {count} mines, so its other neighbours are safe.", mines);
}

std::string needs_all_neighbours(StepNumber number, const Sentences& say) {
  if (number.need == 2) return say.tr("This {number} touches only two covered cells, so both are mines.");
  return say.tr_n("This {number} touches only one covered cell, so that cell is a mine.",
                  "This {number} touches only {count} covered cells, so they are all mines.", number.need);
}

std::string needs_all_left(StepNumber number, const Sentences& say) {
  if (has_a_mine(number)) {
    if (number.need == 2)
      return say.tr("This {number} needs two more mines and has only two cells left, so both are mines.");
    return say.tr_n("This {number} needs one more mine and has only one cell left, so that cell is a mine.",
                    "This {number} needs {count} more mines and has only {count} cells left, so they are all mines.",
                    number.need);
  }
  if (number.need == 2) return say.tr("This {number} needs two mines and has only two cells left, so both are mines.");
  return say.tr_n("This {number} needs one mine and has only one cell left, so that cell is a mine.",
                  "This {number} needs {count} mines and has only {count} cells left, so they are all mines.",
                  number.need);
}

std::string first_needs_shared_cells(StepNumber first, const Sentences& say) {
  if (has_a_mine(first)) {
    return say.tr_n(
        "The {first} needs one more mine, and every cell that could hold it also touches the {second}.",
        "The {first} needs {count} more mines, and every cell that could hold them also touches the {second}.",
        first.need);
  }
  return say.tr_n("The {first} needs one mine, and every cell that could hold it also touches the {second}.",
                  "The {first} needs {count} mines, and every cell that could hold them also touches the {second}.",
                  first.need);
}

std::string second_limits_shared_cells(StepNumber second, const Sentences& say) {
  if (has_a_mine(second)) {
    return say.tr_n("The {second} allows only one more mine in the cells it shares with the {first}.",
                    "The {second} allows only {count} more mines in the cells it shares with the {first}.",
                    second.need);
  }
  return say.tr_n("The {second} allows only one mine in the cells it shares with the {first}.",
                  "The {second} allows only {count} mines in the cells it shares with the {first}.", second.need);
}

std::string first_needs_the_rest(const Step& step, const Sentences& say) {
  if (has_a_mine(step.numbers[0])) {
    return say.tr_n("The {first} needs {needed} more, so its remaining neighbour is a mine.",
                    "The {first} needs {needed} more, so its remaining neighbours are mines.", std::ssize(step.mines));
  }
  return say.tr_n("The {first} needs {needed}, so its remaining neighbour is a mine.",
                  "The {first} needs {needed}, so its remaining neighbours are mines.", std::ssize(step.mines));
}

enum class Conclusion : std::uint8_t { safe_cell, safe_cells, mine, mines, safe_and_mine, safe_and_mines };

Conclusion conclusion_of(const Step& step) {
  if (step.mines.empty()) return step.safe.size() == 1 ? Conclusion::safe_cell : Conclusion::safe_cells;
  if (step.safe.empty()) return step.mines.size() == 1 ? Conclusion::mine : Conclusion::mines;
  return step.mines.size() == 1 ? Conclusion::safe_and_mine : Conclusion::safe_and_mines;
}

std::string every_arrangement(const Step& step, const Sentences& say) {
  const auto numbers = std::ssize(step.uses);
  switch (conclusion_of(step)) {
    case Conclusion::safe_cell:
      return say.tr_n(
          "If this cell were a mine, there would be no way to satisfy this number, so it is safe.",
          "If this cell were a mine, there would be no way to satisfy these {count} numbers at once, so it is safe.",
          numbers);
    case Conclusion::safe_cells:
      return say.tr_n("However you place mines to satisfy this number, these cells are safe.",
                      "However you place mines to satisfy these {count} numbers, these cells are safe.", numbers);
    case Conclusion::mine:
      return say.tr_n(
          "If this cell were safe, there would be no way to satisfy this number, so it is a mine.",
          "If this cell were safe, there would be no way to satisfy these {count} numbers at once, so it is a mine.",
          numbers);
    case Conclusion::mines:
      return say.tr_n("However you place mines to satisfy this number, these cells are mines.",
                      "However you place mines to satisfy these {count} numbers, these cells are mines.", numbers);
    case Conclusion::safe_and_mine:
      return say.tr_n(
          "However you place mines to satisfy this number, the cells are as shown: {safe} safe and one mine.",
          "However you place mines to satisfy these {count} numbers, the cells are as shown: {safe} safe and one mine.",
          numbers);
    case Conclusion::safe_and_mines:
      return say.tr_n(
          "However you place mines to satisfy this number, the cells are as shown: {safe} safe and {mines} mines.",
          "However you place mines to satisfy these {count} numbers, the cells are as shown: {safe} safe and {mines} "
          "mines.",
          numbers);
  }
  std::unreachable();
}

std::string however_few_are_safe(const Step& step, const Sentences& say) {
  const auto numbers = std::ssize(step.uses);
  switch (conclusion_of(step)) {
    case Conclusion::safe_cell:
      return say.tr_n("However you satisfy this number with that few, this cell is safe.",
                      "However you satisfy these {count} numbers with that few, this cell is safe.", numbers);
    case Conclusion::safe_cells:
      return say.tr_n("However you satisfy this number with that few, these cells are safe.",
                      "However you satisfy these {count} numbers with that few, these cells are safe.", numbers);
    case Conclusion::mine:
      return say.tr_n("However you satisfy this number with that few, this cell is a mine.",
                      "However you satisfy these {count} numbers with that few, this cell is a mine.", numbers);
    case Conclusion::mines:
      return say.tr_n("However you satisfy this number with that few, these cells are mines.",
                      "However you satisfy these {count} numbers with that few, these cells are mines.", numbers);
    case Conclusion::safe_and_mine:
      return say.tr_n(
          "However you satisfy this number with that few, the cells are as shown: {safe} safe and one mine.",
          "However you satisfy these {count} numbers with that few, the cells are as shown: {safe} safe and one mine.",
          numbers);
    case Conclusion::safe_and_mines:
      return say.tr_n(
          "However you satisfy this number with that few, the cells are as shown: {safe} safe and {mines} mines.",
          "However you satisfy these {count} numbers with that few, the cells are as shown: {safe} safe and {mines} "
          "mines.",
          numbers);
  }
  std::unreachable();
}

std::string however_the_mine_lies(const Step& step, const Sentences& say) {
  const auto numbers = std::ssize(step.uses);
  switch (conclusion_of(step)) {
    case Conclusion::safe_cell:
      return say.tr_n("However you place it to satisfy this number, this cell is safe.",
                      "However you place it to satisfy these {count} numbers, this cell is safe.", numbers);
    case Conclusion::safe_cells:
      return say.tr_n("However you place it to satisfy this number, these cells are safe.",
                      "However you place it to satisfy these {count} numbers, these cells are safe.", numbers);
    case Conclusion::mine:
      return say.tr_n("However you place it to satisfy this number, this cell is a mine.",
                      "However you place it to satisfy these {count} numbers, this cell is a mine.", numbers);
    default:
      return say.tr_n(
          "However you place it to satisfy this number, the cells are as shown: {safe} safe and one mine.",
          "However you place it to satisfy these {count} numbers, the cells are as shown: {safe} safe and one mine.",
          numbers);
  }
}

std::string however_the_mines_lie(const Step& step, const Sentences& say) {
  const auto numbers = std::ssize(step.uses);
  switch (conclusion_of(step)) {
    case Conclusion::safe_cell:
      return say.tr_n("However you place them to satisfy this number, this cell is safe.",
                      "However you place them to satisfy these {count} numbers, this cell is safe.", numbers);
    case Conclusion::safe_cells:
      return say.tr_n("However you place them to satisfy this number, these cells are safe.",
                      "However you place them to satisfy these {count} numbers, these cells are safe.", numbers);
    case Conclusion::mine:
      return say.tr_n("However you place them to satisfy this number, this cell is a mine.",
                      "However you place them to satisfy these {count} numbers, this cell is a mine.", numbers);
    case Conclusion::mines:
      return say.tr_n("However you place them to satisfy this number, these cells are mines.",
                      "However you place them to satisfy these {count} numbers, these cells are mines.", numbers);
    case Conclusion::safe_and_mine:
      return say.tr_n(
          "However you place them to satisfy this number, the cells are as shown: {safe} safe and one mine.",
          "However you place them to satisfy these {count} numbers, the cells are as shown: {safe} safe and one mine.",
          numbers);
    case Conclusion::safe_and_mines:
      return say.tr_n(
          "However you place them to satisfy this number, the cells are as shown: {safe} safe and {mines} mines.",
          "However you place them to satisfy these {count} numbers, the cells are as shown: {safe} safe and {mines} "
          "mines.",
          numbers);
  }
  std::unreachable();
}

std::string numbers_take_every_mine(const Step& step, const Sentences& say) {
  const auto numbers = std::ssize(step.uses);
  if (step.mines_left == 1) {
    return say.tr_n("Only one mine is left to find, and it takes that one to satisfy this number.",
                    "Only one mine is left to find, and it takes that one to satisfy these {count} numbers.", numbers);
  }
  if (step.mines_left == 2) {
    return say.tr_n("Only two mines are left to find, and it takes both to satisfy this number.",
                    "Only two mines are left to find, and it takes both to satisfy these {count} numbers.", numbers);
  }
  return say.tr_n("Only {left} mines are left to find, and it takes all of them to satisfy this number.",
                  "Only {left} mines are left to find, and it takes all of them to satisfy these {count} numbers.",
                  numbers);
}

}  // namespace

std::string step_text(const Step& step, const Catalogue& language, bool turned) {
  const Sentences say(step, language, turned);
  const auto [first, second] = step.numbers;
  const auto safe = std::ssize(step.safe);
  switch (step.reason) {
    case StepReason::has_its_mines: return has_its_mines(step, say);
    case StepReason::needs_all_neighbours: return needs_all_neighbours(first, say);
    case StepReason::needs_all_left: return needs_all_left(first, say);
    case StepReason::each_needs_all_left:
      return say.tr(
          "Each of these numbers has only as many cells left as it needs mines, so all those cells are mines.");
    case StepReason::shared_cells_suffice:
      return language.paragraph(first_needs_shared_cells(first, say),
                                say.tr_n("That is all the {second} needs, so its other covered neighbour is safe.",
                                         "That is all the {second} needs, so its other neighbours are safe.", safe));
    case StepReason::shared_cells_fall_short: {
      std::string mines = language.paragraph(second_limits_shared_cells(second, say), first_needs_the_rest(step, say));
      if (safe == 0) return mines;
      return language.paragraph(
          mines,
          say.tr_n("The shared cells then hold all that the {second} needs, so its other covered neighbour is safe.",
                   "The shared cells then hold all that the {second} needs, so its other neighbours are safe.", safe));
    }
    case StepReason::every_arrangement: return every_arrangement(step, say);
    case StepReason::no_mines_left:
      return say.tr("Every mine on the board is accounted for, so all the other covered cells are safe.");
    case StepReason::only_mines_left:
      return say.tr_n(
          "Exactly one mine is left to find, one for each cell that is left, so this cell is a mine.",
          "Exactly {count} mines are left to find, one for each cell that is left, so these cells are mines.",
          step.mines_left);
    case StepReason::numbers_take_every_mine:
      return language.paragraph(numbers_take_every_mine(step, say),
                                say.tr_n("No other cell can hold one, so this cell is safe.",
                                         "No other cell can hold one, so these cells are safe.", safe));
    case StepReason::few_safe_cells_left:
      return language.paragraph(
          say.tr_n("The mine count leaves room for only one safe cell.",
                   "The mine count leaves room for only {count} safe cells.", step.safe_cells_left),
          however_few_are_safe(step, say));
    case StepReason::every_arrangement_of_mines_left:
      return language.paragraph(
          say.tr_n("Exactly one mine is left to find.", "Exactly {count} mines are left to find.", step.mines_left),
          step.mines_left == 1 ? however_the_mine_lies(step, say) : however_the_mines_lie(step, say));
  }
  std::unreachable();
}

}  // namespace uncover::solver
