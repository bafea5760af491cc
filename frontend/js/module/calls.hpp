// What the script can ask for. docs/javascript.md describes the options. A file comes as the option "input".
#pragma once

#include "request.hpp"
#include "uncover/formats.hpp"

namespace uncover::js {

struct Call {
  std::string_view name;
  Reply (*answer)(Request&);
};

std::span<const Call> board_calls();
std::span<const Call> solver_calls();
std::span<const Call> game_calls();
std::span<const Call> scratch_calls();

/// The one board of the input, or the one that the option "only" picks.
formats::Contents read_one_board(Request& request);

}  // namespace uncover::js
