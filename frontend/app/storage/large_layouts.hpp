// The mines of large boards: in files of their own, written once, so that a move's save never touches them.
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

class LargeLayouts {
 public:
  /// `wants_flush` is called when a layout has been added or stored, or storing begins to fail.
  LargeLayouts(Host& host, std::function<void()> wants_flush) : host_(host), wants_flush_(std::move(wants_flush)) {}

  /// `is_new` promises that nothing stored needs it.
  void add(Id id, Bytes bitmap, bool is_new);
  void remove(Id id);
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

  void write_piece(Id id, Unsaved& layout);
  void piece_written(Id id, const SharedBytes& bitmap, const Result<void>& outcome);
  void read_rest(Id id, const std::shared_ptr<Bytes>& bitmap, const Read& done);

  Host& host_;
  std::function<void()> wants_flush_;
  std::map<Id, Unsaved> unsaved_;
  std::string problem_;
};

}  // namespace uncover::app
