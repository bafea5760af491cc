// Where the player is, as the fragment of the address: #/<page>/<argument>?<query>. Bookmarks depend on these.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/base/host.hpp"
#include "uncover/layout.hpp"
#include "uncover/patterns.hpp"

namespace uncover::app {

enum class Page : std::uint8_t {
  home,
  boards,
  board,       ///< A board's id.
  new_game,    ///< A level, or WxHxM.
  play_board,  ///< A board's id.
  game,        ///< A game's id.
  daily,       ///< A date, or none for today.
  calendar,    ///< A month, or none for this one.
  review,      ///< A game's id.
  replays,
  replay,  ///< The id of one from a file.
  watch,   ///< The payload of a game's link.
  statistics,
  settings,
  help,
  shared,       ///< A link's payload.
  position,     ///< Leads to the analysis board, with the position from a file if there is one.
  analysis,     ///< A position, or none for the last one.
  scratch,      ///< A card's id, or none for the last one played.
  card_editor,  ///< A card's id, or none for a new one.
  storage,
  learn,    ///< A lesson's name, or none for the course.
  puzzles,  ///< A pattern's name, "practice", "shared" or a game's id; none for the progress so far.
  unknown,
};

/// On Page::new_game, asks for a board that needs no guess whatever the setting.
inline constexpr const char* no_guess_parameter = "no-guess";

/// On Page::game, asks for a new game on that one's mines.
inline constexpr const char* again_parameter = "again";

struct Route {
  Page page = Page::home;
  std::string argument;
  std::map<std::string, std::string> query;

  static Route parse(std::string_view fragment);
  static Route to(Page page, Id id);
  static Route to_new_game(BoardSpec spec);
  static Route to_lesson(Pattern pattern) { return {Page::learn, std::string(name_of(pattern))}; }
  /// The puzzle of the mistake that is that event of a game's log.
  static Route to_mistake(Id game, int event) { return to(Page::puzzles, game).with("move", std::to_string(event)); }

  std::string fragment() const;
  /// The argument as an id, or zero.
  Id id() const;
  /// The argument as a playable board.
  Result<BoardSpec> spec() const;
  bool shows_a_game() const;
  std::string parameter(const std::string& name) const;
  /// A parameter as a whole number that is not negative, or zero.
  int number(const std::string& name) const;
  /// This route with one parameter changed; an empty value removes it.
  Route with(const std::string& name, const std::string& value) const;

  friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace uncover::app
