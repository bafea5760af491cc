#include "records/backup.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace uncover::records {
namespace {

constexpr std::string_view signature = "Uncover backup\n\x1A";

}  // namespace

bool looks_like_backup(ByteView bytes) { return text_of(bytes).starts_with(signature.substr(0, signature.find('\n'))); }

Bytes backup_around(ByteView records) {
  ByteWriter out;
  out.raw(bytes_of(signature));
  out.number(format_version);
  out.fixed(crc32(records), 4);
  out.block(records);
  return out.take();
}

Result<std::vector<Record>> read_backup(ByteView bytes) {
  constexpr std::string_view too_new = "This backup is from a newer version of Uncover. Update, then restore it.";
  ByteReader in(bytes);
  if (text_of(in.raw(signature.size())) != signature)
    return fail("This is not an Uncover backup, or its start was changed.");
  const std::uint64_t version = in.number();
  if (version > format_version) return fail(std::string(too_new));
  const std::uint64_t checksum = in.fixed(4);
  const ByteView body = in.block();
  if (!in.ok()) {
    return fail(fmt::format("This backup is cut short: it ends after {}.", counted(std::ssize(bytes), "byte")));
  }
  if (version == 0 || !in.finished() || crc32(body) != checksum) {
    return fail("This backup is damaged: its checksum does not match.");
  }
  Pack pack = read_pack(body);
  if (pack.newer > 0) return fail(std::string(too_new));
  if (pack.damaged > 0) return fail(fmt::format("This backup holds {}.", counted(pack.damaged, "damaged record")));
  return std::move(pack.records);
}

}  // namespace uncover::records
