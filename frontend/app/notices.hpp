// What the program tells the player: a notice on the screen, or a sentence for a screen reader alone.
#pragma once

#include <optional>
#include <string>

#include "app/lifetime.hpp"

namespace uncover::app {

struct Notice {
  std::string text;
  bool error = false;
  std::string action_label;
  std::function<void()> action;
  /// Called when the notice goes without its action having been taken.
  std::function<void()> lapsed;
};

class Notices {
 public:
  explicit Notices(Host& host) : host_(host), timer_(host) {}

  /// Replaces the current notice. An error, or a notice with an action, stays until it is dismissed.
  void show(Notice notice);
  void error(const Error& error) { show({.text = error.message, .error = true}); }
  void dismiss();
  void take_action();
  const std::optional<Notice>& current() const { return current_; }

  void announce(const std::string& sentence);
  /// The last sentence announced since this was called before, if any.
  std::string take_announcement() { return std::exchange(announcement_, {}); }

 private:
  Host& host_;
  Timer timer_;
  std::optional<Notice> current_;
  std::string announcement_;
};

}  // namespace uncover::app
