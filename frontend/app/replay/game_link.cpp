#include "app/replay/game_link.hpp"

#include "app/text/validation.hpp"
#include "formats/link.hpp"
#include "support/errors.hpp"

namespace uncover::app {
namespace {

constexpr std::uint64_t game_link_version = 1;

}  // namespace

Result<Route> route_to_watch(const LinkedGame& game) {
  const auto too_long = [] { return fail(tr("This game is too long for a link. Export it as a file instead.")); };
  if (game.layout->size().cells() > records::most_inline_cells) return too_long();
  ByteWriter out;
  out.number(game_link_version);
  records::write_layout(pack_layout(*game.layout), out);
  out.text(game.player);
  out.block(records::encode_log(game.log, game.layout->size()));
  Route route{Page::watch, formats::wrap_payload(out.view())};
  if (route.fragment().size() > formats::max_link_length) return too_long();
  return route;
}

Result<LinkedGame> read_game_link(std::string_view payload) {
  // Some sites add to the end of every address.
  const std::optional<Bytes> bytes = formats::unwrap_payload(payload.substr(0, payload.find_first_of("&/)]")));
  if (!bytes) return fail(ErrorCode::link_damaged);
  ByteReader in(*bytes);
  if (in.number() != game_link_version) return fail(ErrorCode::link_too_new);
  const records::StoredLayout stored = records::read_layout(in);
  const std::string player = in.text();
  const ByteView moves = in.block();
  if (!in.finished() || stored.large_id != 0) return fail(ErrorCode::link_damaged);
  auto log = records::decode_log(moves, stored.spec.size);
  auto layout = unpack_layout(stored);
  if (!log || !layout) return fail(ErrorCode::link_damaged);
  return LinkedGame{std::make_shared<const Layout>(std::move(*layout)), std::move(*log), usable_name(player, "")};
}

}  // namespace uncover::app
