#include "answers/positions.hpp"

#include <fmt/format.h>

#include "answers/names.hpp"
#include "pictures/picture_file.hpp"
#include "support/text.hpp"
#include "uncover/picture.hpp"
#include "uncover/positions.hpp"

namespace uncover::answers {
namespace {

std::string meanings(const formats::Reading& reading) {
  std::string text;
  for (const auto& [sign, face] : reading.signs) {
    const char* meaning = face == Face::zero ? "0" : face == Face::flag ? "a flag" : "covered";
    text += fmt::format("{}{} as {}", text.empty() ? "" : " and ", in_quotes(sign), meaning);
  }
  return text;
}

std::vector<std::string> doubts_about(const formats::FoundPosition& found, std::optional<int> mines,
                                      Spelling spelling) {
  const formats::Reading& taken = found.readings.front();
  const int total = taken.position.spec.mines;
  std::vector<std::string> doubts;
  if (found.warning) doubts.push_back(*found.warning);
  if (found.readings.size() > 1) {
    doubts.push_back(fmt::format("Two readings fit. This one takes {}; another takes {}. To choose, write 0, H and F.",
                                 meanings(taken), meanings(found.readings[1])));
  }
  if (found.also_layout)
    doubts.push_back(
        fmt::format("This was read with {}, but also fits as a layout that shows its mines.", meanings(taken)));
  if (taken.total == formats::MineTotal::standard)
    doubts.push_back(fmt::format("No mine total is given, so the standard {} is assumed. {}mines sets another.", total,
                                 spelling.option));
  if (mines && *mines != total)
    doubts.push_back(fmt::format("The file's own total of {} was used, not {}mines.", total, spelling.option));
  return doubts;
}

Result<formats::FoundPosition> find_in_picture(std::string_view bytes, std::optional<int> mines) {
  const auto picture = pictures::decode(bytes);
  if (!picture) return std::unexpected(picture.error());
  auto reading = read_picture(*picture, mines);
  if (!reading) return std::unexpected(reading.error());
  std::optional<std::string> warning;
  for (const auto& [cell, other] : reading->doubtful) {
    const Face taken = reading->position.faces[reading->position.spec.size.index(cell)];
    warning = fmt::format("{} [{},{}] was read as {}, but may be {}.", warning.value_or("Some cells are in doubt."),
                          cell.row, cell.column, sign_of(taken), sign_of(other));
  }
  return formats::FoundPosition{.readings = {{std::move(reading->position), reading->total}}, .warning = warning};
}

}  // namespace

Result<WithWarnings<Position>> read_any_position(std::string_view bytes, std::optional<int> mines, Spelling spelling) {
  auto found = pictures::is_picture(bytes) ? find_in_picture(bytes, mines) : formats::find_position(bytes, mines);
  if (!found) return std::unexpected(found.error());
  formats::Reading& taken = found->readings.front();
  if (taken.total == formats::MineTotal::estimated) {
    const Size size = taken.position.spec.size;
    return fail(
        fmt::format("No mine total is given, and this {}×{} board is not of a standard level. Give it with {}mines.",
                    size.width, size.height, spelling.option));
  }
  std::vector<std::string> doubts = doubts_about(*found, mines, spelling);
  return WithWarnings{std::move(taken.position), std::move(doubts)};
}

}  // namespace uncover::answers
