// One call from the package's script. Its options are text, as the command's are. The script has checked their types.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "answers/caller.hpp"
#include "answers/dealing.hpp"

namespace uncover::js {

inline constexpr answers::Spelling spelling{.option = "options.", .call = "uncover."};

/// Ends a call, and becomes the Error that the script throws.
struct Refusal {
  Error error;
};

[[noreturn]] void refuse(std::string message, ErrorCode code = ErrorCode::other);

template <typename T>
T or_refuse(Result<T> result) {
  if (!result) throw Refusal{std::move(result.error())};
  return std::move(result).value();
}

/// Refuses an answer with more cells than JavaScript is sure to hold as arrays: running out would end its process.
void check_fits_arrays(std::int64_t cells);

struct Reply {
  /// The script knows these by their numbers.
  enum class Kind : std::uint8_t { json, text, bytes, error };

  std::string body = "null";
  Kind kind = Kind::json;
};

class Request {
 public:
  /// Names and values in turn. A list repeats its name.
  explicit Request(std::span<const std::string> parts) : parts_(parts) {}

  std::vector<std::string_view> all(std::string_view name) const;
  bool has(std::string_view name) const { return !all(name).empty(); }
  /// This and the next two refuse an option that is missing.
  std::string_view text(std::string_view name) const;
  std::int64_t number(std::string_view name, std::int64_t least, std::int64_t most) const;
  std::uint64_t seed() const;
  std::string_view text_or(std::string_view name, std::string_view fallback) const {
    return has(name) ? text(name) : fallback;
  }

  /// Which of `names` the option is, as an index or an enumeration in their order.
  template <typename T = std::size_t, typename Names>
  T choice(std::string_view name, const Names& names) const {
    return static_cast<T>(index_of(name, {names.begin(), names.end()}));
  }

  /// The options that describe a new board.
  answers::BoardRequest board() const;

  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
  template <typename T>
  T heed(answers::WithWarnings<T> answer) {
    for (std::string& warning : answer.warnings) warn(std::move(warning));
    return std::move(answer.value);
  }
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::size_t index_of(std::string_view name, const std::vector<std::string_view>& names) const;
  BoardSpec spec() const;

  std::span<const std::string> parts_;
  std::vector<std::string> warnings_;
};

/// An option's name in a message.
std::string spelt(std::string_view name);

/// A JSON list of `item(0)`, `item(1)` and so on.
template <typename Item>
std::string json_list(std::int64_t count, Item item) {
  std::string list = "[";
  for (std::int64_t index = 0; index < count; ++index) {
    if (index > 0) list += ',';
    list += item(index);
  }
  list += ']';
  return list;
}

}  // namespace uncover::js
