#include "app/core/notices.hpp"

namespace uncover::app {

void Notices::show(Notice notice) {
  constexpr double time_to_read_ms = 6000;
  dismiss();
  if (!notice.error && !notice.action) timer_.start(time_to_read_ms, [this] { dismiss(); });
  // An error is an alert, which a screen reader speaks by itself.
  if (!notice.error) announce(notice.text);
  current_ = std::move(notice);
}

void Notices::dismiss() {
  timer_.stop();
  current_.reset();
  host_.redraw();
}

void Notices::dismiss_error() {
  if (current_ && current_->error) dismiss();
}

void Notices::take_action() {
  const std::optional<Notice> taken = std::exchange(current_, std::nullopt);
  if (taken && taken->action) taken->action();
  host_.redraw();
}

void Notices::announce(const std::string& sentence) {
  announcement_ = sentence;
  host_.redraw();
}

}  // namespace uncover::app
