// The json layout: {"width":3,"height":2,"mines":1,"start":[0,0],"cells":[[0,1,-1],[0,1,1]]}.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_json(std::string_view text);
/// Objects, bare lists of rows, or lists of either, one after another.
Result<Boards> read_json(std::string_view text);
Result<std::string> write_json(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
