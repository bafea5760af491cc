#include "records/query/measures.hpp"

#include "uncover/counters.hpp"

namespace uncover::records {
namespace {

std::optional<double> unless_zero(double value) { return value > 0 ? std::optional(value) : std::nullopt; }

}  // namespace

std::optional<double> value_of(Measure measure, BoardSpec spec, const GameSummary& summary,
                               const Judgement* judgement) {
  const bool judged = judgement != nullptr && judgement->measured();
  if (measure >= Measure::left && !judged) return std::nullopt;
  const auto rates = [&] {
    // A rate takes no notice of which button clicked.
    return replay::rates({.time_ms = summary.time_ms,
                          .left = summary.clicks,
                          .effective = judged ? judgement->effective : 0,
                          .solved_bbbv = summary.solved_bbbv},
                         spec, summary.bbbv);
  };
  switch (measure) {
    case Measure::time: return summary.time_ms;
    case Measure::bbbv_per_second: return unless_zero(bbbv_per_second(summary));
    case Measure::efficiency: return unless_zero(efficiency(summary));
    case Measure::bbbv: return unless_zero(summary.bbbv);
    case Measure::pace: return unless_zero(rates().estimated_seconds.value_or(0) * 1000);
    case Measure::clicks: return summary.clicks;
    case Measure::clicks_per_second: return rates().clicks_per_second;
    case Measure::rqp: return rates().rqp;
    case Measure::stnb: return rates().stnb;
    case Measure::left: return judgement->left;
    case Measure::right: return judgement->right;
    case Measure::chords: return judgement->chords;
    case Measure::effective: return judgement->effective;
    case Measure::correctness: return rates().correctness;
    case Measure::throughput: return rates().throughput;
    case Measure::openings: return judgement->openings;
    case Measure::islands: return judgement->islands;
    case Measure::zini: return judgement->zini;
    case Measure::human_zini: return judgement->human_zini;
    case Measure::zne:
      if (summary.status != Status::won || summary.clicks == 0) return std::nullopt;
      return static_cast<double>(judgement->zini) / summary.clicks;
    case Measure::path: return unless_zero(judgement->path);
  }
  std::unreachable();
}

std::optional<double> value_of(Measure measure, const Library& library, const GameFacts& game) {
  return value_of(measure, game.spec, game.summary, measure >= Measure::left ? library.judgement(game) : nullptr);
}

bool lower_is_better(Measure measure) {
  return measure == Measure::time || measure == Measure::pace || measure == Measure::rqp ||
         measure == Measure::clicks || measure == Measure::path ||
         (measure >= Measure::left && measure <= Measure::effective);
}

PersonalRecords personal_records(const Library& library, Category category) {
  PersonalRecords records;
  if (category.assisted) return records;
  for (const GameFacts* game : games_in(library, category)) {
    const Judgement* judgement = may_set_record(game->spec, game->summary) ? library.judgement(*game) : nullptr;
    if (judgement == nullptr || !judgement->measured()) continue;
    for (std::size_t index = 0; index < record_measures.size(); ++index) {
      const Measure measure = record_measures[index];
      PersonalRecord& held = (judgement->used_flags ? records.with_flags : records.without_flags)[index];
      const std::optional<double> value = value_of(measure, game->spec, game->summary, judgement);
      if (value && (held.game == 0 || (lower_is_better(measure) ? *value <= held.value : *value >= held.value)))
        held = {game->id, *value};
    }
  }
  return records;
}

}  // namespace uncover::records
