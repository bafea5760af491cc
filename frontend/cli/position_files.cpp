#include "position_files.hpp"

#include <fmt/format.h>

#include <ostream>

#include "board_files.hpp"
#include "io.hpp"
#include "pictures/picture_file.hpp"
#include "support/text.hpp"
#include "uncover/positions.hpp"

namespace uncover::cli {
namespace {

/// Far more than the largest position that the solver takes, and than a screenshot of any display.
constexpr std::size_t most_position_bytes = std::size_t{64} * 1024 * 1024;

std::string meanings(const formats::Reading& reading) {
  std::string text;
  for (const auto& [sign, face] : reading.signs) {
    const char* meaning = face == Face::zero ? "0" : face == Face::flag ? "a flag" : "covered";
    text += fmt::format("{}{} as {}", text.empty() ? "" : " and ", in_quotes(sign), meaning);
  }
  return text;
}

std::vector<std::string> doubts_about(const formats::FoundPosition& found, std::optional<int> mines) {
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
    doubts.push_back(
        fmt::format("No mine total is given, so the standard {} is assumed. --mines sets another.", total));
  if (mines && *mines != total)
    doubts.push_back(fmt::format("The file's own total of {} was used, not --mines.", total));
  return doubts;
}

Result<formats::FoundPosition> find_in_picture(std::string_view bytes, std::optional<int> mines) {
  auto reading =
      pictures::decode(bytes).and_then([mines](const Pixels& picture) { return read_picture(picture, mines); });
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

char sign_of(Face face) {
  return is_number(face) ? static_cast<char>('0' + number_of(face)) : face == Face::flag ? 'F' : 'H';
}

Result<Position> read_position_file(const std::string& path, std::optional<int> mines, Console& console) {
  const auto bytes = read_input(path, most_position_bytes, console);
  if (!bytes) return std::unexpected(bytes.error());
  auto found = pictures::is_picture(*bytes) ? find_in_picture(*bytes, mines) : formats::find_position(*bytes, mines);
  if (!found) return fail(about(path, found.error().message));
  formats::Reading& taken = found->readings.front();
  if (taken.total == formats::MineTotal::estimated) {
    const Size size = taken.position.spec.size;
    return fail(about(
        path,
        fmt::format("No mine total is given, and this {}×{} board is not of a standard level. Give it with --mines.",
                    size.width, size.height)));
  }
  for (const std::string& doubt : doubts_about(*found, mines))
    console.err << "uncover: warning: " << about(path, doubt) << '\n';
  return std::move(taken.position);
}

}  // namespace uncover::cli
