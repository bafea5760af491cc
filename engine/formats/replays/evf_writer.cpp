// Writes EVF 4, keeping to what ms-toollib can read: mouse events and gaps.
#include <fmt/format.h>

#include <limits>

#include "formats/replays/evf.hpp"
#include "formats/replays/transcript.hpp"
#include "replay/buttons.hpp"
#include "replay/strokes.hpp"

namespace uncover::formats {
namespace evf {
namespace {

constexpr int most_a_side = 255;
constexpr int most_pixels = std::numeric_limits<std::int16_t>::max();

void put(std::string& bytes, std::int64_t number, int length) {
  while (length-- > 0) bytes += static_cast<char>(number >> 8 * length);
}

void put_text(std::string& bytes, std::string_view text) { bytes.append(text) += '\0'; }

/// The game's own events, if the format's rules would play them the same.
std::vector<replay::PointerEvent> mouse_events(const Performance& game) {
  const std::span<const replay::PointerEvent> recorded = game.playback.events();
  const bool plain =
      game.rules == replay::Rules{} && std::ranges::none_of(recorded, [](const replay::PointerEvent& event) {
        return event.input == replay::Input::shift_press || event.input == replay::Input::toggle_marks;
      });
  auto events = plain ? std::vector(recorded.begin(), recorded.end()) : replay::with_plain_rules(game.playback);
  std::erase_if(events, [](const replay::PointerEvent& event) { return !replay::has_position(event.input); });
  if (events.empty()) events.emplace_back();
  const replay::PointerEvent first = events.front();
  if (first.input != replay::Input::move && first.input != replay::Input::left_press &&
      first.input != replay::Input::right_press) {
    events.insert(events.begin(), {first.time_ms, replay::Input::move, first.at});
  }
  return events;
}

void put_events(std::string& bytes, std::span<const replay::PointerEvent> events, const replay::Playback& playback,
                int cell_size) {
  const Size size = playback.layout()->size();
  const auto scaled = [&](int pixel) {
    return static_cast<int>(std::int64_t{pixel} * cell_size / playback.cell_size());
  };
  replay::PointerEvent last{.time_ms = events.front().time_ms};
  for (replay::PointerEvent event : events) {
    if (replay::cell_under(event.at, size, playback.cell_size())) {
      event.at = {scaled(event.at.x), scaled(event.at.y)};
    } else {
      event.at = {size.width * cell_size, size.height * cell_size};
      // A chord off the board is no click, and ms-toollib fails on one by the middle button.
      if (event.input >= replay::Input::middle_press) event.input = replay::Input::move;
    }
    std::int64_t wait_ms = event.time_ms - last.time_ms;
    while (wait_ms > 0xFF) {
      const std::int64_t part = std::min<std::int64_t>(wait_ms, 0xFFFF);
      put(bytes, gap, 1);
      put(bytes, part, 2);
      wait_ms -= part;
    }
    put(bytes, static_cast<int>(code_for(event.input)), 1);
    put(bytes, wait_ms, 1);
    put(bytes, event.at.x - last.at.x, 2);
    put(bytes, event.at.y - last.at.y, 2);
    last = event;
  }
  put(bytes, 0, 1);
}

void put_bitmap(std::string& bytes, std::span<const Square> squares) {
  for (std::size_t first = 0; first < squares.size(); first += 8) {
    int byte = 0;
    for (std::size_t at = first; at < first + 8; ++at)
      byte = byte << 1 | (at < squares.size() && squares[at].is_mine() ? 1 : 0);
    put(bytes, byte, 1);
  }
}

int summary_of(const Performance& game) {
  const bool flagged = std::ranges::any_of(game.playback.clicks(), [](const replay::Click& click) {
    return click.action == Action::flag &&
           (click.waste == replay::Waste::none || click.waste == replay::Waste::unused_flag);
  });
  return (game.playback.status() == Status::won ? won : 0) | (game.credits.assisted ? 0 : fair) |
         (flagged ? 0 : no_flags) | (game.credits.program == "Uncover" ? 0 : converted);
}

void put_head(std::string& bytes, const Performance& game, int cell_size) {
  const Layout& layout = *game.playback.layout();
  const std::int64_t time_ms = game.playback.duration_ms();
  const bool known =
      std::ranges::find(game.playback.log(), Action::known_layout, &Event::action) != game.playback.log().end();
  const int summary = summary_of(game);
  for (const int byte : {newest_version, summary, 0, layout.size().height, layout.size().width}) put(bytes, byte, 1);
  put(bytes, layout.mines(), 2);
  put(bytes, cell_size, 1);
  put(bytes, known ? 1 : game.credits.assisted ? 2 : 0, 2);  // The mode: layout known, cheat or standard.
  put(bytes, measure(layout).bbbv, 2);
  put(bytes, time_ms, 4);
  bytes += "XX";  // No country.
  const std::optional<std::int64_t> date_ms = game.credits.date_ms;
  put(bytes, date_ms ? *date_ms * 1000 : 0, 8);
  put(bytes, date_ms ? (*date_ms + time_ms) * 1000 : 0, 8);
  put_text(bytes, game.credits.program);
  if ((summary & converted) != 0) {
    put_text(bytes, "Uncover");
    put_text(bytes, "utf-8");
  }
  put_text(bytes, game.credits.player);
  put_text(bytes, game.board_only ? board_only_note : "");
  put_text(bytes, "");
  put(bytes, 0, 2);  // No device.
}

}  // namespace
}  // namespace evf

Result<std::string> write_evf(const Layout& layout, const Extras& extras) {
  const Size size = extras.recording != nullptr ? extras.recording->size : layout.size();
  const int longer_side = std::max(size.width, size.height);
  if (longer_side > evf::most_a_side) {
    return fail(
        fmt::format("EVF holds a board of at most {0}×{0}, not {1}×{2}.", evf::most_a_side, size.width, size.height));
  }
  const auto game = perform(layout, extras);
  if (!game) return std::unexpected(game.error());
  const std::vector<replay::PointerEvent> events = evf::mouse_events(*game);
  if (std::max(events.back().time_ms, game->playback.duration_ms()) -
          std::min<std::int64_t>(events.front().time_ms, 0) >
      std::numeric_limits<std::uint32_t>::max()) {
    return fail("EVF holds a game of at most 49 days.");
  }
  int cell_size = game->playback.cell_size();
  if (cell_size < evf::least_cell_size || cell_size > std::min(0xFF, evf::most_pixels / longer_side))
    cell_size = replay::usual_cell_size;

  std::string bytes;
  evf::put_head(bytes, *game, cell_size);
  evf::put_bitmap(bytes, game->playback.layout()->squares());
  evf::put(bytes, 0, 2);  // No custom measures.
  evf::put_events(bytes, events, game->playback, cell_size);
  evf::put(bytes, 0, 2);  // No checksum.
  return bytes;
}

}  // namespace uncover::formats
