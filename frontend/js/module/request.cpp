#include "request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "answers/names.hpp"
#include "support/text.hpp"

namespace uncover::js {

void refuse(std::string message, ErrorCode code) { throw Refusal{{std::move(message), code}}; }

void check_fits_arrays(std::int64_t cells) {
  constexpr std::int64_t most_cells = 10'000'000;
  if (cells <= most_cells) return;
  refuse(fmt::format("{} cells are too many for arrays; the limit is {}. They can be had in a format.",
                     with_commas(cells), with_commas(most_cells)),
         ErrorCode::too_many_cells);
}

std::string spelt(std::string_view name) { return std::string(spelling.option).append(name); }

std::vector<std::string_view> Request::all(std::string_view name) const {
  std::vector<std::string_view> values;
  for (std::size_t at = 0; at + 1 < parts_.size(); at += 2) {
    if (parts_[at] == name) values.emplace_back(parts_[at + 1]);
  }
  return values;
}

std::string_view Request::text(std::string_view name) const {
  const std::vector<std::string_view> values = all(name);
  if (values.empty()) refuse(spelt(name) + " is required.");
  return values.front();
}

std::int64_t Request::number(std::string_view name, std::int64_t least, std::int64_t most) const {
  return or_refuse(parse_whole_number(spelt(name), text(name), least, most));
}

std::uint64_t Request::seed() const { return or_refuse(answers::parse_seed(spelt("seed"), text("seed"))); }

std::size_t Request::index_of(std::string_view name, const std::vector<std::string_view>& names) const {
  const auto found = std::ranges::find(names, text(name));
  if (found == names.end()) {
    refuse(fmt::format("{} must be one of {}, not {}.", spelt(name), fmt::join(names, ", "), in_quotes(text(name))));
  }
  return static_cast<std::size_t>(found - names.begin());
}

BoardSpec Request::spec() const {
  const auto custom_parts = std::ranges::count_if(std::array{"width", "height", "mines"},
                                                  [this](std::string_view name) { return has(name); });
  if (custom_parts != (has("level") ? 0 : 3)) refuse("Give either a level, or all of width, height and mines.");
  if (has("level")) {
    constexpr std::array levels{beginner, intermediate, expert};
    return levels[choice("level", std::array{"beginner", "intermediate", "expert"})];
  }
  const Size size{static_cast<int>(number("width", 1, max_cells)), static_cast<int>(number("height", 1, max_cells))};
  or_refuse(check(size));
  return {size, static_cast<int>(number("mines", 0, size.cells()))};
}

answers::BoardRequest Request::board() const {
  answers::BoardRequest request{.spec = spec(), .seed = seed()};
  const std::vector<std::string_view> start = all("start");
  const Size size = request.spec.size;
  request.start = start.empty() ? size.middle() : or_refuse(answers::parse_cell(start.front(), start.back(), size));
  if (has("firstClick")) request.first_click = choice<FirstClick>("firstClick", std::array{"safe", "opening"});
  if (has("grade")) request.grade = choice<StepKind>("grade", answers::step_kind_names);
  request.no_guess = has("noGuess") || request.grade;
  if (request.no_guess) request.first_click = FirstClick::opening;
  return request;
}

}  // namespace uncover::js
