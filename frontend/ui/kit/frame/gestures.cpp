#include "ui/kit/frame/gestures.hpp"

#include <algorithm>

#include "support/bytes.hpp"

namespace uncover::ui {
namespace {

std::uint64_t meaning_of(const Node* node) {
  return node != nullptr ? std::uint64_t{node->id} << 32 | crc32(bytes_of(node->label)) : 0;
}

}  // namespace

bool Gestures::admits(const PointerEvent& event, const Frame& frame, float scroll) {
  using Phase = PointerEvent::Phase;
  if (event.phase == Phase::move) return true;
  heard_ = event.time;
  if (event.phase != Phase::press) {
    if (event.touch) fingers_.erase(event.finger);
    return true;
  }
  const Node* under = frame.node_at(event.at, scroll);
  const NodeId node = under != nullptr ? under->id : 0;
  const bool stray_finger =
      event.touch && std::ranges::any_of(fingers_, [&](const auto& finger) { return finger.second != node; });
  if (event.touch) fingers_[event.finger] = node;
  aim_ = stray_finger ? Meaning{0} : aim_of(event);
  if (aim_ && *aim_ != meaning_of(under)) return false;
  remember(event, frame, scroll);
  return true;
}

bool Gestures::admits_click(const Node& node, double time) const {
  // A key's click, or a screen reader's, has no press of its own, and must not be taken for the end of an old one.
  constexpr double click_follows_within_ms = 100;
  return !aim_ || *aim_ == meaning_of(&node) || time - heard_ >= click_follows_within_ms;
}

std::optional<Gestures::Meaning> Gestures::aim_of(const PointerEvent& press) const {
  // What desktops allow a double click, and how far a second press strays.
  constexpr double double_click_ms = 500;
  const float reach = press.touch ? 32 : 10;
  if (!last_ || press.time - last_->time >= double_click_ms) return std::nullopt;
  Meaning aim = 0;
  for (const auto& [rect, meaning] : last_->controls) {
    if (rect.contains(press.at)) aim = meaning;
  }
  const bool continues = (press.at - last_->at).length() <= reach || (aim != 0 && aim == last_->surface);
  return continues ? std::optional(aim) : std::nullopt;
}

void Gestures::remember(const PointerEvent& press, const Frame& frame, float scroll) {
  const Node* under = frame.node_at(press.at, scroll);
  last_ = Press{press.at, press.time, under != nullptr && under->on_pointer ? meaning_of(under) : 0};
  for (const Node& node : frame.nodes) {
    if (node.is_solid())
      last_->controls.emplace_back(node.rect.moved({0, node.fixed ? 0 : -scroll}), meaning_of(&node));
  }
}

}  // namespace uncover::ui
