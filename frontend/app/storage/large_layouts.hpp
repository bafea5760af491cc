// The mines of large boards: in files of their own, written once, so that a move's save never touches them.
// The moves of a volume are kept in the same way.
// A file holds one piece of a bitmap, because copying all of a huge one at once would stall the page.
#pragma once

#include <map>
#include <memory>

#include "app/base/host.hpp"
#include "records/payloads.hpp"

namespace uncover::app {

using SharedLayout = std::shared_ptr<const Layout>;
using SharedBytes = std::shared_ptr<const Bytes>;

records::StoredLayout pack_layout(const Layout& layout);
/// `layout` must hold its bitmap.
Result<Layout> unpack_layout(const records::StoredLayout& layout);

/// Stores one piece of a large file, with a checksum.
void write_piece(Storage& storage, Id id, ByteView piece, Storage::Done done);

class LargeLayouts {
 public:
  /// Every piece but the last has this size, so the last may be empty. Piece n is stored under the file's id plus n.
  static constexpr std::size_t piece_bytes = std::size_t{1} << 20;
  static constexpr std::size_t most_bytes = max_cells / 8;

  /// `wants_flush` is called when a layout has been added or stored, or storing begins to fail.
  LargeLayouts(Host& host, std::function<void()> wants_flush) : host_(host), wants_flush_(std::move(wants_flush)) {}

  /// `is_new` promises that nothing stored needs it.
  void add(Id id, Bytes bitmap, bool is_new);
  /// It has at most so many bytes.
  void remove(Id id, std::size_t bytes = most_bytes);
  /// Writes those that are not stored yet.
  void flush();

  using Read = std::function<void(Result<SharedBytes>)>;
  /// Answers at once if it can.
  void read(Id id, const Read& done);
  /// The layout with its bitmap, whatever its size.
  void complete(records::StoredLayout layout, const std::function<void(Result<records::StoredLayout>)>& done);
  using Opened = std::function<void(Result<SharedLayout>)>;
  void open(const records::StoredLayout& layout, const Opened& done);
  /// For a layout whose bitmap is at hand. A huge one is unpacked in slices, and so answers later.
  void unpack(const records::StoredLayout& layout, const SharedBytes& bitmap, const Opened& done);

  std::map<Id, SharedBytes> unsaved() const;
  bool any_unsaved() const { return !unsaved_.empty(); }
  bool is_unsaved(Id id) const { return unsaved_.contains(id); }
  const std::string& problem() const { return problem_; }

 private:
  struct Unsaved {
    SharedBytes bitmap;
    bool is_new = false;
    std::size_t pieces_written = 0;
    bool writing = false;
  };

  void write_next(Id id, Unsaved& layout);
  void piece_written(Id id, const SharedBytes& bitmap, const Result<void>& outcome);
  void read_rest(Id id, const std::shared_ptr<Bytes>& bitmap, const Read& done);

  Host& host_;
  std::function<void()> wants_flush_;
  std::map<Id, Unsaved> unsaved_;
  std::string problem_;
};

}  // namespace uncover::app
