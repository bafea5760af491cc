// All that outlives a visit. Each visit is handed its own part.
#pragma once

#include "app/analysis/analysis_memory.hpp"
#include "app/designer/card_draft.hpp"
#include "app/game/game_visit.hpp"
#include "app/home/home_visit.hpp"
#include "app/jobs/requests.hpp"
#include "app/shelf/replay_intake.hpp"
#include "app/statistics/statistics_visit.hpp"

namespace uncover::app {

struct Memory {
  HomeMemory home;
  GameMemory game;
  StatisticsMemory statistics;
  AnalysisMemory analysis;
  DraftKeeper card_draft;
  /// The list of boards, with its search.
  Route list{Page::boards};
  /// The position that was opened last.
  BoardFile file;
  IntakeReport intake;
};

}  // namespace uncover::app
