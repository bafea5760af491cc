// Long work on replays. Each StoredLayout here holds its bitmap, whatever its size.
#pragma once

#include "records/replays.hpp"
#include "uncover/formats.hpp"
#include "uncover/replay.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// The games in a file. None if it holds only boards or positions.
struct ReplaysRequest {
  std::string bytes;

  using Answer = std::vector<records::ReplayFacts>;
  Result<Answer> run(const Progress& progress) const;
};

struct RecordingRequest {
  std::string bytes;
  /// Its place in the answer to a ReplaysRequest.
  int game = 0;

  using Answer = replay::Recording;
  Result<Answer> run(const Progress& progress) const;
};

struct BoardMeasures {
  int bbbv = 0;
  int openings = 0;
  int islands = 0;
  std::optional<int> zini;
  std::optional<int> human_zini;
};

struct MeasuresRequest {
  records::StoredLayout layout;

  using Answer = BoardMeasures;
  Result<Answer> run(const Progress& progress) const;
};

struct ZiniRequest {
  records::StoredLayout layout;
  replay::Zini kind = replay::Zini::greedy;

  using Answer = replay::Recording;
  Result<Answer> run(const Progress& progress) const;
};

/// What a player could have seen: the proof of the cell that they went on to, or else any hint.
struct SightRequest {
  Position position;
  std::optional<Cell> cell;

  using Answer = Hint;
  Result<Answer> run(const Progress& progress) const;
};

struct WriteReplayRequest {
  formats::Format format = formats::Format::rawvf;
  replay::Recording recording;

  using Answer = std::string;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
