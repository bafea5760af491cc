#include "app/jobs/requests.hpp"

#include "app/storage/large_layouts.hpp"
#include "mines/generator.hpp"

namespace uncover::app {
namespace {

/// Runs `work` on the layout, unless it cannot be unpacked.
template <typename Work>
auto on_layout(const library::StoredLayout& stored, Work work) -> decltype(work(std::declval<Layout>())) {
  const Result<Layout> layout = unpack_layout(stored);
  if (!layout) return std::unexpected(layout.error());
  return work(*layout);
}

}  // namespace

Result<library::StoredLayout> GenerateRequest::run(const Progress& progress) const {
  if (no_guess) {
    const auto board = generate_no_guess(spec, start, seed, progress);
    if (!board) return std::unexpected(board.error());
    return pack_layout(board->layout);
  }
  return run_short();
}

library::StoredLayout GenerateRequest::run_short() const {
  const bool all_mines = spec.mines == spec.size.cells();
  return library::StoredLayout{spec, all_mines ? std::nullopt : std::optional(start),
                               place_mines(spec, start, first_click, seed)};
}

Result<Grade> GradeRequest::run(const Progress& progress) const {
  return on_layout(layout, [&](const Layout& mines) { return grade(mines, progress); });
}

Result<Hint> HintRequest::run(const Progress& /*progress*/) const { return hint(position); }

Result<Analysis> OddsRequest::run(const Progress& /*progress*/) const { return analyze(position); }

Result<Review> ReviewRequest::run(const Progress& progress) const {
  return on_layout(layout, [&](const Layout& mines) { return review(mines, log, progress); });
}

Result<BoardFile> ReadRequest::run(const Progress& /*progress*/) const {
  auto contents = formats::read(bytes);
  if (!contents) return std::unexpected(contents.error());
  return BoardFile{contents->layout ? std::optional(pack_layout(*contents->layout)) : std::nullopt,
                   std::move(contents->position), std::move(contents->replay), std::move(contents->name),
                   contents->warning.value_or("")};
}

Result<std::string> WriteRequest::run(const Progress& /*progress*/) const {
  return on_layout(layout, [&](const Layout& mines) { return formats::write(format, mines, {log, name, site}); });
}

}  // namespace uncover::app
