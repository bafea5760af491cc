// Each setting is a record of its own, so two tabs that change different ones keep both.
#pragma once

#include "app/base/input_options.hpp"
#include "app/storage/store.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// A setting that is a small number: a choice, a switch or an amount. The ids are stored.
struct Setting {
  Id id;
  int fallback;
  int least = 0;
  int most = 1;
};

namespace setting {

inline constexpr Id email = 1;
inline constexpr Id custom_board = 2;
inline constexpr Id last_card = 10;
/// Damage::fingerprint, when the player last dismissed the word of it.
inline constexpr Id damage_noted = 11;
/// The player has dismissed the word that this browser erases what is not used.
inline constexpr Setting erasure_noted{13, 0};
/// The scratch card as it was left: see scratch_visit.cpp and card_draft.cpp.
inline constexpr Id bet = 20;
inline constexpr Id foil = 21;
inline constexpr Id card_draft = 22;
/// The times to beat that came in links: see challenge.cpp.
inline constexpr Id claims = 40;
/// A Language's tag, or empty for the system's.
inline constexpr Id language = 41;
/// See Settings::is_newcomer.
inline constexpr Setting began_new{23, 0};
/// A bit for each kind of move that the player has made, by its Action.
inline constexpr Setting moves_learned{24, 0, 0, 7};
/// The argument of the last new game's route.
inline constexpr Id last_level = 25;
/// 0 follows the system, 1 is light and 2 dark.
inline constexpr Setting theme{3, 0, 0, 2};
/// A ui::SkinKind.
inline constexpr Setting skin{30, 0, 0, 2};
inline constexpr Setting sound{31, 1};
inline constexpr Setting haptics{32, 1};
inline constexpr Setting dim_done_numbers{33, 0};
inline constexpr Setting flag_obvious_mines{34, 0};
inline constexpr Setting hide_clock{35, 0};
/// For exported replays. Empty unless the player has given one.
inline constexpr Id player_name = 36;
inline constexpr Setting live_counters{37, 0};
/// A game offers nothing that would make it assisted.
inline constexpr Setting bare_mode{38, 0};
inline constexpr Setting clock_hundredths{39, 0};
/// These two are also on when the system asks for them.
inline constexpr Setting high_contrast{4, 0};
inline constexpr Setting reduced_motion{5, 0};
/// Read it with Settings::no_guess.
inline constexpr Setting no_guess{6, 0};
/// Of no-guess boards: 0 for any, else a StepKind plus 1. Read it with Settings::grade.
inline constexpr Setting grade{14, 0, 0, 4};
inline constexpr Setting first_click_opens{7, 1};
inline constexpr Setting left_click_chords{8, 1};
inline constexpr Setting long_press_ms{9, 300, 150, 800};
/// In logical pixels. A board that would fit with larger cells is shown with these.
inline constexpr Setting largest_cell{12, 56, 16, 56};

}  // namespace setting

class Settings {
 public:
  explicit Settings(Store& store) : store_(store) {}

  int get(const Setting& setting) const;
  bool on(const Setting& setting) const { return get(setting) != 0; }
  void set(const Setting& setting, int value) { set_text(setting.id, std::to_string(value)); }

  std::string text(Id id) const;
  void set_text(Id id, std::string_view value);

  /// Someone who brought no games from Uncover 1.0. That takes the whole history to tell, so it is told once and
  /// stored.
  bool is_newcomer() const { return knows_player() ? on(setting::began_new) : store_.library().games().empty(); }
  bool knows_player() const { return !text(setting::began_new.id).empty(); }
  /// Unless the player has chosen, it is on for a newcomer, and stays off for anyone who already had games.
  bool no_guess() const { return text(setting::no_guess.id).empty() ? is_newcomer() : on(setting::no_guess); }
  /// The same, but nobody is refused a board by a default: that holds only for boards that the solver takes.
  bool no_guess_on(BoardSpec spec) const;
  std::optional<StepKind> grade() const {
    return on(setting::grade) ? std::optional(static_cast<StepKind>(get(setting::grade) - 1)) : std::nullopt;
  }
  InputOptions input_options() const;
  FirstClick first_click() const { return on(setting::first_click_opens) ? FirstClick::opening : FirstClick::safe; }

 private:
  Store& store_;
};

}  // namespace uncover::app
