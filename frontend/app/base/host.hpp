// All that the program needs from a platform, apart from drawing. Everything is called on one thread.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "records/record.hpp"
#include "uncover/result.hpp"

namespace uncover::app {

using records::Id;

/// The stored files, while this process alone may touch them.
class Folder {
 public:
  virtual ~Folder() = default;
  /// Changes whenever the file does; zero if there is none.
  virtual std::uint64_t version(const std::string& name) = 0;
  virtual Result<Bytes> read(const std::string& name) = 0;
  virtual Result<void> write(const std::string& name, ByteView bytes) = 0;
  virtual Result<void> remove(const std::string& name) = 0;
};

/// Whether a transaction may touch the files whose names begin with "history", which can be slow to bring up to date.
enum class Reach : std::uint8_t { without_history, everything };

/// Each call that answers does so later, exactly once.
class Storage {
 public:
  using Done = std::function<void(Result<void>)>;

  virtual ~Storage() = default;
  /// Takes the lock, brings the folder up to date, runs `change`, and makes what that wrote durable. One at a time.
  virtual void transact(Reach reach, std::function<Result<void>(Folder&)> change, Done done) = 0;
  /// Large files are written once and kept apart from the folder, so they need no lock and cost nothing until read.
  virtual void write_large(Id id, ByteView bytes, Done done) = 0;
  virtual void read_large(Id id, std::function<void(Result<Bytes>)> done) = 0;
  virtual void remove_large(Id id) = 0;
  /// Gives those that it can find.
  virtual void list_large(std::function<void(const std::vector<Id>&)> done) = 0;

  /// A page can end before a transaction does. A journal is written at once, and replaces this tab's earlier one and
  /// those that it has read. False if it was not written.
  virtual bool write_journal(ByteView /*records*/) { return false; }
  /// Those of all tabs, one after another.
  virtual Bytes read_journals() { return {}; }
  /// Whether the platform erases what is stored when it has not been used for some days.
  virtual bool erases_when_unused() { return false; }
};

/// Nobody waits for a job in the background, so it must never hold up one that is awaited.
enum class Urgency : std::uint8_t { awaited, background };

struct JobListener {
  std::function<void(double)> progress;
  /// What `run_job` returned, or why it could not be run.
  std::function<void(Result<Bytes>)> done;
  Urgency urgency = Urgency::awaited;
};

/// Something to hear and to feel. Either part may be empty.
struct Signal {
  static constexpr int sample_rate = 24'000;

  /// One channel, from -1 to 1.
  std::span<const float> sound;
  /// Milliseconds on and off, in turn.
  std::span<const int> vibration;
};

class Host {
 public:
  virtual ~Host() = default;

  /// Milliseconds since 1970, UTC.
  virtual std::int64_t now() = 0;
  /// A clock that never jumps, in milliseconds. Input events are stamped with it.
  virtual double uptime() = 0;
  /// Local time minus UTC at that moment, in minutes.
  virtual int utc_offset(std::int64_t time) = 0;
  virtual std::uint64_t entropy() = 0;

  virtual void after(double milliseconds, std::function<void()> call) = 0;
  /// Asks for a frame. Nothing is drawn unasked.
  virtual void redraw() = 0;
  virtual bool visible() = 0;

  virtual Storage& storage() = 0;
  /// A file of the build's assets, named as in "lessons/course.json". It answers later, exactly once,
  /// so guard `done` with a Lifetime. An error is worded for the player, and asking again tries again.
  virtual void read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) = 0;
  /// The page starts with the code of its first screens alone, and fetches the rest.
  virtual bool has_all_code() { return true; }
  /// For when it has not. It answers as `read_asset` does.
  virtual void load_all_code(const std::function<void(Result<void>)>& done) { done({}); }
  /// Has `run_job` called away from this thread.
  virtual int start_job(Bytes request, JobListener listener) = 0;
  /// The listener is not called again.
  virtual void cancel_job(int job) = 0;

  /// The tags of the user's languages, best first, with commas between them.
  virtual std::string system_languages() = 0;
  /// The tag that the address asks for, if any.
  virtual std::string asked_language() { return {}; }
  /// The player has chosen for themselves, so the address is to ask no longer.
  virtual void drop_asked_language() {}
  /// `tr` now speaks that language.
  virtual void language_changed(std::string_view /*tag*/) {}

  /// For the page that has this one in a frame. The message is JSON.
  virtual void tell_parent(const std::string& /*message*/) {}
  /// Puts the route in the address bar and the history.
  virtual void show_route(const std::string& fragment, bool replace) = 0;
  /// What goes before the fragment of a share link. May be empty.
  virtual std::string site_address() = 0;
  virtual void copy_text(const std::string& text, std::function<void(bool copied)> done) = 0;
  /// Offers text in the system's share sheet, where the user may still decline. With no sheet it answers at once.
  virtual void share_text(const std::string& text, std::function<void(bool offered)> done) = 0;
  /// Hands a file to the user. Returns a sentence that says where it went.
  virtual Result<std::string> save_file(const std::string& name, ByteView bytes) = 0;
  /// The same for a picture, as PNG. `rgba` is row by row from the top.
  virtual Result<std::string> save_picture(const std::string& name, int width, int height, ByteView rgba) = 0;
  /// Lets the user choose a file, which arrives at App::open_file. False if the platform has no way to.
  virtual bool pick_file() = 0;
  /// Starts it, over any sound that is playing, and returns at once. What the device cannot do is left out.
  virtual void play(const Signal& signal) = 0;
};

}  // namespace uncover::app
