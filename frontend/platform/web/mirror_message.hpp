#pragma once

#include <string>

#include "ui/kit/frame/ui.hpp"

namespace uncover::platform {

/// The frame as the JSON that shell/src/mirror.js turns into elements.
std::string mirror_message(const ui::Ui& ui);

}  // namespace uncover::platform
