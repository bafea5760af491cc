#include "app/jobs/requests.hpp"

#include "app/storage/large_layouts.hpp"
#include "formats/bare_grid.hpp"
#include "mines/generator.hpp"
#include "pictures/picture_file.hpp"
#include "solver/daily.hpp"

namespace uncover::app {
namespace {

/// Runs `work` on the layout, unless it cannot be unpacked.
template <typename Work>
auto on_layout(const records::StoredLayout& stored, Work work) -> decltype(work(std::declval<Layout>())) {
  const Result<Layout> layout = unpack_layout(stored);
  if (!layout) return std::unexpected(layout.error());
  return work(*layout);
}

Result<BoardFile> read_screenshot(std::string_view bytes) {
  const auto picture = pictures::decode(bytes);
  if (!picture) return std::unexpected(picture.error());
  auto reading = read_picture(*picture);
  if (!reading) return std::unexpected(reading.error());
  return BoardFile{.readings = {{std::move(reading->position), reading->total}},
                   .screenshot = Screenshot{excerpt(*picture, reading->grid, Screenshot::longest_side),
                                            std::move(reading->doubtful)}};
}

}  // namespace

Result<records::StoredLayout> GenerateRequest::run(const Progress& progress) const {
  const auto board =
      grade ? generate_graded(spec, start, *grade, seed, progress) : generate_no_guess(spec, start, seed, progress);
  if (!board) return std::unexpected(board.error());
  return pack_layout(board->layout);
}

Slices<records::StoredLayout> GenerateRequest::in_slices() const {
  if (no_guess) return {};
  const records::StoredLayout empty{spec, spec.mines == spec.size.cells() ? std::nullopt : std::optional(start)};
  return [layout = empty,
          placer = MinePlacer(spec, start, first_click, seed)](double& progress) mutable -> std::optional<Answer> {
    constexpr int cells_a_slice = 4'000'000;
    if (!placer.advance(cells_a_slice)) {
      progress = placer.progress();
      return std::nullopt;
    }
    layout.bitmap = std::move(placer).finish();
    return std::move(layout);
  };
}

Result<records::StoredLayout> DailyRequest::run(const Progress& /*progress*/) const {
  return pack_layout(daily_layout(day));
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
  if (pictures::is_picture(bytes)) return read_screenshot(bytes);
  auto found = formats::read_board_or_grid(bytes, expects_position);
  if (!found) return std::unexpected(found.error());
  auto& [contents, readings] = *found;
  if (!contents) return BoardFile{.readings = std::move(readings)};
  std::string link;
  if (contents->format == formats::Format::link) {
    link = formats::write(formats::Format::link, *contents->layout, {.name = contents->name.value_or("")}).value_or("");
  }
  return BoardFile{contents->layout ? std::optional(pack_layout(*contents->layout)) : std::nullopt,
                   std::move(contents->position),
                   std::move(contents->replay),
                   std::move(contents->name),
                   contents->warning.value_or(""),
                   std::move(link),
                   std::move(readings)};
}

Result<std::string> WriteRequest::run(const Progress& /*progress*/) const {
  return on_layout(layout,
                   [&](const Layout& mines) { return formats::write(format, mines, {.name = name, .site = site}); });
}

}  // namespace uncover::app
