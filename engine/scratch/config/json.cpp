#include "scratch/config/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr std::size_t max_depth = 32;

/// Builds the tree from nlohmann's events. Those carry no position, so it follows along in the text, token by token.
class TreeBuilder {
 public:
  explicit TreeBuilder(std::string_view text) : text_(text) {}

  bool null() { return bare(Json::Type::null); }
  bool boolean(bool /*value*/) { return bare(Json::Type::boolean); }
  bool number_integer(std::int64_t /*value*/) { return bare(Json::Type::number); }
  bool number_unsigned(std::uint64_t /*value*/) { return bare(Json::Type::number); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return bare(Json::Type::number); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool string(std::string& value) {
    add(Json::Type::string).text = value;
    skip_string();
    return true;
  }
  bool key(std::string& value) {
    skip_to_token();
    key_offset_ = offset();
    key_ = value;
    skip_string();
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Json::Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::Type::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t bytes_read, const std::string& token, const nlohmann::json::exception& error) {
    constexpr int number_overflow = 406;
    skip_to_token();
    // The start of the bad token, unless the fault is a comma or colon that was skipped on the way to it.
    at_ = std::min(at_, std::max<std::size_t>(bytes_read, 1) - 1);
    if (error.id == number_overflow) return refuse(fmt::format("The number {} is too large.", in_quotes(token)));

    std::string_view cause = error.what();
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    cause = cause.substr(0, cause.find("; last read"));
    if (at_ >= text_.size()) return refuse(fmt::format("This is not valid JSON: {}.", cause));
    const std::string_view rest = text_.substr(at_, text_.find('\n', at_) - at_);
    return refuse(fmt::format("This is not valid JSON at {}: {}.", in_quotes(rest), cause));
  }

  Json take_root() { return std::move(root_); }
  const JsonError& error() const { return error_; }

 private:
  std::uint32_t offset() const { return static_cast<std::uint32_t>(at_); }
  void move_to(std::size_t place) { at_ = std::min(place, text_.size()); }

  void skip_to_token() {
    for (;;) {
      move_to(text_.find_first_not_of(" \t\r\n,:", at_));
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("//")) {
        move_to(text_.find_first_of("\r\n", at_));
      } else if (const auto end = rest.starts_with("/*") ? rest.find("*/", 2) : rest.npos; end != rest.npos) {
        at_ += end + 2;
      } else {
        return;
      }
    }
  }

  void skip_string() {
    for (++at_; at_ < text_.size() && text_[at_] != '"';) at_ += text_[at_] == '\\' ? 2 : 1;
    move_to(at_ + 1);
  }

  Json& add(Json::Type type) {
    skip_to_token();
    Json& value = open_.empty() ? root_ : open_.back()->children.emplace_back();
    value = {.type = type, .offset = offset(), .key_offset = offset()};
    if (!open_.empty() && open_.back()->type == Json::Type::object) {
      value.key = key_;
      value.key_offset = key_offset_;
    }
    return value;
  }

  bool bare(Json::Type type) {
    Json& value = add(type);
    move_to(text_.find_first_not_of(type == Json::Type::number ? "0123456789+-.eE" : "aeflnrstu", at_));
    value.text = text_.substr(value.offset, at_ - value.offset);
    return true;
  }

  bool open(Json::Type type) {
    open_.push_back(&add(type));
    if (open_.size() > max_depth) return refuse(fmt::format("This is nested deeper than the limit of {}.", max_depth));
    move_to(at_ + 1);
    return true;
  }

  bool close() {
    skip_to_token();
    move_to(at_ + 1);
    open_.pop_back();
    return true;
  }

  bool refuse(std::string message) {
    error_ = {offset(), std::move(message)};
    return false;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Json root_;
  std::vector<Json*> open_;
  std::string key_;
  std::uint32_t key_offset_ = 0;
  JsonError error_;
};

}  // namespace

std::expected<Json, JsonError> parse_json(std::string_view text) {
  // nlohmann would take a NUL for the end of the file, and ignore what follows.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    return std::unexpected(JsonError{static_cast<std::uint32_t>(nul), "This is not valid JSON: it holds a NUL byte."});
  }
  TreeBuilder builder(text);
  constexpr bool whole_text = true;
  constexpr bool allow_comments = true;
  if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder, nlohmann::json::input_format_t::json, whole_text,
                                 allow_comments)) {
    return std::unexpected(builder.error());
  }
  return builder.take_root();
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') json += '\\';
    const auto code = static_cast<unsigned char>(byte);
    json += code < 0x20 || code == 0x7f ? fmt::format("\\u{:04x}", code) : std::string(1, byte);
  }
  return json + '"';
}

std::string write_json(const Json& value) {
  if (value.type == Json::Type::string) return json_string(value.text);
  if (value.type != Json::Type::array && value.type != Json::Type::object) return value.text;
  std::string inside;
  for (const Json& child : value.children) {
    if (!inside.empty()) inside += ", ";
    if (value.type == Json::Type::object) inside += json_string(child.key) + ": ";
    inside += write_json(child);
  }
  if (value.type == Json::Type::array) return '[' + inside + ']';
  return inside.empty() ? "{}" : "{ " + inside + " }";
}

}  // namespace uncover::scratch
