#include "app/jobs/judge_request.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "app/storage/large_layouts.hpp"
#include "records/payloads.hpp"
#include "support/errors.hpp"
#include "uncover/replay.hpp"

namespace uncover::app {
namespace {

std::vector<records::Mistake> mistakes_in(const Review& review, std::span<const Event> log) {
  // What came before an undo was copied from another game, or from someone else's replay.
  const auto own_from = std::ranges::find(log.rbegin(), log.rend(), Action::undo, &Event::action).base() - log.begin();
  std::vector<records::Mistake> mistakes;
  std::set<std::vector<Cell>> overlooked;
  for (const ReviewedMove& move : std::views::reverse(review.moves)) {
    if (move.event < own_from || mistakes.size() == records::most_mistakes_kept) break;
    const bool needless = move.reason == MoveReason::proved_mine || move.reason == MoveReason::safe_cell_elsewhere;
    // A proof that is overlooked stays there, to be overlooked by the next guess too.
    if (needless && !move.proof.empty() && overlooked.insert(key_step(move.proof)->uses).second)
      mistakes.push_back({move.event, move.pattern});
  }
  return mistakes;
}

/// A game that cannot be replayed gets an empty judgement, so that it is not tried again.
records::Judgement judgement_of(const records::GameData& game, const records::Sittings& sittings) {
  Result<Layout> layout = unpack_layout(game.layout);
  const auto log = records::decode_log(game.log, game.layout.spec.size);
  if (!layout || !log) return {};
  const Result<Review> reviewed = review(*layout, *log);
  const auto recording =
      replay::record(std::make_shared<const Layout>(std::move(*layout)), *log, records::joined(sittings));
  if (!reviewed || !recording) return {};
  const Result<replay::Summary> summary = replay::summarise(*recording);
  if (!summary || summary->status != game.summary.status) return {};
  return {.verdict = reviewed->verdict,
          .used_flags = summary->used_flags,
          .left = summary->counters.left,
          .right = summary->counters.right,
          .chords = summary->counters.chords,
          .effective = summary->counters.effective,
          .openings = summary->openings,
          .islands = summary->islands,
          .zini = summary->zini.value_or(0),
          .human_zini = summary->human_zini.value_or(0),
          .path = recording->has_pointer
                      ? static_cast<int>(std::lround(std::min<double>(summary->counters.path, records::any_count)))
                      : 0,
          .mistakes = mistakes_in(*reviewed, *log)};
}

}  // namespace

Result<std::vector<JudgedGame>> JudgeRequest::run(const Progress& progress) const {
  std::vector<JudgedGame> judged;
  for (const records::Record& record : records::read_pack(pack).records) {
    const auto wanted = std::ranges::find(games, record.key.id);
    if (wanted == games.end() || record.key.kind != records::Kind::game || record.deleted) continue;
    if (progress && !progress(static_cast<double>(judged.size()) / static_cast<double>(games.size())))
      return fail(ErrorCode::cancelled);
    judged.push_back(
        {record.key.id, judgement_of(*records::decode_game(record.payload), sittings[wanted - games.begin()])});
  }
  return judged;
}

}  // namespace uncover::app
