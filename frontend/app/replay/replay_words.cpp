#include "app/replay/replay_words.hpp"

#include <algorithm>
#include <cmath>

#include "app/text/words.hpp"

namespace uncover::app {
namespace {

struct WasteWords {
  const char* name;
  const char* text;
};

std::optional<WasteWords> words_for(replay::Waste waste) {
  using enum replay::Waste;
  switch (waste) {
    case off_board: return {{tr_later("Off the board"), tr_later("The button came up outside the board.")}};
    case already_open: return {{tr_later("Already open"), tr_later("This cell was open already.")}};
    case on_flag: return {{tr_later("On a flag"), tr_later("A left click on a flag does nothing.")}};
    case not_a_number: return {{tr_later("Not on a number"), tr_later("A chord works only on an open number.")}};
    case too_few_flags: return {{tr_later("Too few flags"), tr_later("This number had too few flags for a chord.")}};
    case too_many_flags: return {{tr_later("Too many flags"), tr_later("This number had too many flags for a chord.")}};
    case nothing_to_open: return {{tr_later("Nothing to open"), tr_later("The chord had no cell left to open.")}};
    case wrong_flag: return {{tr_later("Wrong flag"), tr_later("This flag went on a safe cell.")}};
    case mark_removed: return {{tr_later("Mark removed"), tr_later("This click only took back an earlier one.")}};
    case flagged_again: return {{tr_later("Flagged again"), tr_later("This mine had been flagged before.")}};
    case unused_flag: return {{tr_later("Unused flag"), tr_later("This flag was right, but no chord used it.")}};
    case none:
    case mine: break;
  }
  return std::nullopt;
}

}  // namespace

std::string moment_text(double time_ms) { return duration_text(std::llround(std::max(time_ms, 0.0))); }

std::string click_text(const replay::Click& click) {
  if (!click.cell) return tr("A click off the board.");
  const Place cell{"cell", cell_text(*click.cell)};
  if (click.action == Action::chord) return tr("A chord at {cell}.", {cell});
  return click.action == Action::flag ? tr("A right click at {cell}.", {cell}) : tr("A left click at {cell}.", {cell});
}

std::string waste_name(replay::Waste waste) { return words_for(waste) ? tr(words_for(waste)->name) : ""; }

std::string waste_text(replay::Waste waste) { return words_for(waste) ? tr(words_for(waste)->text) : ""; }

std::string pause_text(std::int64_t length_ms) {
  return tr("No click for {time}.", {{"time", duration_text(length_ms)}});
}

std::string sight_text(const Hint& hint) {
  if (!hint.steps.empty()) return tr("This was there to be seen.");
  return hint.exact ? tr("Nothing could be proved, so it took a guess.") : tr("The solver cannot tell what was safe.");
}

}  // namespace uncover::app
