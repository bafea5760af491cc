// The json layout: {"width":3,"height":2,"mines":1,"start":[0,0],"cells":[[0,1,-1],[0,1,1]]}.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

bool is_json(std::string_view text);
/// One object, or several in a row.
Result<std::vector<Contents>> read_json(std::string_view text);
std::string write_json(const Layout& layout);

}  // namespace uncover::formats
