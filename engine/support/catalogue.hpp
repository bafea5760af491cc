// A language: a gettext catalogue of whole sentences with named places, as in "Deleted {name}."
// xgettext collects the literals given to tr, tr_n, tr_in and tr_later, so pass these nothing that was put together.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uncover {

/// What goes into a sentence's place. It is never read as a pattern itself, so it may be a user's text.
struct Place {
  Place(const char* place_name, std::string_view text);
  /// With its thousands grouped.
  Place(const char* place_name, std::int64_t number);

  std::string_view name;
  std::string value;
  bool is_number = false;
};
using Places = std::initializer_list<Place>;

/// Marks a message in a table, which goes through `tr` when it is shown.
constexpr const char* tr_later(const char* message) { return message; }

class Catalogue {
 public:
  /// Which of a message's forms goes with a count.
  using PluralRule = std::size_t (*)(std::int64_t count);
  static std::size_t one_or_other(std::int64_t count) { return count == 1 ? 0 : 1; }

  /// Each message's forms, under its English singular. As in gettext, a context goes first, and then the byte 4.
  using Entries = std::map<std::string, std::vector<std::string>, std::less<>>;

  /// A message that it lacks stays English, so an empty catalogue is English.
  explicit Catalogue(Entries entries = {}, PluralRule plural = one_or_other);

  std::string tr(const char* message, Places places = {}) const;
  /// The count fills the place {count}, unless `places` has one of that name.
  std::string tr_n(const char* one, const char* many, std::int64_t count, Places places = {}) const;
  /// For a message that has more than one meaning in English.
  std::string tr_in(const char* context, const char* message, Places places = {}) const;
  /// Whole sentences one after the other, as not every language puts a space between them.
  std::string paragraph(std::string_view first, std::string_view second) const;
  /// For a name that comes from data. One that the catalogue lacks stays as it is.
  std::string name_in(const char* context, std::string_view name) const;

  /// A number that is written as in "1,234.5", with this language's signs.
  std::string figure(std::string_view english) const;
  const std::string& decimal_sign() const { return decimal_sign_; }

  const Entries& entries() const { return entries_; }

 private:
  std::string fill(std::string_view pattern, std::span<const Place> places) const;
  std::string_view form(std::string_view key, std::size_t index, std::string_view english) const;

  Entries entries_;
  PluralRule plural_;
  std::string group_sign_ = tr_in("between thousands", ",");
  std::string decimal_sign_ = tr_in("decimal sign", ".");
};

}  // namespace uncover
