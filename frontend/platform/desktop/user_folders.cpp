#include "platform/desktop/user_folders.hpp"

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace uncover::platform {
namespace {

namespace fs = std::filesystem;

fs::path path_in(const char* variable, const fs::path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

/// user-dirs.dirs has lines such as XDG_DOWNLOAD_DIR="$HOME/Downloads", or with an absolute path.
fs::path configured_downloads(const fs::path& home) {
  constexpr std::string_view key = "XDG_DOWNLOAD_DIR=";
  constexpr std::string_view in_home = "$HOME";
  std::string folder = "$HOME/Downloads";
  std::ifstream file(path_in("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) std::istringstream(line.substr(key.size())) >> std::quoted(folder);
  }
  return folder.starts_with(in_home) ? home.string() + folder.substr(in_home.size()) : folder;
}

}  // namespace

fs::path download_folder() {
  const fs::path home = path_in("HOME", ".");
  const fs::path folder = path_in("XDG_DOWNLOAD_DIR", configured_downloads(home));
  std::error_code absent;
  return fs::is_directory(folder, absent) ? folder : home;
}

}  // namespace uncover::platform
