#pragma once

#include <string>
#include <string_view>

namespace uncover::records {

/// The text without case and accents, for Latin, Greek, Cyrillic, Armenian and Georgian: "Żółć" becomes "zolc".
/// A small table does this, because a Unicode library would weigh too much in the page.
std::string fold(std::string_view text);

}  // namespace uncover::records
