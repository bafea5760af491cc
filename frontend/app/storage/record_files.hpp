// Which file a record is in. A change goes to `recent`, which is kept small so that a move costs little. From there it
// is copied to `library`, and an old game goes on into a volume, whose record is in one of the `history` files.
// Version 1 kept everything in 32 packs, which are read, and emptied in the same way as `recent`.
//
// A write can fail beside one that succeeds. So a record leaves a file only when the same transaction has read it from
// its next place, and there is no step at which a kill loses anything.
#pragma once

#include "app/base/host.hpp"
#include "records/library.hpp"

namespace uncover::app {

/// What storage holds that cannot be used.
struct Damage {
  int damaged = 0;  ///< Stretches of bytes, each of one record or more.
  int newer = 0;
  /// How often a file was found cut off or emptied. There is no telling how much went with it.
  int cuts = 0;
  /// Changes whenever the rest does.
  Id fingerprint = 0;
};

class RecordFiles {
 public:
  explicit RecordFiles(records::Library& library);

  struct Reading {
    Result<void> outcome;
    bool news = false;
    bool complete = true;
    /// A file that had records was changed by someone else, so it may have lost some.
    bool may_have_lost = false;
    /// Whatever did that may have taken the large files too.
    bool wiped = false;
  };
  /// Merges the files that have changed into the library. It stops within the history once `out_of_time` says so.
  Reading read(Folder& folder, Reach reach, const std::function<bool()>& out_of_time);
  /// The library's records that no file holds.
  std::vector<records::Key> missing() const;
  /// Stores these records of the library, after `read`. The keys are sorted.
  Result<void> write(Folder& folder, const std::vector<records::Key>& keys);

  /// Whether a move would now write more than it should.
  bool crowded() const;
  /// These two follow a complete `read`, with nothing unsaved. The first returns whether there was a need to copy.
  Result<bool> copy_to_library(Folder& folder);
  Result<void> drop_copied(Folder& folder);
  /// Ends every transaction.
  void settle(bool durable);

  Damage damage() const;
  /// Whether a record that cannot be read may need this large file.
  bool may_need(Id large) const;

 private:
  struct Held {
    records::Key key;
    std::int64_t stamp = 0;
    std::size_t bytes = 0;
  };
  struct File {
    std::string name;
    /// Empty until it has been read, and after a write that failed.
    std::optional<std::uint64_t> version;
    std::vector<Held> held;  ///< Sorted.
    Bytes unread;
    Damage damage;
    bool has_end = false;
    bool just_written = false;

    bool holds(records::Key key, std::int64_t stamp) const;
  };
  using Filter = std::function<bool(const records::Record&)>;

  std::span<File> packs();
  const File& home_of(records::Key key) const;
  bool is_copied(records::Key key, std::int64_t stamp) const;
  std::size_t backlog(bool uncopied_only) const;
  void read_file(Folder& folder, File& file, Reading& reading);
  Result<void> rewrite(Folder& folder, File& file, const Filter& stays, const std::vector<records::Key>& added = {});
  Result<void> warn_version_1(Folder& folder);

  records::Library& library_;
  std::vector<File> files_;
  /// A tab of version 1 writes back whatever leaves the packs, so they are left alone once one has been seen.
  bool version_1_is_open_ = false;
};

}  // namespace uncover::app
