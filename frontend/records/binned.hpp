// A deleted board, game or card waits for a while in a record of its own, under the id that it had.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

inline constexpr int days_in_bin = 30;

struct BinnedData {
  Id large = 0;  ///< The large file that it needs, if any.
  /// The record that brings it back. An old game comes back as a volume of one.
  Kind kind = Kind::board;
  Bytes payload;
  std::int64_t deleted = 0;
  /// The layout_seen record that the deletion made, if it made one, and its stamp then.
  Id mark = 0;
  std::int64_t mark_stamp = 0;
};

struct Binned : BinnedData {
  Id id = 0;

  /// Of the board, game or card itself.
  Key key() const { return {kind == Kind::volume ? Kind::game : kind, id}; }
  /// Empty unless it is a game.
  std::optional<GameFacts> game() const;
};

Bytes encode(const BinnedData& binned);
std::optional<BinnedData> decode_binned(ByteView payload);

/// What can be brought back, latest deletion first.
std::vector<Binned> bin_of(const Library& library);

}  // namespace uncover::records
