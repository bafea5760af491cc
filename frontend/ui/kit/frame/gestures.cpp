#include "ui/kit/frame/gestures.hpp"

#include <algorithm>

#include "support/bytes.hpp"
#include "support/random.hpp"

namespace uncover::ui {
namespace {

/// With its place, since a control that slides under the pointer, as the next row of a list does, is new there.
std::uint64_t meaning_of(const Node& node) {
  return derive_seed(std::uint64_t{node.id} << 32 | crc32(bytes_of(node.label)), std::llround(node.rect.y));
}

}  // namespace

bool Gestures::admits(const PointerEvent& event, const Frame& frame, float scroll) {
  using Phase = PointerEvent::Phase;
  if (event.phase == Phase::move) return true;
  if (event.phase != Phase::press) {
    if (event.touch) fingers_.erase(event.finger);
    if (dropped_) dropped_ = event.time;
    return true;
  }
  const Node* under = frame.node_at(event.at, scroll);
  const NodeId node = under != nullptr ? under->id : 0;
  const bool stray_finger =
      event.touch && std::ranges::any_of(fingers_, [&](const auto& finger) { return finger.second != node; });
  if (event.touch) fingers_[event.finger] = node;
  dropped_ = stray_finger || lands_on_newcomer(event, frame, under) ? std::optional(event.time) : std::nullopt;
  return !dropped_;
}

bool Gestures::lands_on_newcomer(const PointerEvent& press, const Frame& frame, const Node* under) {
  // What desktops allow a double click, and how far a second press strays.
  constexpr double double_click_ms = 500;
  const float reach = press.touch ? 32 : 10;
  const bool continues =
      last_ && press.time - last_->time < double_click_ms && (press.at - last_->at).length() <= reach;
  if (continues && under != nullptr && !last_->controls.contains(meaning_of(*under))) return true;
  last_ = Press{press.at, press.time};
  for (const Node& node : frame.nodes) {
    if (node.is_solid()) last_->controls.insert(meaning_of(node));
  }
  return false;
}

bool Gestures::ends_dropped_press(double time) const {
  // A screen reader's click has no press of its own, and must not be taken for the end of an old one.
  constexpr double click_follows_within_ms = 100;
  return dropped_ && time - *dropped_ < click_follows_within_ms;
}

}  // namespace uncover::ui
