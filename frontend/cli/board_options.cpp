#include "board_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/names.hpp"
#include "support/text.hpp"

namespace uncover::cli {
namespace {

using answers::step_kind_names;

std::expected<BoardSpec, Failure> read_spec(const Arguments& arguments) {
  const auto custom_parts =
      std::ranges::count_if(std::initializer_list<std::string_view>{"--width", "--height", "--mines"},
                            [&](std::string_view name) { return arguments.has(name); });
  if (custom_parts != (arguments.has("--level") ? 0 : 3)) {
    return wrong_call("Give either --level, or all of --width, --height and --mines.");
  }
  if (arguments.has("--level")) {
    const std::string level = arguments.text("--level");
    return level == "beginner" ? beginner : level == "intermediate" ? intermediate : expert;
  }

  const auto width = arguments.number("--width", 1, max_cells);
  if (!width) return std::unexpected(width.error());
  const auto height = arguments.number("--height", 1, max_cells);
  if (!height) return std::unexpected(height.error());
  const Size size{static_cast<int>(*width), static_cast<int>(*height)};
  if (auto checked = check(size); !checked) return std::unexpected(checked.error());
  const auto mines = arguments.number("--mines", 0, size.cells());
  if (!mines) return std::unexpected(mines.error());
  return BoardSpec{size, static_cast<int>(*mines)};
}

Result<Cell> read_start(const Arguments& arguments, Size size) {
  if (!arguments.has("--start")) return size.middle();
  const std::string typed = arguments.text("--start");
  const std::size_t comma = typed.find(',');
  if (comma == std::string::npos) return fail(fmt::format("--start must be ROW,COL, not {}.", in_quotes(typed)));
  return answers::parse_cell(typed.substr(0, comma), typed.substr(comma + 1), size);
}

}  // namespace

std::vector<Option> board_options(const std::vector<Option>& others) {
  std::vector<Option> options{
      {.name = "--level",
       .value = "LEVEL",
       .help = "A standard board",
       .choices = {"beginner", "intermediate", "expert"}},
      {"--width", "W", "Columns of a custom board"},
      {"--height", "H", "Rows of a custom board"},
      {"--mines", "M", "Mines of a custom board"},
      {"--seed", "N", "Makes the result repeatable"},
      {.name = "--first-click",
       .value = "RULE",
       .help = "Keep mines off the first cell (safe, the default) or off its neighbours too",
       .choices = {"safe", "opening"}},
      {"--no-guess", "", "Only boards that deduction alone clears; implies --first-click opening"},
  };
  options.insert(options.end(), others.begin(), others.end());
  return options;
}

Option start_option() { return {"--start", "ROW,COL", "The first cell, counted from 0; the middle unless told"}; }

Option grade_option() {
  return {.name = "--grade",
          .value = "GRADE",
          .help = "The hardest kind of step that each board needs; implies --no-guess",
          .choices = {step_kind_names.begin(), step_kind_names.end()}};
}

bool has_board_options(const Arguments& arguments) {
  return std::ranges::any_of(board_options({}), [&](const Option& option) { return arguments.has(option.name); });
}

std::expected<BoardRequest, Failure> read_board_options(const Arguments& arguments) {
  const auto spec = read_spec(arguments);
  if (!spec) return std::unexpected(spec.error());
  const auto seed = arguments.seed();
  if (!seed) return std::unexpected(seed.error());
  const auto start = read_start(arguments, spec->size);
  if (!start) return std::unexpected(start.error());

  std::optional<StepKind> grade;
  if (arguments.has("--grade")) {
    grade =
        static_cast<StepKind>(std::ranges::find(step_kind_names, arguments.text("--grade")) - step_kind_names.begin());
  }
  const bool no_guess = arguments.has("--no-guess") || grade;
  const bool opening = no_guess || arguments.text("--first-click") == "opening";
  return BoardRequest{*spec, opening ? FirstClick::opening : FirstClick::safe, no_guess, *seed, *start, grade};
}

}  // namespace uncover::cli
