#include "base/languages.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace uncover {
namespace {

std::string folded(std::string_view tag) {
  std::string text;
  for (const unsigned char letter : tag) text += letter == '_' ? '-' : static_cast<char>(std::tolower(letter));
  return text;
}

std::string without_region(std::string_view tag) { return folded(tag.substr(0, tag.find_first_of("-_"))); }

}  // namespace

const Language* find_language(std::string_view tags) {
  for (const auto tag : std::views::split(tags, ',')) {
    for (const auto key : {folded, without_region}) {
      for (const Language& language : all_languages()) {
        if (key(language.tag) == key({tag.begin(), tag.end()})) return &language;
      }
    }
  }
  return nullptr;
}

/// The file has two tables of lengths and offsets: one for the messages, and one for their translations. In both, a
/// zero byte stands between the forms of a plural.
Result<Catalogue> read_catalogue(const Language& language, ByteView file) {
  constexpr std::uint64_t magic = 0x950412DE;
  bool whole = true;
  const auto part = [&](std::uint64_t at, std::uint64_t size) {
    whole = whole && at + size <= file.size();
    return whole ? file.subspan(at, size) : ByteView();
  };
  const auto word = [&](std::uint64_t at) { return ByteReader(part(at, 4)).fixed(4); };
  const auto text = [&](std::uint64_t row) { return text_of(part(word(row + 4), word(row))); };

  whole = word(0) == magic;
  Catalogue::Entries entries;
  for (std::uint64_t index = 0; index < word(8); ++index) {
    const std::string_view message = text(word(12) + 8 * index);
    // The empty message holds the file's header.
    if (message.empty()) continue;
    std::vector<std::string>& forms = entries[std::string(message.substr(0, message.find('\0')))];
    for (const auto form : std::views::split(text(word(16) + 8 * index), '\0'))
      forms.emplace_back(form.begin(), form.end());
  }
  if (!whole) return fail(language.file() + " is damaged.");
  return Catalogue(std::move(entries), language.plural);
}

}  // namespace uncover
