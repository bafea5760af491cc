#include "app/storage/backup_files.hpp"

#include <fmt/format.h>

#include "records/backup.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {
namespace {

using records::Key;
using records::Record;

/// Reads the large files one after another, and puts each with the records that need it. The rest comes last.
class Writer : public std::enable_shared_from_this<Writer> {
 public:
  Writer(Store& store, std::size_t bytes_a_file, std::function<void(const BackupOutcome&)> done)
      : store_(store), bytes_a_file_(bytes_a_file), done_(std::move(done)) {}

  void next() {
    // Looking again finds a volume that was made meanwhile.
    if (wanted_.empty()) find_wanted();
    if (wanted_.empty() || !outcome_.saved) return finish();
    auto node = wanted_.extract(wanted_.begin());
    seen_.insert(node.key());
    store_.large_layouts().read(node.key(), [self = shared_from_this(), id = node.key(),
                                             users = std::move(node.mapped())](const Result<SharedBytes>& bytes) {
      bytes ? self->add_large(id, **bytes, users) : void(++self->outcome_.unreadable);
      self->next();
    });
  }

 private:
  /// A board's new name, and the word that its mines were shown, go where the board does.
  Id large_file_of(const Record& record) const {
    if (record.key.kind != Kind::board_name && record.key.kind != Kind::board_shown)
      return record.deleted ? 0 : records::large_layout_of(record);
    const records::Board* board = store_.library().board(record.key.id);
    return board != nullptr ? board->layout.large_id : 0;
  }

  void find_wanted() {
    for (const auto& [key, record] : store_.library().records()) {
      if (const Id large = large_file_of(record); !seen_.contains(large)) wanted_[large].push_back(key);
    }
  }

  void add_large(Id id, const Bytes& bytes, const std::vector<Key>& users) {
    make_room();
    records::write_record({{Kind::large_layout, id}, 0, false, bytes}, body_);
    for (bool first = true; const Key key : users) {
      const auto found = store_.library().records().find(key);
      if (found == store_.library().records().end() || large_file_of(found->second) != id) continue;
      if (!std::exchange(first, false) && key.kind == Kind::game) make_room();
      records::write_record(found->second, body_);
      written_[key] = found->second.stamp;
    }
  }

  void finish() {
    for (const auto& [key, record] : store_.library().records()) {
      const auto written = written_.find(key);
      if (key.kind == Kind::large_layout || (written != written_.end() && written->second == record.stamp)) continue;
      make_room();
      records::write_record(record, body_);
    }
    save(/*last=*/true);
    done_(outcome_);
  }

  void make_room() {
    if (body_.view().size() >= bytes_a_file_) save(/*last=*/false);
  }

  void save(bool last) {
    const Bytes file = records::backup_around(body_.take());
    if (!outcome_.saved) return;
    const std::string date = records::iso_time_text(store_.host().now()).substr(0, 10);
    const std::string part = ++outcome_.files > 1 || !last ? fmt::format("-part-{}", outcome_.files) : "";
    outcome_.saved = store_.host().save_file(fmt::format("uncover-{}{}.uncover", date, part), file);
  }

  Store& store_;
  std::size_t bytes_a_file_;
  std::function<void(const BackupOutcome&)> done_;
  std::map<Id, std::vector<Key>> wanted_;
  std::set<Id> seen_{0};
  std::map<Key, std::int64_t> written_;
  ByteWriter body_;
  BackupOutcome outcome_;
};

}  // namespace

void write_backup_files(Store& store, std::size_t bytes_a_file, std::function<void(const BackupOutcome&)> done) {
  store.when_opened([writer = std::make_shared<Writer>(store, bytes_a_file, std::move(done))] { writer->next(); });
}

}  // namespace uncover::app
