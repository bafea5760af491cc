#include "formats/bare_grid.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "formats/mine.hpp"
#include "formats/replays/rawvf.hpp"
#include "formats/scanning.hpp"
#include "formats/sign_grid.hpp"
#include "formats/signs.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

/// Far more than the largest position that the solver takes.
constexpr std::size_t most_grid_bytes = std::size_t{1} << 20;
/// Each doubles the readings to try, and nobody writes more.
constexpr std::size_t most_doubtful_signs = 4;

/// What each doubtful sign is taken for.
using SignKey = std::map<char32_t, Face>;

/// Nobody writes one thing in two ways, so each doubtful sign means what no other does, if that can be.
std::vector<SignKey> keys_for(const SignGrid& grid) {
  std::vector<char32_t> doubtful;
  std::set<Face> taken;
  for (const char32_t sign : std::set(grid.signs.begin(), grid.signs.end())) {
    const Meaning meaning = *meaning_of(sign);
    meaning.other ? doubtful.push_back(sign) : void(taken.insert(meaning.usual));
  }
  if (doubtful.size() > most_doubtful_signs) return {};
  std::vector<SignKey> all;
  std::vector<SignKey> distinct;
  for (unsigned choice = 0; choice < 1U << doubtful.size(); ++choice) {
    SignKey& key = all.emplace_back();
    std::set used = taken;
    // A space comes first, and is the last to lose its usual meaning.
    for (unsigned bits = choice; const char32_t sign : std::views::reverse(doubtful)) {
      key[sign] = bits % 2 == 0 ? meaning_of(sign)->usual : *meaning_of(sign)->other;
      used.insert(key[sign]);
      bits /= 2;
    }
    if (used.size() == taken.size() + doubtful.size()) distinct.push_back(key);
  }
  return !distinct.empty() || grid.signs.contains(blank_sign) ? distinct : all;
}

struct Attempt {
  Reading reading;
  /// The cells that no game would show like that.
  int oddities = 0;
};

Attempt attempt(const SignGrid& grid, const SignKey& key) {
  Attempt tried{{{{grid.size, 0}, {}}}};
  std::vector<Face>& faces = tried.reading.position.faces;
  for (const char32_t sign : grid.signs) faces.push_back(key.contains(sign) ? key.at(sign) : meaning_of(sign)->usual);
  for (const auto& [sign, face] : key) {
    std::string text = sign == minus_one_sign ? "-1" : "";
    if (text.empty()) append_utf8(text, sign);
    tried.reading.signs.push_back({std::move(text), face});
  }

  const auto is_doubtful = [&](int index) { return key.contains(grid.signs[index]); };
  tried.oddities = std::ranges::count(faces, Face::covered) == 0 ? 1 : 0;
  for (int index = 0; index < std::ssize(faces); ++index) {
    if (!is_number(faces[index])) continue;
    int closed = 0;
    int doubtful_flags = 0;
    grid.size.for_each_neighbour(grid.size.cell(index), [&](Cell cell) {
      const int other = grid.size.index(cell);
      closed += is_number(faces[other]) ? 0 : 1;
      doubtful_flags += faces[other] == Face::flag && is_doubtful(other) ? 1 : 0;
    });
    // A zero opens all its neighbours. People do set wrong flags, but that is no ground to take a sign for one.
    const int number = number_of(faces[index]);
    if (number > closed || doubtful_flags > number || (is_doubtful(index) && closed > 0)) ++tried.oddities;
  }
  return tried;
}

struct GridReadings {
  std::vector<Reading> readings;
  bool fit = true;
};

/// All that fit the first way that has any. Failing those, the nearest to fitting, whose fault the solver can show.
Result<GridReadings> best_readings(const SignGrids& cut) {
  std::optional<Attempt> nearest;
  for (const SignGrid& way : cut.ways) {
    GridReadings found;
    for (const SignKey& key : keys_for(way)) {
      Attempt tried = attempt(way, key);
      if (tried.oddities == 0) {
        found.readings.push_back(std::move(tried.reading));
      } else if (!way.signs.contains(blank_sign) && (!nearest || tried.oddities < nearest->oddities)) {
        nearest = std::move(tried);
      }
    }
    if (!found.readings.empty()) return found;
  }
  if (nearest) return GridReadings{{std::move(nearest->reading)}, false};
  return std::unexpected(
      cut.fault.value_or(Error{"There is no telling what this grid's characters stand for. Use 0 to 8, H and F."}));
}

Result<void> set_total(Reading& reading, const GridTitle& title, std::optional<int> mines) {
  Position& position = reading.position;
  if (title.mines_left) mines = *title.mines_left + static_cast<int>(std::ranges::count(position.faces, Face::flag));
  if (title.mines) mines = title.mines;
  if (!mines) reading.total = assume_mines(position);
  position.spec.mines = mines.value_or(position.spec.mines);
  return check(position.spec);
}

/// Whether some row has one of these characters.
bool has_sign(const BareRows& found, std::u32string_view signs) {
  return std::ranges::any_of(found.rows,
                             [&](const BareRow& row) { return row.text.find_first_of(signs) != std::u32string::npos; });
}

/// Whether a row has a sign that no layout has. Then it is meant as a position, even if it is broken.
bool has_position_sign(std::string_view text) {
  for (Lines lines(text); const auto line = lines.next();) {
    bool found = false;
    bool is_row = true;
    for (std::string_view rest = line->text; is_row && !rest.empty();) {
      const char32_t written = take_character(rest);
      const char32_t sign = written < 0x80 ? to_lower(static_cast<char>(written)) : written;
      if (std::u32string_view(U"012345678.*xm-\u2212 \t,;|[]\"'\u00A0\uFE0F\u20E3").contains(sign)) continue;
      found = true;
      is_row = meaning_of(sign).has_value();
    }
    if (found && is_row && line->text.find_first_of("012345678") != std::string_view::npos) return true;
  }
  return false;
}

/// No readings if the text has no grid with a number in it, nor one that is plainly covered.
Result<GridReadings> read_bare_grid(std::string_view text, std::optional<int> mines) {
  const auto found = find_bare_rows(text);
  if (!found) return std::unexpected(found.error());
  if (!has_sign(*found, U"12345678h?")) return GridReadings{};
  auto best = best_readings(cut_into_cells(*found));
  if (!best) return best;
  for (Reading& reading : best->readings) {
    if (auto set = set_total(reading, found->title, mines); !set) return std::unexpected(set.error());
  }
  return best;
}

}  // namespace

Result<BoardOrGrid> read_board_or_grid(std::string_view bytes, bool expected, std::optional<int> mines) {
  auto contents = read(bytes);
  const auto text = bytes.size() <= most_grid_bytes ? decode_text(bytes) : Result<std::string>("");
  const bool may_be_bare = contents ? contents->format == Format::text
                                    : text && !text->contains('{') && !is_rawvf(*text) && !read_all(bytes);
  auto grid = may_be_bare ? read_bare_grid(*text, mines) : GridReadings{};
  if (contents) return BoardOrGrid{std::move(*contents), grid && grid->fit ? grid->readings : std::vector<Reading>()};

  const bool meant = may_be_bare && (expected || has_position_sign(*text));
  if (grid && !grid->readings.empty() && (grid->fit || meant)) return BoardOrGrid{{}, std::move(grid->readings)};
  return std::unexpected(!grid && meant && !is_mine(*text) ? grid.error() : contents.error());
}

}  // namespace uncover::formats
