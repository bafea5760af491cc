// Lists the formats of the table, and writes them.
#include "uncover/formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/table.hpp"

namespace uncover::formats {
namespace {

constexpr bool is_writable(const Row& row) { return row.write != nullptr; }

/// Made by the compiler, so a program that only lists the formats links no reader.
template <bool Writable>
constexpr auto listed = [] {
  std::array<FormatInfo, std::ranges::count(table, Writable, is_writable)> infos;
  for (auto next = infos.begin(); const Row& row : table) {
    if (is_writable(row) == Writable) *next++ = row.info;
  }
  std::ranges::sort(infos, {}, &FormatInfo::format);
  return infos;
}();

}  // namespace

std::span<const FormatInfo> all() { return listed<true>; }

std::span<const FormatInfo> read_only() { return listed<false>; }

const FormatInfo& info(Format format) {
  const auto found = std::ranges::find(all(), format, &FormatInfo::format);
  return found != all().end() ? *found : *std::ranges::find(read_only(), format, &FormatInfo::format);
}

std::optional<Format> named(std::string_view name) {
  const auto found = std::ranges::find(all(), name, &FormatInfo::name);
  return found == all().end() ? std::nullopt : std::optional(found->format);
}

Result<std::string> write(Format format, const Layout& layout, const Extras& extras) {
  const auto row = std::ranges::find(table, format, [](const Row& entry) { return entry.info.format; });
  if (row == table.end()) return fail("There is no such format.");
  if (!is_writable(*row))
    return fail(fmt::format("Uncover reads the format {}, but does not write it.", row->info.name));
  return row->write(layout, extras);
}

Result<std::string> write(Format format, const replay::Recording& recording) {
  const auto layout = replay::layout_of(recording);
  if (!layout) return std::unexpected(layout.error());
  return write(format, *layout, {.recording = &recording});
}

}  // namespace uncover::formats
