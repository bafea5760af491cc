// Strict reading of JSON values. A fault is noted with its place and reading goes on, so that all are reported at once.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scratch/config/json.hpp"
#include "scratch/numbers/decimal.hpp"

namespace uncover::scratch {

/// The members of an object with fixed keys, by their snake_case spelling.
struct Fields {
  const Json* object = nullptr;
  std::map<std::string_view, const Json*> members;
  /// Keys that an unknown key was taken to mean. They are not reported a second time, as missing.
  std::vector<std::string_view> misspelt;

  const Json* find(std::string_view key) const;
};

/// Every function that takes a pointer gives nothing for null, which stands for a value that is absent.
class Reader {
 public:
  /// `root` was parsed from `text`. Both outlive the reader.
  Reader(std::string_view text, const Json& root) : text_(text), root_(root) {}

  void error(const Json& value, std::string message) { note(Severity::error, value.offset, std::move(message)); }
  void warn(const Json& value, std::string message) { note(Severity::warning, value.key_offset, std::move(message)); }
  void error_at_key(const Json& value, std::string message) {
    note(Severity::error, value.key_offset, std::move(message));
  }
  void note(Severity severity, std::uint32_t offset, std::string message);
  int errors() const { return counts_[static_cast<int>(Severity::error)]; }
  std::vector<Diagnostic> diagnostics() const;

  bool is(const Json* value, Json::Type type);
  Fields fields(const Json* value, std::initializer_list<std::string_view> keys);
  const Json* require(const Fields& fields, std::string_view key);
  /// The members of an object whose keys are names of the author's choosing, without repeats.
  std::vector<const Json*> named(const Json* value, int most, std::string_view plural);
  std::span<const Json> list(const Json* value);
  /// Not negative.
  std::optional<Decimal> number(const Json* value);
  std::optional<int> whole_number(const Json* value, int least, int most);
  /// The index of the string among `choices`.
  std::optional<int> choice(const Json* value, std::span<const std::string_view> choices);
  /// The entry of a table of kinds that the string names.
  template <typename Meaning, std::size_t Count>
  const Meaning* kind(const Json* value, const std::array<Meaning, Count>& kinds) {
    std::array<std::string_view, Count> names;
    std::ranges::transform(kinds, names.begin(), &Meaning::name);
    const auto index = choice(value, names);
    return index ? &kinds[*index] : nullptr;
  }
  /// The field `needed`, which `owner` takes its parameter from. The other `keys` get a warning.
  const Json* parameter(const Fields& fields, std::initializer_list<std::string_view> keys, std::string_view needed,
                        std::string_view owner);

  /// " Did you mean ...?" if `word` is nearly one of `known`, else nothing.
  std::string suggest(std::string_view word, std::span<const std::string_view> known) const;

 private:
  struct Note {
    Severity severity = Severity::error;
    std::uint32_t offset = 0;
    std::string message;
  };

  std::string_view text_;
  const Json& root_;
  /// In the order of the file.
  std::vector<Note> notes_;
  std::array<int, 2> counts_{};
};

}  // namespace uncover::scratch
