#include "ui/kit/paint/line_breaks.hpp"

#include "support/text.hpp"

namespace uncover::ui {
namespace {

constexpr std::u32string_view never_first =
    U"!%),.:;?]}’”…、。々〉》」』】〕・ー！％），．：；？］｝～ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u00A0";
constexpr std::u32string_view never_last = U"([{‘“〈《「『【〔（［｛\u00A0";

/// Han characters, kana, and the punctuation that goes with them.
bool is_wide(char32_t character) {
  return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xFF01 && character <= 0xFF60);
}

bool may_break(char32_t before, char32_t after) {
  if (after == ' ') return true;
  if (before == '-') return after >= 'A';
  return (is_wide(before) || is_wide(after)) && before != ' ' && !never_last.contains(before) &&
         !never_first.contains(after);
}

}  // namespace

std::size_t last_line_break(std::string_view text, std::size_t most) {
  std::size_t found = 0;
  char32_t before = 0;
  for (std::string_view rest = text; !rest.empty() && text.size() - rest.size() <= most;) {
    const std::size_t at = text.size() - rest.size();
    const char32_t after = take_character(rest);
    if (may_break(before, after)) found = at;
    before = after;
  }
  return found;
}

}  // namespace uncover::ui
