#pragma once

#include "records/judgement.hpp"
#include "records/tracks.hpp"

namespace uncover::app {

struct JudgedGame {
  records::Id game = 0;
  records::Judgement judgement;
};

/// Judges those of `games` that the pack has. Each must be over, and on a board that the solver takes.
struct JudgeRequest {
  /// Records, as in a volume's file.
  Bytes pack;
  std::vector<records::Id> games;
  /// One for each of `games`.
  std::vector<records::Sittings> sittings;

  using Answer = std::vector<JudgedGame>;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
