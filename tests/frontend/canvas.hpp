// Paints Dear ImGui's triangles in whole numbers, so that a picture is the same on any machine.
#pragma once

#include "ui/kit/paint/image.hpp"

struct ImDrawData;

namespace uncover::testing {

/// A texture's id must be the address of a ui::Image.
ui::Image paint(const ImDrawData& drawing, ui::Colour ground);

}  // namespace uncover::testing
