#include "support/bytes.hpp"

#include <boost/crc.hpp>

namespace uncover {

std::uint32_t crc32(ByteView bytes) { return crc32(bytes, {}); }

std::uint32_t crc32(ByteView first, ByteView second) {
  boost::crc_32_type crc;
  for (const ByteView bytes : {first, second}) crc.process_bytes(bytes.data(), bytes.size());
  return static_cast<std::uint32_t>(crc.checksum());
}

void ByteWriter::number(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) bytes_.push_back(static_cast<std::uint8_t>(value | 0x80));
  bytes_.push_back(static_cast<std::uint8_t>(value));
}

void ByteWriter::fixed(std::uint64_t value, int size) {
  for (int i = 0; i < size; ++i) bytes_.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

void ByteWriter::raw(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

void ByteWriter::block(ByteView bytes) {
  number(bytes.size());
  raw(bytes);
}

std::uint64_t ByteReader::number() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const std::uint64_t byte = rest_.front();
    rest_ = rest_.subspan(1);
    value |= (byte & 0x7F) << shift;
    if (byte < 0x80) return value;
  }
  reject();
  return 0;
}

std::uint64_t ByteReader::fixed(int size) {
  std::uint64_t value = 0;
  int shift = 0;
  for (const std::uint64_t byte : raw(static_cast<std::size_t>(size))) {
    value |= byte << shift;
    shift += 8;
  }
  return value;
}

ByteView ByteReader::raw(std::size_t size) {
  if (size > rest_.size()) {
    reject();
    return {};
  }
  const ByteView bytes = rest_.first(size);
  rest_ = rest_.subspan(size);
  return bytes;
}

void ByteReader::reject() {
  ok_ = false;
  rest_ = {};
}

}  // namespace uncover
