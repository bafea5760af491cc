#include "answers/boards.hpp"

#include <fmt/format.h>

#include <utility>

#include "answers/json.hpp"
#include "uncover/solver.hpp"

namespace uncover::answers {
namespace {

/// true, false or null, as JSON.
WithWarnings<std::string_view> needs_no_guess(const Layout& layout, const Progress& progress) {
  if (!layout.start()) return {"null"};
  const auto graded = grade(layout, progress);
  if (graded && graded->fairness != Fairness::too_hard_to_tell) {
    return {graded->fairness == Fairness::no_guess ? "true" : "false"};
  }
  return {
      "null",
      {"no_guess is null. " + (graded ? "This board is too hard for the solver to tell." : graded.error().message)}};
}

}  // namespace

Result<void> check_has_layout(const formats::Contents& contents, Spelling spelling) {
  if (contents.layout) return {};
  return fail(
      fmt::format("This is a position, not a layout: its F, M and ? do not show where all the mines "
                  "are ({} by its header). Try {}analyze.",
                  contents.position->spec.mines, spelling.call));
}

Result<void> check_has_recording(const formats::Contents& contents, Spelling spelling) {
  if (contents.recording) return {};
  return fail(fmt::format("This is a board with no game on it. Try {}inspect.", spelling.call));
}

WithWarnings<std::string> inspection_json(const formats::Contents& board, const Progress& progress) {
  const Layout& layout = *board.layout;
  const Measures measures = measure(layout);
  const auto zini = replay::zini(layout);
  auto no_guess = needs_no_guess(layout, progress);
  std::string added =
      fmt::format(R"(,"bbbv":{},"openings":{},"islands":{},"zini":{},"no_guess":{})", measures.bbbv, measures.openings,
                  replay::islands(layout), zini ? std::to_string(*zini) : "null", no_guess.value);
  if (board.name) added += R"(,"name":)" + Json(*board.name).dump();

  std::string object = *formats::write(formats::Format::json, layout);
  object.insert(object.size() - 1, added);
  return {std::move(object), std::move(no_guess.warnings)};
}

Result<void> BoardPrinter::check_count(std::int64_t boards, Spelling spelling) const {
  if (boards == 1) return {};
  if (format_ == formats::Format::evf) {
    return fail(fmt::format("An EVF file holds one game, not {}. Choose another format, or convert one with {}only.",
                            boards, spelling.option));
  }
  if (format_ != formats::Format::mbf) return {};
  return fail(fmt::format("An MBF file holds one board, not {}. Choose another format.", boards));
}

Result<void> BoardPrinter::print(const Layout& layout, const formats::Extras& extras) {
  const auto bytes = formats::write(format_, layout, extras);
  if (!bytes) return std::unexpected(bytes.error());
  const bool one_line = formats::info(format_).one_line;
  if (!std::exchange(first_, false) && !one_line) output_("\n");
  output_(*bytes);
  if (one_line) output_("\n");
  return {};
}

Result<void> BoardPrinter::print(const formats::Contents& board, const std::optional<std::string>& name,
                                 std::string_view site) {
  const std::string chosen = name.value_or(board.name.value_or(""));
  return print(*board.layout,
               {.name = chosen, .site = site, .recording = board.recording ? &*board.recording : nullptr});
}

}  // namespace uncover::answers
