// Keeps the replays in files that were picked or dropped. Of many files it holds one at a time, so any number will do,
// and it carries on when the player leaves their list.
#pragma once

#include <deque>

#include "app/core/services.hpp"
#include "records/replays.hpp"

namespace uncover::app {

/// A larger file would not fit one large file together with those before it.
inline constexpr std::int64_t most_replay_bytes = 11'000'000;

struct PickedFile {
  std::string name;
  /// Need not be read if it is over `most_replay_bytes`.
  Result<std::string> bytes;
  std::int64_t size = 0;
};

/// Reads one of the files, by its number from 0.
using FileReader = std::function<void(int, std::function<void(PickedFile)>)>;

/// Of the files that are being opened, or were last.
struct IntakeReport {
  int files = 0;
  int files_done = 0;
  int added = 0;
  int already_here = 0;
  /// A sentence or two for each file that was not opened.
  std::vector<std::string> refusals;
  /// Empty once all are done.
  std::function<void()> cancel;

  std::string text() const;
};

/// Says so if a file is too large to be kept as a replay.
Result<void> check_replay_size(std::int64_t size);

class ReplayIntake {
 public:
  ReplayIntake(Services services, IntakeReport& report)
      : services_(services), report_(report), job_(services.host), wait_(services.host) {}

  /// They join any that are still being opened.
  void open_many(int count, FileReader read);
  /// Keeps the games of one file, and shows the game, or their list if there are several.
  void keep_one(const std::string& name, const std::string& bytes, const std::vector<records::ReplayFacts>& games);

 private:
  struct Batch {
    FileReader read;
    int count = 0;
    int next = 0;
  };

  void next();
  void examine(PickedFile file);
  void file_done(const std::string& name, const Result<void>& outcome);
  /// Returns the first game's id.
  Id pack(const std::string& name, const std::string& bytes, const std::vector<records::ReplayFacts>& games);
  void store_packed();
  void finish();

  Services services_;
  IntakeReport& report_;
  std::deque<Batch> batches_;
  /// What will be the next large file, and the replays in it.
  ByteWriter packed_;
  std::map<Id, records::ReplayData> packed_replays_;
  Job job_;
  Timer wait_;
  Lifetime reading_;
};

}  // namespace uncover::app
