// What the program tells the player: a notice on the screen, or a sentence for a screen reader alone.
#pragma once

#include <optional>
#include <string>

#include "app/base/lifetime.hpp"
#include "base/text.hpp"

namespace uncover::app {

struct Notice {
  std::string text;
  bool error = false;
  std::string action_label;
  std::function<void()> action;
  /// Where more can be done about it, as a fragment.
  std::string link_label;
  std::string link;
  /// It stands for work that is going on, which its action cancels.
  bool busy = false;
};

class Notices {
 public:
  explicit Notices(Host& host) : host_(host), timer_(host) {}

  /// Replaces the current notice. An error, or a notice with an action, stays until it is dismissed.
  void show(Notice notice);
  void error(const Error& error) { show({.text = worded(error), .error = true}); }
  void dismiss();
  /// For when the player sets about mending what an error named.
  void dismiss_error();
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
