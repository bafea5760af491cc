#pragma once

#include "app/analysis/analysis_memory.hpp"
#include "app/core/visit.hpp"

namespace uncover::app {

/// Opens the route's position; with none, the last one or an empty board.
std::unique_ptr<Visit> open_analysis(Services services, AnalysisMemory& memory);
/// Puts a file's position on the board, and returns its route.
Route adopt_position(AnalysisMemory& memory, BoardFile file);

}  // namespace uncover::app
