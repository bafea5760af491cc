// JSON as a config needs it: numbers stay text, keys keep their order and repeats, and every value knows its place.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace uncover::scratch {

struct Json {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  Type type = Type::null;
  /// Where the value starts, and for a member of an object where its key does, in bytes.
  std::uint32_t offset = 0;
  std::uint32_t key_offset = 0;
  std::string key;
  /// A string's content, or any other scalar as it was written.
  std::string text;
  std::vector<Json> children;
};

struct JsonError {
  std::uint32_t offset = 0;
  std::string message;
};

/// `text` is UTF-8, and may have comments.
std::expected<Json, JsonError> parse_json(std::string_view text);

/// `text` as a JSON string.
std::string json_string(std::string_view text);
/// On one line, with numbers as they were written.
std::string write_json(const Json& value);

}  // namespace uncover::scratch
