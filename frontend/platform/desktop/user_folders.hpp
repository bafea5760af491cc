#pragma once

#include <filesystem>

namespace uncover::platform {

/// Where exports go: the user's XDG_DOWNLOAD_DIR, or else ~/Downloads. The home folder if that does not exist.
std::filesystem::path download_folder();

}  // namespace uncover::platform
