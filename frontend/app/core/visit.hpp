// A route opens a visit, which owns all that its screen needs and ends when the player leaves. Its jobs and timers end
// with it, so nothing is ever reset. What must outlive it belongs in program/memory.hpp, or in the store.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// Why a visit has nothing to show.
struct Problem {
  std::string title;
  std::string text;
  /// Opening the route again may go better.
  bool passing = false;
};

/// By itself it has nothing to show: it waits for the library, or has a problem.
class Visit {
 public:
  explicit Visit(Services shared) : services(shared) {}
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  virtual ~Visit() = default;

  /// Records have arrived that the visit did not make itself.
  virtual void library_changed() {}
  /// The tab or the window can no longer be seen, and may never be again.
  virtual void hidden() {}
  /// The last chance to store something. It is skipped after running out of memory, when a move may be half made.
  virtual void leave() { hidden(); }

  /// Whether something that the player asked for is still being made, and would be lost with the page.
  virtual bool is_making_something() const { return false; }

  /// Whether a game is running or about to, so that work which can wait should.
  virtual bool game_is_on() const { return false; }

  void refuse(Problem problem) { problem_ = std::move(problem); }
  const std::optional<Problem>& problem() const { return problem_; }

  const Services services;

 private:
  std::optional<Problem> problem_;
};

/// For a screen that needs only the services. The page tells one from another.
template <Page>
struct PlainVisit : Visit {
  using Visit::Visit;
};

}  // namespace uncover::app
