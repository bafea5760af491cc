#include "records/text/fold.hpp"

#include <algorithm>
#include <initializer_list>

#include "support/text.hpp"

namespace uncover::records {
namespace {

struct Folding {
  char16_t from, first, second;
};

constexpr std::initializer_list<Folding> foldings{
#include "records/text/fold_table.inc"
};

bool is_ignored(char32_t character) {
  const bool combining_accent = character >= 0x300 && character <= 0x36F;
  const bool variation_selector = character >= 0xFE00 && character <= 0xFE0F;
  return combining_accent || variation_selector;
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character < 0x80) {
      folded += static_cast<char>(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
      continue;
    }
    const auto from = [](const Folding& folding) { return char32_t{folding.from}; };
    const auto* found = std::ranges::lower_bound(foldings, character, {}, from);
    if (found != foldings.end() && from(*found) == character) {
      append_utf8(folded, found->first);
      if (found->second != 0) append_utf8(folded, found->second);
    } else if (!is_ignored(character)) {
      append_utf8(folded, character);
    }
  }
  return folded;
}

}  // namespace uncover::records
