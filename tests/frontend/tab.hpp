#pragma once

#include <stdexcept>

#include "app/game/game_visit.hpp"
#include "app/program/app.hpp"
#include "app/shelf/deletion.hpp"
#include "app/shelf/shelf.hpp"
#include "engine/picture.hpp"
#include "frontend/fake_host.hpp"

namespace uncover::testing {

/// Two mines. The first reveal leaves two safe cells, (2, 3) and (0, 3), which can be proved in that order.
inline Picture small_board() { return {"S...", "...*", "..*."}; }

/// The program without its interface.
struct Tab {
  explicit Tab(Disk& disk, std::string_view fragment = "#/") : host(disk), app(host, fragment) { settle(); }
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  /// The language is the process's, and the next test may have no tab to set it.
  ~Tab() { set_language(Catalogue()); }

  void settle() { host.run_for(10); }
  void go(std::string_view fragment) {
    app.router.go(app::Route::parse(fragment));
    settle();
  }
  app::Id add(const std::string& name, const Picture& rows = small_board()) {
    return app::add_board(app.services(), name, "me@example.com", app::pack_layout(*layout_of(rows)));
  }
  void play_on(const Picture& rows) { go(app::Route::to(app::Page::play_board, add("Test", rows)).fragment()); }
  void move(Action action, Cell cell) {
    play().runner.move({action, cell}, host.time);
    settle();
  }
  /// Opens every safe cell, or a mine, in a game that has begun.
  void finish(Status end) {
    const Layout& mines = *play().runner.game()->layout();
    CellRange{{}, mines.size()}.for_each([&](Cell cell) {
      const bool wanted = mines[cell].is_mine() == (end == Status::lost);
      if (wanted && !play().runner.over() && play().runner.face(cell) == Face::covered) move(Action::reveal, cell);
    });
  }
  void open_file(const std::string& name, std::string bytes) { app.importer().open(name, std::move(bytes)); }

  /// The visit, which must be of that kind.
  template <typename Kind>
  Kind& visit() {
    app.arrive();
    auto* found = dynamic_cast<Kind*>(&app.visit());
    if (found == nullptr) throw std::runtime_error("Another kind of visit is open at " + host.address);
    return *found;
  }
  app::GameVisit& play() { return visit<app::GameVisit>(); }
  const records::GameData& record() { return play().recorder.record; }
  Picture picture() { return picture_of(*play().runner.game()); }

  FakeHost host;
  app::App app;
};

}  // namespace uncover::testing
