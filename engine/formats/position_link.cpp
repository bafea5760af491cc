#include "formats/position_link.hpp"

#include <fmt/format.h>

#include "formats/scanning.hpp"
#include "support/errors.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

constexpr std::string_view analysis_route = "#/analyze/";
/// The letters before this one are runs of covered cells: a is one.
constexpr char flag_letter = 'z';
constexpr char longest_covered_run = 'y';

}  // namespace

std::string position_code(const Position& position) {
  std::string cells;
  for (const Face face : position.faces) {
    if (is_number(face)) {
      cells += static_cast<char>('0' + number_of(face));
    } else if (face == Face::flag || face == Face::wrong_flag) {
      cells += flag_letter;
    } else if (!cells.empty() && cells.back() >= 'a' && cells.back() < longest_covered_run) {
      ++cells.back();
    } else {
      cells += 'a';
    }
  }
  const bool untouched = cells.find_first_of("012345678z") == std::string::npos;
  const auto [size, mines] = position.spec;
  return fmt::format("{}x{}x{}{}", size.width, size.height, mines, untouched ? "" : '-' + cells);
}

Result<Position> position_from_code(std::string_view code) {
  const std::string_view width = take_digits(code);
  const std::string_view height = take_letter(code, 'x') ? take_digits(code) : "";
  const std::string_view mines = take_letter(code, 'x') ? take_digits(code) : "";
  const auto spec = parse_spec(width, height, mines);
  if (!spec) return fail(ErrorCode::link_damaged);
  if (spec->size.cells() > max_solver_cells)
    return fail(ErrorCode::too_large_to_solve, {spec->size.width, spec->size.height});
  if (code.empty()) return Position{*spec, std::vector(spec->size.cells(), Face::covered)};
  if (!take_letter(code, '-') || std::ssize(code) > spec->size.cells()) return fail(ErrorCode::link_damaged);

  std::vector<Face> faces;
  for (const char written : code) {
    const char letter = to_lower(written);
    if (letter >= '0' && letter <= '8') {
      faces.push_back(number_face(letter - '0'));
    } else if (letter == flag_letter) {
      faces.push_back(Face::flag);
    } else if (letter >= 'a' && letter <= longest_covered_run) {
      faces.insert(faces.end(), letter - 'a' + 1, Face::covered);
    } else {
      return fail(ErrorCode::link_damaged);
    }
  }
  if (std::ssize(faces) != spec->size.cells()) return fail(ErrorCode::link_damaged);
  return Position{*spec, std::move(faces)};
}

bool is_position_link(std::string_view word) { return word.contains(analysis_route); }

Result<Boards> read_position_link(std::string_view word) {
  word.remove_prefix(word.find(analysis_route) + analysis_route.size());
  auto position = position_from_code(word.substr(0, word.find_first_of("?&/)]")));
  if (!position) return std::unexpected(position.error());
  return just(Contents{.format = Format::position_link, .position = std::move(*position)});
}

}  // namespace uncover::formats
