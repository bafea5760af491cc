// Binary encoding for stored records, links and job messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace uncover {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string_view text_of(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32(ByteView bytes);
/// The same for `first` followed by `second`.
std::uint32_t crc32(ByteView first, ByteView second);

class ByteWriter {
 public:
  /// Seven bits a byte, lowest first (LEB128).
  void number(std::uint64_t value);
  /// The lowest `size` bytes, lowest first.
  void fixed(std::uint64_t value, int size);
  void raw(ByteView bytes);
  /// A length, then the bytes.
  void block(ByteView bytes);
  void text(std::string_view value) { block(bytes_of(value)); }

  ByteView view() const { return bytes_; }
  Bytes take() { return std::exchange(bytes_, {}); }

 private:
  Bytes bytes_;
};

/// Reads what ByteWriter wrote. After a failure every read gives zero or nothing, so check `ok` once, at the end.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : rest_(bytes) {}

  std::uint64_t number();
  /// A number, which fails if it is above `most`.
  template <typename T>
  T at_most(T most) {
    const std::uint64_t value = number();
    if (value > static_cast<std::uint64_t>(most)) reject();
    return ok_ ? static_cast<T>(value) : T{};
  }
  bool flag() { return at_most(true); }
  std::uint64_t fixed(int size);
  ByteView raw(std::size_t size);
  ByteView block() { return raw(at_most(rest_.size())); }
  std::string text() { return std::string(text_of(block())); }

  void reject();
  std::size_t remaining() const { return rest_.size(); }
  bool ok() const { return ok_; }
  /// Everything was read, and nothing failed.
  bool finished() const { return ok_ && rest_.empty(); }

 private:
  ByteView rest_;
  bool ok_ = true;
};

}  // namespace uncover
