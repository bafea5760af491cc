// The one scale of spacing and type, in logical pixels. A screen has no measures of its own but those of its artwork.
#pragma once

#include "ui/kit/paint/painter.hpp"

namespace uncover::ui {

namespace space {
inline constexpr float xs = 4;
inline constexpr float s = 8;
inline constexpr float m = 12;
inline constexpr float l = 16;
inline constexpr float xl = 24;
}  // namespace space

namespace radius {
inline constexpr float mark = 3;
inline constexpr float control = 10;
inline constexpr float box = 12;
inline constexpr float card = 16;
}  // namespace radius

namespace font {
inline constexpr Font small{13};
inline constexpr Font label{13, true};
/// For the lines of a table.
inline constexpr Font compact{14};
inline constexpr Font body{15};
inline constexpr Font strong{15, true};
/// Phones zoom in on a field whose text is any smaller.
inline constexpr Font field{16};
/// Its size makes Dear ImGui's lines `code_line_height` high.
inline constexpr Font code{16.53F, false, true};
inline constexpr Font lead{17};
inline constexpr Font subheading{17, true};
inline constexpr Font heading{19, true};
inline constexpr Font figure{23, true};
inline constexpr Font title{34, true};
}  // namespace font

/// The least size of anything to press, for fingers.
inline constexpr float control_height = 44;
/// For the one button that a screen is about.
inline constexpr float main_control_height = 48;
inline constexpr float icon_size = 20;
inline constexpr float code_line_height = 20;

/// How wide a block of content grows.
namespace measure {
inline constexpr float aside = 340;
inline constexpr float prose = 680;
inline constexpr float page = 1120;
}  // namespace measure

/// A phone held upright; a tablet or a phone held sideways; a window with room for two columns.
enum class SizeClass : std::uint8_t { compact, medium, wide };

constexpr SizeClass class_of_width(float width) {
  return width < 640 ? SizeClass::compact : width < 920 ? SizeClass::medium : SizeClass::wide;
}
constexpr SizeClass class_of_height(float height) {
  return height < 500 ? SizeClass::compact : height < 880 ? SizeClass::medium : SizeClass::wide;
}

}  // namespace uncover::ui
