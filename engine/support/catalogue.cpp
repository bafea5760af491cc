#include "support/catalogue.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace uncover {

Place::Place(const char* place_name, std::string_view text) : name(place_name), value(text) {}

Place::Place(const char* place_name, std::int64_t number)
    : name(place_name), value(with_commas(number)), is_number(true) {}

Catalogue::Catalogue(Entries entries, PluralRule plural) : entries_(std::move(entries)), plural_(plural) {}

/// A place that has no value stays as it is, so a slip in a translation shows and stops nothing.
std::string Catalogue::fill(std::string_view pattern, std::span<const Place> places) const {
  std::string text;
  while (!pattern.empty()) {
    const std::size_t end = pattern.front() == '{' ? pattern.find('}') : std::string_view::npos;
    const auto place = end == std::string_view::npos
                           ? places.end()
                           : std::ranges::find(places, pattern.substr(1, end - 1), &Place::name);
    if (place == places.end()) {
      text += pattern.front();
      pattern.remove_prefix(1);
    } else {
      text += place->is_number ? figure(place->value) : place->value;
      pattern.remove_prefix(end + 1);
    }
  }
  return text;
}

std::string_view Catalogue::form(std::string_view key, std::size_t index, std::string_view english) const {
  const auto entry = entries_.find(key);
  return entry != entries_.end() && index < entry->second.size() ? entry->second[index] : english;
}

std::string Catalogue::tr(const char* message, Places places) const { return fill(form(message, 0, message), places); }

std::string Catalogue::tr_n(const char* one, const char* many, std::int64_t count, Places places) const {
  std::vector<Place> with_count(places);
  with_count.emplace_back("count", count);
  return fill(form(one, plural_(count), count == 1 ? one : many), with_count);
}

std::string Catalogue::tr_in(const char* context, const char* message, Places places) const {
  return fill(name_in(context, message), places);
}

std::string Catalogue::paragraph(std::string_view first, std::string_view second) const {
  return tr_in("two sentences", "{first} {second}", {{"first", first}, {"second", second}});
}

std::string Catalogue::name_in(const char* context, std::string_view name) const {
  return std::string(form((std::string(context) + '\4').append(name), 0, name));
}

std::string Catalogue::figure(std::string_view english) const {
  std::string text;
  for (const char sign : english) {
    switch (sign) {
      case ',': text += group_sign_; break;
      case '.': text += decimal_sign_; break;
      default: text += sign;
    }
  }
  return text;
}

}  // namespace uncover
