// Replays from files. They are not games, so no statistic sees them. The library has what their list shows, and the
// files themselves lie byte for byte in large files, many to each.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

struct ReplayFacts {
  BoardSpec spec;
  Status status = Status::in_progress;
  std::int64_t time_ms = 0;
  int bbbv = 0;
  int solved_bbbv = 0;
  /// When it was played, or zero if its file does not say.
  std::int64_t date = 0;
  std::string player;
};

struct ReplayData {
  /// The large file, and where in that the replay's own file lies.
  Id large = 0;
  int offset = 0;
  int bytes = 0;
  /// Which of that file's games it is, from 0.
  int game = 0;
  std::string file_name;
  ReplayFacts facts;
};

Bytes encode(const ReplayData& replay);
std::optional<ReplayData> decode_replay(ByteView payload);

}  // namespace uncover::records
