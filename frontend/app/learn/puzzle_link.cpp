#include "app/learn/puzzle_link.hpp"

#include "formats/link.hpp"
#include "support/errors.hpp"

namespace uncover::app {
namespace {

constexpr std::uint64_t puzzle_link_version = 1;

}  // namespace

Result<std::string> write_puzzle_link(const Puzzle& puzzle) {
  const auto [size, mines] = puzzle.position.spec;
  const std::vector<Face>& faces = puzzle.position.faces;
  ByteWriter out;
  out.number(puzzle_link_version);
  for (const int number : {size.width, size.height, mines, puzzle.mines.empty() ? 0 : size.index(puzzle.mines[0]) + 1})
    out.number(number);
  for (std::size_t index = 0; index < faces.size(); index += 2) {
    out.fixed(
        std::to_underlying(faces[index]) | (index + 1 < faces.size() ? std::to_underlying(faces[index + 1]) << 4 : 0),
        1);
  }
  std::string payload = formats::wrap_payload(out.view());
  if (payload.size() <= formats::max_link_length) return payload;
  return fail(ErrorCode::link_too_long, {size.width, size.height, std::ssize(payload)});
}

Result<Puzzle> read_puzzle_link(std::string_view payload) {
  const std::optional<Bytes> bytes = formats::unwrap_payload(payload);
  if (!bytes) return fail(ErrorCode::link_damaged);
  ByteReader in(*bytes);
  if (in.number() != puzzle_link_version) return fail(ErrorCode::link_too_new);
  const Size size{in.at_most(max_solver_cells), in.at_most(max_solver_cells)};
  if (!check_solvable_size(size)) return fail(ErrorCode::link_damaged);
  Position position{{size, in.at_most(size.cells())}};
  const int mine = in.at_most(size.cells());
  const ByteView pairs = in.raw(static_cast<std::size_t>(size.cells() + 1) / 2);
  if (!in.finished()) return fail(ErrorCode::link_damaged);
  for (int index = 0; index < size.cells(); ++index)
    position.faces.push_back(static_cast<Face>(pairs[index / 2] >> index % 2 * 4 & 15));
  return puzzle_at(std::move(position), mine == 0 ? std::nullopt : std::optional(size.cell(mine - 1)));
}

}  // namespace uncover::app
