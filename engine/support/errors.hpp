// The wording of every ErrorCode.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "uncover/result.hpp"

namespace uncover {

class Catalogue;

/// An error that has no code is its own message.
std::string error_text(const Error& error, const Catalogue& language);

/// An error with its facts, which ErrorCode lists, and their English message.
[[nodiscard]] std::unexpected<Error> fail(ErrorCode code, std::array<std::int64_t, 3> numbers = {},
                                          std::string_view text = {});

}  // namespace uncover
