// Reads the big-endian fields of a binary replay.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "uncover/result.hpp"

namespace uncover::formats {

/// Keeps the first fault, with its format and byte. After it every read gives zero or nothing, so check `ok` in loops
/// and at the end.
class Unpacker {
 public:
  /// Refuses a file above `max_replay_bytes`.
  Unpacker(std::string_view format, std::string_view file);

  /// Names what is being read, for the message if the bytes run out.
  void begin(std::string_view part) { part_ = part; }
  /// Goes to `offset`, and reads no more than `length` bytes from there.
  void enter(std::string_view part, std::size_t offset, std::size_t length = std::string_view::npos);

  std::string_view take(std::size_t length) {
    if (length > remaining()) return run_out();
    at_ += length;
    return file_.substr(at_ - length, length);
  }
  std::int64_t number(std::size_t length) {
    std::uint64_t value = 0;
    for (const char byte : take(length)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return static_cast<std::int64_t>(value);
  }
  int u8() { return static_cast<int>(number(1)); }
  int u16() { return static_cast<int>(number(2)); }
  int i16() { return static_cast<std::int16_t>(number(2)); }
  /// Text that ends with a zero byte.
  std::string_view text();
  /// Bytes after a length of `length_size` bytes.
  std::string_view block(std::size_t length_size) { return take(static_cast<std::size_t>(number(length_size))); }

  std::size_t offset() const { return at_; }
  std::size_t remaining() const { return end_ - at_; }
  std::string_view rest() const { return file_.substr(at_, remaining()); }

  /// `what` completes "This AVF replay ...".
  void reject(std::size_t offset, std::string_view what);
  bool ok() const { return !fault_; }
  std::unexpected<Error> fault() const { return std::unexpected(*fault_); }

 private:
  std::string_view run_out();

  std::string_view format_;
  std::string_view file_;
  std::string_view part_ = "header";
  std::size_t at_ = 0;
  std::size_t end_;
  std::optional<Error> fault_;
};

}  // namespace uncover::formats
