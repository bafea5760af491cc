#pragma once

#include <array>
#include <string_view>

namespace uncover::formats {

/// By `replay::Input`. RAWVF has no codes for the last five, but other programs pass over a line that they do not know.
inline constexpr auto rawvf_codes =
    std::to_array<std::string_view>({"mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt", "uncover-pause",
                                     "uncover-hint", "uncover-odds", "uncover-undo", "uncover-known-layout"});

}  // namespace uncover::formats
