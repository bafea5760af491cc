// What the program is doing. The interface reads it and calls it; it knows nothing of drawing.
#pragma once

#include "app/boards/board_details.hpp"
#include "app/boards/board_form.hpp"
#include "app/boards/board_list.hpp"
#include "app/boards/transfer.hpp"
#include "app/play/game_review.hpp"
#include "app/play/play.hpp"
#include "app/play/position_study.hpp"
#include "app/scratch/card_editor.hpp"
#include "app/scratch/scratch_game.hpp"

namespace uncover::app {

class App {
 public:
  App(Host& platform, std::string_view fragment);

  /// Says so if a file is too large to be worth reading.
  bool accepts_file(const std::string& name, std::uint64_t size);
  /// A file that was picked or dropped, or pasted text, which has no name.
  void open_file(const std::string& name, std::string bytes);
  /// The tab or the window can no longer be seen.
  void hidden() { play.pause(); }
  /// Call after catching std::bad_alloc: lets go of the board that is open, and says what happened.
  void out_of_memory();

  Services services() { return {host, store, settings, notices, router}; }
  const records::Library& library() const { return store.library(); }

  Host& host;
  Store store;
  Settings settings{store};
  Notices notices{host};
  Router router;

  BoardForm board_form{services()};
  CustomGameForm custom_game{services()};
  BoardList board_list{services()};
  BoardDetails details{services()};
  Transfer transfer{services()};
  Play play{services()};
  GameReview review{services()};
  PositionStudy study{services()};
  ScratchGame scratch{services()};
  CardEditor card_editor{services()};

 private:
  void enter_route();
  void enter_daily();
  void enter_shared();
  void enter_review();
  void library_changed();
  /// For a route to something that the library lacks, which may yet arrive.
  std::string missing(std::string_view what);

  bool waiting_for_library_ = false;
};

}  // namespace uncover::app
