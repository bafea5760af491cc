// The measures of a finished game, from its facts and its judgement. docs/replays.md defines them.
#pragma once

#include "records/query/statistics.hpp"

namespace uncover::records {

enum class Measure : std::uint8_t {
  time,  ///< In milliseconds, like the pace.
  bbbv_per_second,
  efficiency,
  bbbv,
  pace,
  clicks,
  clicks_per_second,
  rqp,
  stnb,
  // The rest need the judgement.
  left,
  right,
  chords,
  effective,
  correctness,
  throughput,
  openings,
  islands,
  zini,
  human_zini,
  zne,
  path,  ///< In sixteenths of a cell.
};
inline constexpr int measure_count = std::to_underlying(Measure::path) + 1;

/// Empty where it is not known, or would divide by zero. `judgement` may be null.
std::optional<double> value_of(Measure measure, BoardSpec spec, const GameSummary& summary, const Judgement* judgement);
std::optional<double> value_of(Measure measure, const Library& library, const GameFacts& game);
/// For a measure of the board, which is neither better nor worse, it is false.
bool lower_is_better(Measure measure);

inline constexpr std::array record_measures{Measure::time, Measure::bbbv_per_second, Measure::efficiency};

struct PersonalRecord {
  Id game = 0;  ///< Zero if there is none.
  double value = 0;

  friend bool operator==(const PersonalRecord&, const PersonalRecord&) = default;
};

/// By `record_measures`.
struct PersonalRecords {
  std::array<PersonalRecord, record_measures.size()> with_flags;
  std::array<PersonalRecord, record_measures.size()> without_flags;
};

/// Of the wins that could set a best time, once they are judged. Of equals, the earliest holds it.
PersonalRecords personal_records(const Library& library, Category category);

}  // namespace uncover::records
