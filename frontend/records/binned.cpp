#include "records/binned.hpp"

#include <algorithm>
#include <utility>

namespace uncover::records {

std::optional<GameFacts> Binned::game() const {
  if (kind == Kind::volume) return decode_volume(payload)->games.front();
  if (kind == Kind::game) return facts_of({key(), 0, false, payload}, *decode_game(payload));
  return std::nullopt;
}

Bytes encode(const BinnedData& binned) {
  ByteWriter out;
  out.fixed(binned.large, 8);
  out.number(static_cast<std::uint64_t>(binned.deleted));
  out.fixed(binned.mark, 8);
  out.number(static_cast<std::uint64_t>(binned.mark_stamp));
  out.number(std::to_underlying(binned.kind));
  out.block(binned.payload);
  return out.take();
}

std::optional<BinnedData> decode_binned(ByteView payload) {
  ByteReader in(payload);
  BinnedData binned{.large = in.fixed(8)};
  binned.deleted = in.at_most(latest_time);
  binned.mark = in.fixed(8);
  binned.mark_stamp = in.at_most(latest_time);
  const Kind kind = binned.kind = Kind{in.at_most(std::to_underlying(last_kind))};
  const ByteView inner = in.block();
  binned.payload.assign(inner.begin(), inner.end());
  const bool can_be_binned = kind == Kind::board || kind == Kind::game || kind == Kind::card || kind == Kind::volume;
  if (!in.finished() || !can_be_binned || !has_valid_payload({{kind}, 0, false, binned.payload})) return std::nullopt;
  return binned;
}

std::vector<Binned> bin_of(const Library& library) {
  std::vector<Binned> bin;
  for (const Record* record : library.all(Kind::binned)) {
    auto data = decode_binned(record->payload);
    if (!data) continue;
    Binned binned{std::move(*data), record->key.id};
    // Another tab may have played on in a deleted game.
    if (!library.has(binned.key())) bin.push_back(std::move(binned));
  }
  std::ranges::sort(bin, std::greater{}, [](const Binned& binned) { return std::pair(binned.deleted, binned.id); });
  return bin;
}

}  // namespace uncover::records
