#include <fmt/format.h>

#include <iterator>

#include "formats/grid.hpp"
#include "formats/replays/credits.hpp"
#include "formats/replays/rawvf.hpp"
#include "formats/replays/rawvf_codes.hpp"
#include "formats/replays/transcript.hpp"
#include "replay/buttons.hpp"

namespace uncover::formats {
namespace rawvf {
namespace {

std::string in_seconds(std::int64_t time_ms) {
  return fmt::format("{}{}.{:03}", time_ms < 0 ? "-" : "", std::abs(time_ms) / 1000, std::abs(time_ms) % 1000);
}

std::string_view level_of(BoardSpec spec) {
  if (spec == BoardSpec{{8, 8}, 10}) return "Beginner";
  return spec == intermediate ? "Intermediate" : spec == expert ? "Expert" : "Custom";
}

std::string header_of(const Performance& game) {
  const replay::Playback& playback = game.playback;
  const BoardSpec spec = playback.layout()->spec();
  const auto on_or_off = [](bool on) { return on ? "on" : "off"; };
  std::string text;
  const auto add = [&](std::string_view key, const auto& value) { text += fmt::format("{}: {}\n", key, value); };
  add("RawVF_Version", "Rev6");
  add("Program", game.credits.program);
  if (!game.credits.player.empty()) add("Player", game.credits.player);
  if (game.credits.date_ms) add("Timestamp", iso_date(*game.credits.date_ms));
  add("Level", level_of(spec));
  add("Width", spec.size.width);
  add("Height", spec.size.height);
  add("Mines", spec.mines);
  add("SquareSize", playback.cell_size());
  add("Marks", on_or_off(game.rules.question_marks));
  add("SuperClick", on_or_off(game.rules.left_click_chords));
  if (game.rules.destructive_openings) add("DestructiveOpenings", "on");
  if (game.board_only) {
    add("Comment", board_only_note);
    return text;
  }
  add("Mode", game.credits.assisted ? "Cheat" : "Classic");
  add("Time", in_seconds(playback.duration_ms()));
  if (playback.status() != Status::in_progress) add("Status", playback.status() == Status::won ? "Won" : "Lost");
  return text;
}

void append_event(std::string& text, const replay::PointerEvent& event, const replay::Playback& playback) {
  const auto end = std::back_inserter(text);
  fmt::format_to(end, "{} {}", in_seconds(event.time_ms), rawvf_codes[static_cast<std::size_t>(event.input)]);
  const auto cell = replay::cell_under(event.at, playback.layout()->size(), playback.cell_size());
  if (cell && replay::has_position(event.input)) fmt::format_to(end, " {} {}", cell->column + 1, cell->row + 1);
  if (event.input <= replay::Input::toggle_marks) fmt::format_to(end, " ({} {})", event.at.x, event.at.y);
  text += '\n';
}

}  // namespace
}  // namespace rawvf

Result<std::string> write_rawvf(const Layout& layout, const Extras& extras) {
  const auto game = perform(layout, extras);
  if (!game) return std::unexpected(game.error());
  const Layout& board = *game->playback.layout();
  std::string text = rawvf::header_of(*game) + "Board:\n";
  append_rows(text, board.size(),
              [squares = board.squares().data()](int index) { return squares[index].is_mine() ? '*' : '0'; });
  text += "Events:\n";
  for (const replay::PointerEvent& event : game->playback.events()) rawvf::append_event(text, event, game->playback);
  return text;
}

}  // namespace uncover::formats
