#pragma once

#include "app/analysis/position_editor.hpp"
#include "app/jobs/requests.hpp"

namespace uncover::app {

/// The position that was on the analysis board last, so that coming back to it finds undo and its source.
struct AnalysisMemory {
  std::optional<PositionEditor> editor;
  /// What it was read from, if anything.
  BoardFile source;
};

}  // namespace uncover::app
