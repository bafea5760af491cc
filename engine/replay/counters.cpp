#include "uncover/counters.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::replay {
namespace {

std::optional<double> ratio(double above, double below) {
  return below > 0 ? std::optional(above / below) : std::nullopt;
}

/// What makes a level's STNB comparable with another's.
std::optional<double> stnb_constant(BoardSpec spec) {
  if (spec == BoardSpec{{8, 8}, 10}) return 36;
  if (spec == intermediate) return 162;
  if (spec == expert || spec == BoardSpec{{16, 30}, 99}) return 435;
  return std::nullopt;
}

bool chord_opens(const Game& game, Cell cell) {
  if (!is_number(game.face(cell))) return false;
  int flags = 0;
  bool covered = false;
  game.spec().size.for_each_neighbour(cell, [&](Cell other) {
    flags += game.face(other) == Face::flag ? 1 : 0;
    covered = covered || game.face(other) == Face::covered;
  });
  return covered && flags == number_of(game.face(cell));
}

}  // namespace

Rates rates(const Counters& counters, BoardSpec spec, int bbbv) {
  const double seconds = static_cast<double>(counters.time_ms) / 1000;
  const double solved = counters.solved_bbbv;
  Rates result{.bbbv_per_second = ratio(solved, seconds),
               .clicks_per_second = ratio(counters.clicks(), seconds),
               .ioe = ratio(solved, counters.clicks()),
               .correctness = ratio(counters.effective, counters.clicks()),
               .throughput = ratio(solved, counters.effective),
               .rqp = ratio(seconds * seconds, solved)};
  if (bbbv <= 0) return result;
  result.estimated_seconds = ratio(seconds * bbbv, solved);
  if (const auto constant = stnb_constant(spec)) {
    result.stnb = ratio(*constant * solved * std::sqrt(solved / bbbv), std::pow(seconds, 1.7));
  }
  return result;
}

void Tally::add(const Game& game, Event event) {
  if (!is_move(event.action) || game.status() != Status::in_progress || !game.spec().size.contains(event.cell)) return;
  const bool covered = game.face(event.cell) == Face::covered;
  if (event.action == Action::flag) {
    ++counters_.right;
    if (covered) flagged_.insert(event.cell);
  } else if (event.action == Action::chord) {
    ++counters_.chords;
    if (chord_opens(game, event.cell)) ++counters_.effective;
  } else {
    ++counters_.left;
    if (covered && (!game.started() || !(*game.layout())[event.cell].is_mine())) ++counters_.effective;
    // The first reveal takes a flag off the start cell, which the log has as a click.
    if (covered && !game.started() && game.start() && game.face(*game.start()) == Face::flag) ++counters_.right;
  }
}

Counters Tally::counters(const Game& game) const {
  Counters counters = counters_;
  if (!game.log().empty()) counters.time_ms = game.log().back().time_ms;
  if (const auto& layout = game.layout()) {
    counters.effective +=
        static_cast<int>(std::ranges::count_if(flagged_, [&](Cell cell) { return (*layout)[cell].is_mine(); }));
  }
  return counters;
}

}  // namespace uncover::replay
