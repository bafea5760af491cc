// Boards from files: their measures, and how they are written again.
#pragma once

#include <functional>

#include "answers/caller.hpp"
#include "uncover/formats.hpp"

namespace uncover::answers {

/// Refuses a position that does not show where all its mines are.
Result<void> check_has_layout(const formats::Contents& contents, Spelling spelling);
/// Refuses a board that has no game on it.
Result<void> check_has_recording(const formats::Contents& contents, Spelling spelling);

/// `board` has a layout.
WithWarnings<std::string> inspection_json(const formats::Contents& board, const Progress& progress = {});

/// Prints boards one after another, with a line end or a blank line between them.
class BoardPrinter {
 public:
  using Output = std::function<void(std::string_view)>;

  BoardPrinter(formats::Format format, Output output) : format_(format), output_(std::move(output)) {}

  /// Refuses a format in which one board cannot be told from the next.
  Result<void> check_count(std::int64_t boards, Spelling spelling) const;
  Result<void> print(const Layout& layout, const formats::Extras& extras = {});
  /// With its game, and under its own name unless given one. `board` has a layout.
  Result<void> print(const formats::Contents& board, const std::optional<std::string>& name, std::string_view site);

 private:
  formats::Format format_;
  Output output_;
  bool first_ = true;
};

}  // namespace uncover::answers
