// The library, and the outbox that keeps every change until it is known to be stored.
#pragma once

#include <array>
#include <map>
#include <set>

#include "app/base/lifetime.hpp"
#include "app/storage/large_layouts.hpp"
#include "records/library.hpp"

namespace uncover::app {

using records::Kind;

class Store {
 public:
  /// `changed` is called when the stored records have been read, and whenever another tab's arrive.
  Store(Host& host, std::function<void()> changed);

  /// A change shows here at once, stored or not.
  const records::Library& library() const { return library_; }
  LargeLayouts& large_layouts() { return large_layouts_; }

  Id new_id();
  /// Its stamp is later than `after`, whatever the clock says.
  void put(records::Key key, ByteView payload, std::int64_t after = -1);
  void remove(records::Key key);
  /// Takes in a record from a backup, with its own stamp. False if the same or a later one is known.
  bool merge(records::Record record);
  /// For after a change that the screen showing did not make itself, such as a restore.
  void tell_changed() const { changed_(); }
  /// Reads what other tabs or processes stored, and stores the outbox.
  void sync();

  /// Moves the bitmap of a layout that is too large for a record to a file of its own.
  records::StoredLayout keep(records::StoredLayout layout);
  void add_large_layout(Id large, Bytes bitmap);
  /// Whether storage may have lost it, so that whoever holds its mines should add it again.
  bool may_lack_large_layout(Id large) const;
  /// For a deleted record that will not be brought back: removes its large layout, unless something else needs that.
  void let_go(const records::Record& deleted);

  /// The first attempt to read has ended, well or badly.
  bool opened() const { return opened_; }
  /// If not, the library may lack much that is stored.
  bool was_read() const { return was_read_; }
  bool saved() const { return outbox_.empty() && !large_layouts_.any_unsaved(); }
  /// No attempt to store is running or about to; one that failed may yet be tried again.
  bool idle() const { return !wanted_ && !flushing_; }
  /// Why nothing is being stored; empty while all is well.
  std::string problem() const { return problem_.empty() ? large_layouts_.problem() : problem_; }
  int damaged_records() const;
  int newer_records() const;
  /// Changes whenever what could not be read does.
  Id unread_fingerprint() const;

 private:
  /// With this many, a library of 10,000 records has about 300 in a file.
  static constexpr std::size_t pack_count = 32;
  struct PackState {
    /// Empty until it has been read, and after a failure.
    std::optional<std::uint64_t> version;
    Bytes unread;
    int damaged = 0;
    int newer = 0;
    bool had_records = false;
  };

  std::int64_t next_stamp(records::Key key, std::int64_t after = -1) const;
  bool needs_large_layout(Id large, records::Key apart_from) const;
  /// Frees what tabs that closed during an offer to undo left behind.
  void tidy_up();
  void flush();
  Result<void> apply(Folder& folder);
  Result<void> apply_to_pack(Folder& folder, std::size_t number, const std::vector<records::Key>& keys);
  void queue_what_is_missing(std::size_t number, const records::Pack& pack);
  void finish(const Result<void>& outcome);

  Host& host_;
  std::function<void()> changed_;
  records::Library library_;
  LargeLayouts large_layouts_;
  /// Each changed key, with the library's revision at its last change.
  std::map<records::Key, std::uint64_t> outbox_;
  std::map<records::Key, std::uint64_t> in_flight_;
  std::array<PackState, pack_count> packs_{};
  /// Empty unless storage was cleared under this tab.
  std::optional<std::set<Id>> layouts_added_since_loss_;
  Timer timer_;
  std::string problem_;
  int failures_ = 0;
  bool flushing_ = false;
  bool wanted_ = false;
  bool opened_ = false;
  bool was_read_ = false;
  bool news_ = false;
};

}  // namespace uncover::app
