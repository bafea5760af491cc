#include "formats/replay.hpp"

#include <map>

namespace uncover::formats {
namespace {

/// A player's mouse and marks. Uncover has no question marks, so the click that clears one is no move.
class Hand {
 public:
  Hand(bool question_marks, bool left_click_chords) : question_marks_(question_marks) {
    mouse_.set_left_click_chords(left_click_chords);
  }

  std::optional<Move> click(const Click& click, bool on_open_cell) {
    const Pointed at{click.cell, on_open_cell};
    const auto move = click.press ? mouse_.press(click.button, at) : mouse_.release(click.button, at);
    if (!move || move->action != Action::flag || on_open_cell) return move;
    Mark& mark = marks_[move->cell];
    const Mark before = mark;
    mark = before == Mark::none ? Mark::flag : before == Mark::flag && question_marks_ ? Mark::question : Mark::none;
    return before == Mark::question ? std::nullopt : move;
  }

  bool flagged(Cell cell) { return marks_[cell] == Mark::flag; }

 private:
  enum class Mark : std::uint8_t { none, flag, question };

  MouseRules mouse_;
  bool question_marks_;
  std::map<Cell, Mark> marks_;
};

/// The reveal that opens the first cell.
std::optional<Event> first_reveal(const Recording& recording) {
  Hand hand(recording.question_marks, false);
  for (const Recorded& event : recording.events) {
    const auto* click = std::get_if<Click>(&event.what);
    const auto move = click != nullptr ? hand.click(*click, false) : std::nullopt;
    if (move && move->action == Action::reveal && !hand.flagged(move->cell)) {
      return Event{Action::reveal, move->cell, event.time_ms};
    }
  }
  return std::nullopt;
}

/// Stops at the end of the game: a recording often goes on for a moment.
Game play_through(Game game, const Recording& recording, bool left_click_chords, std::int64_t start_ms) {
  Hand hand(recording.question_marks, left_click_chords);
  for (const Recorded& recorded : recording.events) {
    Event event{.time_ms = recorded.time_ms - start_ms};
    if (const auto* click = std::get_if<Click>(&recorded.what)) {
      const auto move = hand.click(*click, click->cell && is_number(game.face(*click->cell)));
      if (!move) continue;
      event.action = move->action;
      event.cell = move->cell;
    } else {
      event.action = *std::get_if<Action>(&recorded.what);
    }
    if (!game.play(event)) break;
  }
  return game;
}

}  // namespace

void add_replay(Contents& contents, const Recording& recording) {
  if (recording.events.empty()) return;
  Layout& layout = *contents.layout;
  const auto first = first_reveal(recording);
  if (first && layout[first->cell].is_mine()) {
    contents.warning = "This replay is lost on its first click, which cannot happen here, so only its board was read.";
    return;
  }
  if (first) layout = *Layout::from_bitmap(layout.size(), layout.bitmap(), first->cell);
  const auto fresh = Game::on(std::make_shared<const Layout>(layout));
  if (!fresh) {
    contents.warning = fresh.error().message + " Only this replay's board was read.";
    return;
  }

  // The programs that record replays differ on left clicks, and few say so. The rule that ends the game is theirs.
  const std::int64_t start_ms = first ? first->time_ms : 0;
  Game game = play_through(*fresh, recording, recording.left_click_chords.value_or(false), start_ms);
  if (!recording.left_click_chords && game.status() == Status::in_progress) {
    game = play_through(*fresh, recording, true, start_ms);
  }
  if (!game.log().empty()) contents.replay.emplace(game.log().begin(), game.log().end());
}

}  // namespace uncover::formats
