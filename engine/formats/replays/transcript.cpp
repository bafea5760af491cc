#include "formats/replays/transcript.hpp"

#include <fmt/format.h>

#include "formats/replays/credits.hpp"
#include "replay/strokes.hpp"
#include "support/text.hpp"

namespace uncover::formats {

void Transcript::add(std::int64_t time_ms, replay::Input input, replay::Pixel at) {
  using enum replay::Input;
  if (too_long()) return;
  std::vector<replay::PointerEvent>& events = recording.events;
  if (!events.empty()) time_ms = std::max(time_ms, events.back().time_ms);
  events.emplace_back() = {time_ms, input, at};
  if (input == move) return;
  if (input == left_press || input == shift_press || input == left_release) left_ = input != left_release;
  if (input == right_press || input == right_release) right_ = input == right_press;
  if (input == middle_press || input == middle_release) middle_ = input == middle_press;
}

void Transcript::add(std::int64_t time_ms, MouseCode code, replay::Pixel at) {
  using enum replay::Input;
  switch (code) {
    case MouseCode::pf: add(time_ms, right_press, at); return add(time_ms, right_release, at);
    case MouseCode::cc:
      if (!left_) add(time_ms, left_press, at);
      return add(time_ms, right_ ? move : right_press, at);
    case MouseCode::l: return add(time_ms, left_ ? left_release : left_press, at);
    case MouseCode::r: return add(time_ms, right_ ? right_release : right_press, at);
    case MouseCode::m: return add(time_ms, middle_ ? middle_release : middle_press, at);
    default: return add(time_ms, input_for(code), at);
  }
}

void Transcript::set_size(Unpacker& in, std::size_t offset, Size size) {
  if (size.cells() == 0) in.reject(offset, fmt::format("has a board of {}×{}", size.width, size.height));
  recording.size = size;
  recording.mines.assign(static_cast<std::size_t>(size.cells() + 7) / 8, 0);
}

void Transcript::read_mines(Unpacker& in, int count, Order order, int counted_from) {
  in.begin("mines");
  for (; count > 0 && in.ok(); --count) {
    const std::size_t offset = in.offset();
    Cell mine{in.u8() - counted_from, in.u8() - counted_from};
    if (order == Order::column_first) std::swap(mine.row, mine.column);
    if (!recording.size.contains(mine)) return in.reject(offset, "has a mine off the board");
    std::uint8_t& byte = recording.mines[recording.size.index(mine) / 8];
    const int bit = 1 << recording.size.index(mine) % 8;
    if ((byte & bit) != 0) return in.reject(offset, "lists a mine twice");
    byte |= bit;
  }
}

void Transcript::read_board(Unpacker& in, int counted_from) {
  const std::size_t offset = in.offset();
  set_size(in, offset, {in.u8(), in.u8()});
  read_mines(in, in.u16(), Order::column_first, counted_from);
}

void Transcript::set_mode(int mode) {
  constexpr int layout_known = 1;
  constexpr int cheat = 2;
  constexpr int first_cascading = 11;
  constexpr int last_cascading = 16;
  if (mode == layout_known || mode == cheat) recording.credits.assisted = true;
  if (mode >= first_cascading && mode <= last_cascading) foreign_rule = "chords or flags that cascade";
}

Contents Transcript::finish(Format format) && {
  if (!foreign_rule.empty()) recording.events.clear();
  recording.has_pointer = replay::has_moves(recording.events);
  // Only the moves are wanted here, and they do not depend on the path between the clicks.
  replay::Recording clicks{recording.size, recording.mines, recording.cell_size, recording.rules};
  std::ranges::copy_if(recording.events, std::back_inserter(clicks.events),
                       [](const replay::PointerEvent& event) { return event.input != replay::Input::move; });
  replay::Playback playback = *replay::Playback::of(clicks);
  Contents contents{.format = format, .layout = *playback.layout()};
  if (!foreign_rule.empty()) {
    contents.warning = fmt::format(
        "This game was played with {}, a rule that Uncover lacks, so only its board was read.", foreign_rule);
  }
  if (board_only || recording.events.empty()) return contents;

  contents.recording = std::move(recording);
  playback.advance();
  const bool lost_at_once =
      !contents.layout->start() && std::ranges::any_of(playback.clicks(), [](const replay::Click& click) {
        return click.waste == replay::Waste::mine;
      });
  if (lost_at_once) {
    contents.warning = "This replay is lost on its first click, which cannot happen here, so it has no review.";
  } else if (const auto playable = check_playable(contents.layout->spec()); !playable) {
    contents.warning = playable.error().message + " This replay has no review.";
  } else if (!playback.log().empty()) {
    contents.replay.emplace(playback.log().begin(), playback.log().end());
  }
  return contents;
}

Result<Contents> Transcript::finish(Format format, Unpacker& in) && {
  if (too_long()) in.reject(in.offset(), too_many_events());
  if (!in.ok()) return in.fault();
  return std::move(*this).finish(format);
}

std::string too_many_events() {
  return fmt::format("has more than the limit of {} events", with_commas(replay::max_events));
}

namespace {

replay::Recording bare_recording(const Layout& layout) {
  replay::Recording recording{.size = layout.size(), .mines = layout.bitmap(), .events = {{}}};
  if (!layout.start()) return recording;
  replay::Strokes strokes(layout.size(), recording.cell_size, {});
  strokes.click(Action::reveal, layout.start(), 0, 0);
  recording.events = std::move(strokes).finish(0);
  return recording;
}

Result<replay::Recording> recording_of_log(const Layout& layout, std::span<const Event> log) {
  const auto shared = std::make_shared<const Layout>(layout);
  const auto game = Game::on(shared, log);
  if (!game) return std::unexpected(game.error());
  return replay::record(shared, game->log());
}

Result<Performance> perform(const replay::Recording& recording, bool board_only) {
  if (recording.events.size() > replay::max_events) return fail(fmt::format("The game {}.", too_many_events()));
  auto playback = replay::Playback::of(recording);
  if (!playback) return std::unexpected(playback.error());
  playback->advance();
  playback->seek(playback->duration_ms());
  const replay::Credits& given = recording.credits;
  replay::Credits credits{.player = credited_text(given.player),
                          .program = given.program.empty() ? "Uncover" : credited_text(given.program),
                          .date_ms = given.date_ms.and_then(believable_date),
                          .assisted = given.assisted};
  return Performance{std::move(*playback), recording.rules, std::move(credits), board_only};
}

}  // namespace

Result<Performance> perform(const Layout& layout, const Extras& extras) {
  if (extras.recording != nullptr && !extras.recording->events.empty()) return perform(*extras.recording, false);
  if (extras.log.empty()) return perform(bare_recording(layout), true);
  const auto made = recording_of_log(layout, extras.log);
  if (!made) return std::unexpected(made.error());
  return perform(*made, false);
}

}  // namespace uncover::formats
