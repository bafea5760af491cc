// The library, and the outbox that keeps every change until it is known to be stored.
#pragma once

#include <map>
#include <set>

#include "app/storage/archive.hpp"
#include "app/storage/large_layouts.hpp"
#include "app/storage/record_files.hpp"
#include "app/storage/reels.hpp"

namespace uncover::app {

using records::Kind;

class Store {
 public:
  /// `changed` is called when stored records have been read, and whenever another tab's arrive.
  Store(Host& host, std::function<void()> changed);

  /// A change shows here at once, stored or not.
  const records::Library& library() const { return library_; }
  LargeLayouts& large_layouts() { return large_layouts_; }
  Archive& archive() { return archive_; }
  Reels& reels() { return reels_; }
  Host& host() const { return host_; }

  Id new_id();
  /// Its stamp is later than `after`, whatever the clock says. A game's is also later than every other game's.
  void put(records::Key key, ByteView payload, std::int64_t after = -1);
  /// A `large` file that the record needed goes a week later, unless it is needed by then.
  void remove(records::Key key, Id large = 0);
  /// Takes in a record with its own stamp. False if the same or a later one is known.
  bool merge(records::Record record);
  /// For after a change that the screen showing did not make itself, such as a restore.
  void tell_changed() const { changed_(); }
  /// Reads what other tabs or processes stored, and stores the outbox.
  void sync();
  /// For when the page may be about to end: leaves the outbox where the next start finds it. False if it could not.
  bool keep_journal();

  /// Moves the bitmap of a layout that is too large for a record to a file of its own.
  records::StoredLayout keep(records::StoredLayout layout);
  void add_large_layout(Id large, Bytes bitmap);
  /// Whether storage may have lost it, so that whoever holds its mines should add it again.
  bool may_lack_large_layout(Id large) const;

  /// The first attempt to read all but the history has ended, well or badly. That is enough to start a new game.
  bool can_play() const { return can_play_; }
  /// So has the first attempt to read the history.
  bool opened() const { return opened_; }
  /// Calls at once if it has.
  void when_opened(std::function<void()> call);
  /// If not, the library may lack much that is stored.
  bool was_read() const { return was_read_; }
  bool saved() const { return outbox_.empty() && !large_layouts_.any_unsaved(); }
  bool is_unsaved(records::Key key) const { return outbox_.contains(key); }
  /// No attempt to store is running or about to; one that failed may yet be tried again.
  bool idle() const { return !wanted_ && !flushing_; }
  /// Why nothing is being stored; empty while all is well.
  std::string problem() const { return problem_.empty() ? large_layouts_.problem() : problem_; }
  const RecordFiles& files() const { return files_; }

 private:
  /// What is left to do so that `recent` is small and the packs are gone.
  enum class Tidying : std::uint8_t { nothing, copy, drop };

  std::int64_t next_stamp(records::Key key, std::int64_t after = -1) const;
  void replay_journals();
  void flush_soon();
  void flush();
  bool can_tidy() const;
  Result<void> apply(Folder& folder, Reach reach);
  std::vector<records::Key> take_from_outbox(bool with_history);
  Result<void> tidy(Folder& folder);
  void finish(const Result<void>& outcome);
  void tell(bool failed);

  Host& host_;
  std::function<void()> changed_;
  records::Library library_;
  RecordFiles files_{library_};
  LargeLayouts large_layouts_;
  Archive archive_;
  Reels reels_{*this};
  /// Each changed key, with the library's revision at its last change.
  std::map<records::Key, std::uint64_t> outbox_;
  std::map<records::Key, std::uint64_t> in_flight_;
  /// Empty unless storage was cleared under this tab.
  std::optional<std::set<Id>> layouts_added_since_loss_;
  std::vector<std::function<void()>> waiting_for_opening_;
  Timer timer_;
  std::string problem_;
  int failures_ = 0;
  Tidying tidying_ = Tidying::copy;
  bool flushing_ = false;
  bool only_tidying_ = false;
  bool wanted_ = false;
  bool history_wanted_ = true;
  bool can_play_ = false;
  bool opened_ = false;
  bool was_read_ = false;
  bool news_ = false;
  bool has_journal_ = false;
};

}  // namespace uncover::app
