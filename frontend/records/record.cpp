#include "records/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "records/payloads.hpp"
#include "support/random.hpp"

namespace uncover::records {
namespace {

constexpr std::string_view marker = "\x89UCR";
constexpr std::size_t header_size = marker.size() + 4 + 4;

/// The body of the record at the front of `bytes`, if it is whole.
std::optional<ByteView> checked_body(ByteView bytes) {
  ByteReader in(bytes);
  if (text_of(in.raw(marker.size())) != marker) return std::nullopt;
  const auto length = static_cast<std::size_t>(in.fixed(4));
  const std::uint64_t checksum = in.fixed(4);
  const ByteView body = in.raw(length);
  if (!in.ok() || body.empty() || crc32(body) != checksum) return std::nullopt;
  return body;
}

bool ends_within_record(ByteView bytes) {
  if (bytes.size() < header_size) return marker.starts_with(text_of(bytes).substr(0, marker.size()));
  return text_of(bytes).starts_with(marker) &&
         ByteReader(bytes.subspan(marker.size())).fixed(4) > bytes.size() - header_size;
}

enum class Unread : std::uint8_t { damaged, newer };

std::expected<Record, Unread> read_body(ByteView body) {
  ByteReader in(body);
  const std::uint64_t version = in.number();
  const std::uint64_t kind = in.number();
  if (version > format_version || kind > std::to_underlying(last_kind)) return std::unexpected(Unread::newer);

  Record record{{static_cast<Kind>(kind), in.fixed(8)}, in.at_most(latest_time), in.flag()};
  const ByteView payload = in.raw(in.remaining());
  record.payload.assign(payload.begin(), payload.end());
  if (!in.ok() || version == 0 || kind == 0 || !has_valid_payload(record)) return std::unexpected(Unread::damaged);
  return record;
}

}  // namespace

Id content_id(ByteView content) {
  Id id = content.size();
  for (std::uint64_t word = 0; content.size() >= sizeof word; content = content.subspan(sizeof word)) {
    std::memcpy(&word, content.data(), sizeof word);
    id = derive_seed(id, word);
  }
  for (const std::uint8_t byte : content) id = derive_seed(id, byte);
  return std::max<Id>(id, 1);
}

std::string to_hex(Id id) { return fmt::format("{:016x}", id); }

std::optional<Id> parse_id(std::string_view hex) {
  Id id = 0;
  const auto [end, error] = std::from_chars(hex.data(), hex.data() + hex.size(), id, 16);
  if (error != std::errc{} || end != hex.data() + hex.size()) return std::nullopt;
  return id;
}

void write_record(const Record& record, ByteWriter& out) {
  ByteWriter head;
  head.number(format_version);
  head.number(std::to_underlying(record.key.kind));
  head.fixed(record.key.id, 8);
  head.number(static_cast<std::uint64_t>(record.stamp));
  head.number(record.deleted ? 1 : 0);

  out.raw(bytes_of(marker));
  out.fixed(head.view().size() + record.payload.size(), 4);
  out.fixed(crc32(head.view(), record.payload), 4);
  out.raw(head.view());
  out.raw(record.payload);
}

std::size_t stored_size(const Record& record) {
  constexpr std::size_t version_kind_id_and_flag = 11;
  const std::size_t stamp = (std::bit_width(static_cast<std::uint64_t>(record.stamp) | 1) + 6) / 7;
  return header_size + version_kind_id_and_flag + stamp + record.payload.size();
}

Pack read_pack(ByteView bytes) {
  Pack pack;
  while (!bytes.empty()) {
    const std::optional<ByteView> body = checked_body(bytes);
    const std::size_t size = body ? header_size + body->size() : std::min(text_of(bytes).find(marker, 1), bytes.size());
    auto record = body ? read_body(*body) : std::unexpected(Unread::damaged);
    if (record) {
      pack.records.push_back(std::move(*record));
    } else {
      ++(record.error() == Unread::newer ? pack.newer : pack.damaged);
      pack.unread.insert(pack.unread.end(), bytes.data(), bytes.data() + size);
      pack.cut_short = size == bytes.size() && ends_within_record(bytes);
    }
    bytes = bytes.subspan(size);
  }
  return pack;
}

Bytes write_pack(const Pack& pack) {
  ByteWriter out;
  for (const Record& record : pack.records) write_record(record, out);
  out.raw(pack.unread);
  return out.take();
}

}  // namespace uncover::records
