// A platform with no window, whose clock, storage and jobs the test controls.
#pragma once

#include <fstream>
#include <iterator>
#include <limits>
#include <map>

#include "app/jobs/jobs.hpp"
#include "support/random.hpp"

namespace uncover::testing {

/// What the tabs of one browser share.
struct Disk {
  std::map<std::string, Bytes> files;
  std::map<std::string, std::uint64_t> versions;
  std::map<app::Id, Bytes> large;
  std::map<const void*, Bytes> journals;
  bool erases_when_unused = false;
  std::string system_languages;
  /// What a new tab's address asks for.
  std::string asked_language;
  bool full = false;
  /// Once so many writes and removals have been made, each one fails, as if the process had been killed.
  int steps_left = std::numeric_limits<int>::max();
  std::size_t bytes_written = 0;
  int large_reads = 0;
  std::uint64_t last_version = 0;
  std::size_t room_for_large_files = 1000;
  /// Commits land, but are reported as failed.
  bool unacknowledged = false;
  Random random{1};

  bool take_step() {
    if (steps_left <= 0) return false;
    --steps_left;
    return true;
  }
};

class FakeHost final : public app::Host, app::Storage, app::Folder {
 public:
  explicit FakeHost(Disk& disk) : disk_(disk) {}

  double time = 0;
  /// How far the clock moves each time that it is read, which makes work that is done in slices yield.
  double tick = 0;
  /// What the calendar clock is ahead by.
  std::int64_t clock_error = 0;
  bool wants_frame = false;
  bool hidden = false;
  /// Jobs wait while this is set.
  bool jobs_held = false;
  int background_jobs = 0;
  /// Assets, and code that is missing, fail to load while this is set.
  bool offline = false;
  /// As in a page that has only the code of its first screens.
  bool code_missing = false;
  /// Used instead of the Disk, if set.
  app::Storage* real_storage = nullptr;
  std::string address = "#/";
  std::string language;
  std::vector<std::string> told_parent;
  std::string clipboard;
  /// Empty on a platform that has none.
  std::optional<std::string> share_sheet;
  std::vector<app::Signal> signals;
  std::vector<std::pair<std::string, Bytes>> saved_files;
  /// Of the last picture among them, which is kept as its pixels.
  Size picture_size;

  std::string last_file() const { return std::string(text_of(saved_files.back().second)); }

  /// Runs the timers and jobs that come due within so long.
  void run_for(double milliseconds) {
    const double end = time + milliseconds;
    for (;;) {
      if (!jobs_held && !jobs_.empty()) {
        const auto job = jobs_.extract(jobs_.begin());
        job.mapped().second.done(app::run_job(job.mapped().first, {}));
      } else if (!timers_.empty() && timers_.begin()->first <= end) {
        time = std::max(time, timers_.begin()->first);
        timers_.extract(timers_.begin()).mapped()();
      } else {
        break;
      }
    }
    time = std::max(time, end);
  }

  double uptime() override { return time += tick; }
  std::int64_t now() override { return 1'798'156'800'000 + clock_error + static_cast<std::int64_t>(time); }
  int utc_offset(std::int64_t /*time*/) override { return -300; }
  std::uint64_t entropy() override { return disk_.random.next(); }
  void after(double milliseconds, std::function<void()> call) override {
    timers_.emplace(time + milliseconds, std::move(call));
  }
  void redraw() override { wants_frame = true; }
  bool visible() override { return !hidden; }
  app::Storage& storage() override { return real_storage != nullptr ? *real_storage : *this; }
  void read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) override {
    after(1, [this, name, done = std::move(done)] {
      std::ifstream file(UNCOVER_ASSETS "/" + name, std::ios::binary);
      if (offline || !file) return done(fail("It did not load."));
      done(Bytes(std::istreambuf_iterator<char>(file), {}));
    });
  }
  bool has_all_code() override { return !code_missing; }
  void load_all_code(const std::function<void(Result<void>)>& done) override {
    after(1, [this, done] {
      code_missing = offline;
      done(offline ? fail("It did not load.") : Result<void>());
    });
  }
  int start_job(Bytes request, app::JobListener listener) override {
    background_jobs += listener.urgency == app::Urgency::background ? 1 : 0;
    jobs_[++last_job_] = {std::move(request), std::move(listener)};
    return last_job_;
  }
  void cancel_job(int job) override { jobs_.erase(job); }
  std::string system_languages() override { return disk_.system_languages; }
  std::string asked_language() override { return disk_.asked_language; }
  void drop_asked_language() override { disk_.asked_language.clear(); }
  void language_changed(std::string_view tag) override { language = tag; }
  void tell_parent(const std::string& message) override { told_parent.push_back(message); }
  void show_route(const std::string& fragment, bool /*replace*/) override { address = fragment; }
  std::string site_address() override { return "https://example.com/uncover/"; }
  void copy_text(const std::string& text, std::function<void(bool)> done) override {
    clipboard = text;
    done(true);
  }
  void share_text(const std::string& text, std::function<void(bool)> done) override {
    if (share_sheet) share_sheet = text;
    done(share_sheet.has_value());
  }
  Result<std::string> save_picture(const std::string& name, int width, int height, ByteView rgba) override {
    picture_size = {width, height};
    return save_file(name, rgba);
  }
  Result<std::string> save_file(const std::string& name, ByteView bytes) override {
    saved_files.emplace_back(name, Bytes(bytes.begin(), bytes.end()));
    return "Saved.";
  }
  bool pick_file() override { return false; }
  void play(const app::Signal& signal) override { signals.push_back(signal); }

 private:
  void transact(app::Reach /*reach*/, std::function<Result<void>(app::Folder&)> change, Done done) override {
    Result<void> outcome = change(*this);
    if (disk_.unacknowledged) outcome = fail("No answer.");
    after(1, [done = std::move(done), outcome] { done(outcome); });
  }
  void write_large(app::Id id, ByteView bytes, Done done) override {
    const bool full = disk_.full || disk_.large.size() >= disk_.room_for_large_files || !disk_.take_step();
    if (!full) disk_.large[id].assign(bytes.begin(), bytes.end());
    after(1, [done = std::move(done), full] { done(full ? fail("The disk is full.") : Result<void>()); });
  }
  void read_large(app::Id id, std::function<void(Result<Bytes>)> done) override {
    ++disk_.large_reads;
    after(1, [this, id, done = std::move(done)] { done(disk_.large.contains(id) ? disk_.large[id] : Bytes{}); });
  }
  void remove_large(app::Id id) override {
    if (disk_.large.contains(id) && disk_.take_step()) disk_.large.erase(id);
  }
  void list_large(std::function<void(const std::vector<app::Id>&)> done) override {
    std::vector<app::Id> ids;
    ids.reserve(disk_.large.size());
    for (const auto& [id, bytes] : disk_.large) ids.push_back(id);
    after(1, [done = std::move(done), ids] { done(ids); });
  }
  bool write_journal(ByteView records) override {
    for (const void* tab : std::exchange(journals_read_, {})) disk_.journals.erase(tab);
    disk_.journals[this].assign(records.begin(), records.end());
    if (records.empty()) disk_.journals.erase(this);
    return true;
  }
  Bytes read_journals() override {
    ByteWriter all;
    for (const auto& [tab, journal] : disk_.journals) {
      journals_read_.push_back(tab);
      all.raw(journal);
    }
    return all.take();
  }
  bool erases_when_unused() override { return disk_.erases_when_unused; }

  std::uint64_t version(const std::string& name) override { return disk_.versions[name]; }
  Result<Bytes> read(const std::string& name) override { return disk_.files.at(name); }
  Result<void> write(const std::string& name, ByteView bytes) override {
    if (disk_.full || !disk_.take_step()) return fail("The disk is full.");
    disk_.files[name].assign(bytes.begin(), bytes.end());
    disk_.bytes_written += bytes.size();
    disk_.versions[name] = disk_.last_version = std::max(disk_.last_version, disk_.versions[name]) + 1;
    return {};
  }
  Result<void> remove(const std::string& name) override {
    if (!disk_.take_step()) return fail("The file cannot be removed.");
    disk_.files.erase(name);
    disk_.versions.erase(name);
    return {};
  }

  Disk& disk_;
  std::multimap<double, std::function<void()>> timers_;
  std::map<int, std::pair<Bytes, app::JobListener>> jobs_;
  std::vector<const void*> journals_read_;
  int last_job_ = 0;
};

}  // namespace uncover::testing
