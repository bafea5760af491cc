// The mines of large boards: each in a file of its own, written once, so that a move's save never touches them.
#pragma once

#include <map>
#include <memory>

#include "app/host.hpp"
#include "library/payloads.hpp"

namespace uncover::app {

using SharedLayout = std::shared_ptr<const Layout>;

library::StoredLayout pack_layout(const Layout& layout);
/// `layout` must hold its bitmap.
Result<Layout> unpack_layout(const library::StoredLayout& layout);

class LargeLayouts {
 public:
  /// `changed` is called when a layout has been stored, or storing begins to fail.
  LargeLayouts(Host& host, std::function<void()> changed) : host_(host), changed_(std::move(changed)) {}

  void add(Id id, Bytes bitmap);
  void remove(Id id);
  /// Writes those that are not stored yet.
  void flush();

  /// Answers at once if it can.
  void read(Id id, const std::function<void(Result<Bytes>)>& done);
  /// The layout with its bitmap, whatever its size.
  void complete(library::StoredLayout layout, const std::function<void(Result<library::StoredLayout>)>& done);
  using Opened = std::function<void(Result<SharedLayout>)>;
  void open(const library::StoredLayout& layout, const Opened& done);
  /// For a layout that holds its bitmap. A huge one is unpacked in slices, and so answers later.
  void unpack(const std::shared_ptr<const library::StoredLayout>& layout, const Opened& done);

  bool any_unsaved() const { return !unsaved_.empty(); }
  bool is_unsaved(Id id) const { return unsaved_.contains(id); }
  const std::string& problem() const { return problem_; }

 private:
  struct Unsaved {
    Bytes file;
    bool writing = false;
  };

  Host& host_;
  std::function<void()> changed_;
  std::map<Id, Unsaved> unsaved_;
  std::string problem_;
};

}  // namespace uncover::app
