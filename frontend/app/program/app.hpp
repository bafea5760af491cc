// What the program is doing: the services, and the one visit that is open. It knows nothing of drawing.
#pragma once

#include "app/core/judge.hpp"
#include "app/core/visit.hpp"
#include "app/program/importer.hpp"

namespace uncover::app {

struct Memory;

class App {
 public:
  App(Host& platform, std::string_view fragment);
  ~App();

  /// If the router has a destination, ends the visit and opens the next. Call it after a handler, never from one.
  void arrive();
  Visit& visit() { return *visit_; }
  /// Counts the visits opened.
  int visits() const { return visits_; }

  Importer& importer() { return importer_; }
  /// The tab or the window can no longer be seen.
  void hidden();
  /// Enough has been read for the visit. A game need not wait for the history.
  bool is_ready() const;
  /// For when the page may be about to end. Keeps what it can, and returns whether that is everything.
  bool prepare_to_close();
  /// Call after catching std::bad_alloc: lets go of the visit, and says what happened.
  void out_of_memory();

  Services services() { return {host, store, settings, notices, router, exporter, dailies, language}; }
  const records::Library& library() const { return store.library(); }

  Host& host;
  Store store;
  Settings settings{store};
  Notices notices{host};
  Router router;
  Exporter exporter{host, store, notices};
  Dailies dailies{store.library()};
  LanguageChoice language{host, settings, notices, [this] { stop_waiting(); }};

 private:
  void set_off(const Route& destination);
  void library_changed();
  bool is_waiting() const;
  void stop_waiting();
  void open();

  std::unique_ptr<Memory> memory_;
  std::unique_ptr<Visit> visit_;
  int visits_ = 0;
  Timer arrival_{host};
  Importer importer_;
  Judge judge_{store, [this] { return visit_ && visit_->game_is_on(); }};
};

}  // namespace uncover::app
