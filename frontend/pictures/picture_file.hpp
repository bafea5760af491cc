// PNG and JPEG files, which the game and the command read alike.
#pragma once

#include <string_view>

#include "uncover/picture.hpp"

namespace uncover::pictures {

/// By its first bytes. Also true of the other common kinds, so that `decode` can say what is wrong with them.
bool is_picture(std::string_view bytes);

/// Refuses a picture that is past `max_picture_pixels` from its header alone.
Result<Pixels> decode(std::string_view bytes);

}  // namespace uncover::pictures
