#pragma once

#include <optional>
#include <string_view>

#include "support/bytes.hpp"

namespace uncover::platform {

/// A file of assets/, which cmake/UncoverAssets.cmake compiles in.
std::optional<ByteView> embedded_asset(std::string_view name);

}  // namespace uncover::platform
