#include "answers/replays.hpp"

#include <fmt/format.h>

#include <cmath>

#include "answers/json.hpp"
#include "answers/names.hpp"
#include "formats/replays/credits.hpp"

namespace uncover::answers {
namespace {

double to_four_places(double value) { return std::round(value * 10'000) / 10'000; }

/// Only a loss needs the review to be made.
Verdict verdict_of(const formats::Contents& game, const replay::Summary& summary, const Progress& progress) {
  if (summary.status != Status::lost) return summary.status == Status::won ? Verdict::won : Verdict::unfinished;
  if (!game.layout->start()) return Verdict::bad_luck;
  if (!game.replay) return Verdict::unknown;
  const auto reviewed = review(*game.layout, *game.replay, progress);
  return reviewed ? reviewed->verdict : Verdict::unknown;
}

void add_credits(Json& report, const replay::Credits& credits) {
  report["player"] = credits.player;
  if (!credits.player_bytes.empty()) {
    std::string hex;
    for (const char byte : credits.player_bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    report["player_bytes"] = hex;
  }
  report["program"] = credits.program;
  report["date"] = json_of(credits.date_ms.transform(formats::iso_date));
  report["assisted"] = credits.assisted;
}

void add_measures(Json& report, const replay::Summary& summary) {
  const replay::Counters& counters = summary.counters;
  const replay::Rates& rates = summary.rates;
  const auto rate = [](const std::optional<double>& value) { return json_of(value.transform(to_four_places)); };
  report.update({{"bbbv", summary.bbbv},
                 {"solved_bbbv", counters.solved_bbbv},
                 {"left", counters.left},
                 {"right", counters.right},
                 {"double", counters.chords},
                 {"effective", counters.effective},
                 {"openings", summary.openings},
                 {"islands", summary.islands},
                 {"zini", json_of(summary.zini)},
                 {"hzini", json_of(summary.human_zini)},
                 {"path", to_four_places(counters.path)},
                 {"bbbv_per_second", rate(rates.bbbv_per_second)},
                 {"ioe", rate(rates.ioe)},
                 {"correctness", rate(rates.correctness)},
                 {"throughput", rate(rates.throughput)},
                 {"estimated_seconds", rate(rates.estimated_seconds)},
                 {"rqp", rate(rates.rqp)},
                 {"stnb", rate(rates.stnb)}});
}

Json reviewed_move(const ReviewedMove& move, const Event& event) {
  return {{"action", name_in(move_names, event.action)},
          {"cell", json_of(event.cell)},
          {"time_ms", event.time_ms},
          {"mark", name_in(mark_names, move.mark)},
          {"exploded", move.exploded},
          {"taken", json_of(move.taken)},
          {"best", json_of(move.best)},
          {"proof", json_of(move.proof)},
          {"pattern", json_of(move.pattern)},
          {"text", move.text}};
}

Result<Review> review_of(const formats::Contents& game) {
  if (game.replay) return review(*game.layout, *game.replay);
  const auto summary = replay::summarise(*game.recording);
  if (!summary) return std::unexpected(summary.error());
  if (summary->status == Status::lost && !game.layout->start()) {
    return Review{.verdict = Verdict::bad_luck, .text = "The first click opened a mine."};
  }
  if (summary->counters.clicks() == 0) return review(*game.layout, {});
  return fail("This game cannot be reviewed, as Uncover's rules do not allow its moves.");
}

}  // namespace

std::string replay_json(const formats::Contents& game, const Progress& progress) {
  const replay::Summary summary = *replay::summarise(*game.recording);
  Json report{{"format", formats::info(game.format).name},
              {"width", summary.spec.size.width},
              {"height", summary.spec.size.height},
              {"mines", summary.spec.mines},
              {"status", name_in(status_names, summary.status)},
              {"time_ms", summary.counters.time_ms}};
  add_credits(report, game.recording->credits);
  add_measures(report, summary);
  report["verdict"] = name_in(verdict_names, verdict_of(game, summary, progress));
  return report.dump();
}

Result<std::string> review_json(const formats::Contents& game) {
  const auto reviewed = review_of(game);
  if (!reviewed) return std::unexpected(reviewed.error());
  Json moves = Json::array();
  for (const ReviewedMove& move : reviewed->moves) moves.push_back(reviewed_move(move, (*game.replay)[move.event]));
  return Json{{"verdict", name_in(verdict_names, reviewed->verdict)}, {"text", reviewed->text},
              {"forced_guesses", reviewed->forced_guesses},           {"needless_guesses", reviewed->needless_guesses},
              {"unjudged_moves", reviewed->unjudged_moves},           {"moves", std::move(moves)}}
      .dump();
}

}  // namespace uncover::answers
