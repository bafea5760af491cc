#include "records/volume.hpp"

#include "records/text/calendar.hpp"

namespace uncover::records {
namespace {

/// A game's first number holds its mode, its status and these.
enum Flag : std::uint8_t { was_given_up = 1, was_assisted = 2, was_paused = 4, has_board = 8, has_earlier = 16 };
constexpr int flag_values = 32;
constexpr int status_values = 3;
constexpr int mode_values = 4;

void write_facts(const GameFacts& game, std::int64_t last_stamp, ByteWriter& out) {
  const GameSummary& summary = game.summary;
  const int flags = (game.given_up ? was_given_up : 0) | (summary.assisted ? was_assisted : 0) |
                    (summary.paused ? was_paused : 0) | (game.board != 0 ? has_board : 0) |
                    (game.continues != 0 ? has_earlier : 0);
  out.number((std::to_underlying(game.mode) * status_values + std::to_underlying(summary.status)) * flag_values +
             flags);
  out.fixed(game.id, 8);
  out.fixed(game.mines, 8);
  write_distance(last_stamp, game.stamp, out);
  write_distance(game.stamp, game.updated, out);
  write_distance(game.updated, game.started, out);
  out.number(static_cast<std::uint64_t>(summary.time_ms));
  for (const int number : {game.day, game.spec.size.width, game.spec.size.height, game.spec.mines, summary.clicks,
                           summary.revealed, summary.bbbv, summary.solved_bbbv, game.bytes}) {
    out.number(static_cast<std::uint64_t>(number));
  }
  if (game.board != 0) out.fixed(game.board, 8);
  if (game.continues == 0) return;
  out.fixed(game.continues, 8);
  out.number(static_cast<std::uint64_t>(game.continues_at));
}

GameFacts read_facts(ByteReader& in, std::int64_t last_stamp) {
  GameFacts game;
  GameSummary& summary = game.summary;
  const int first = in.at_most(mode_values * status_values * flag_values - 1);
  game.mode = static_cast<Mode>(first / flag_values / status_values);
  summary.status = static_cast<Status>(first / flag_values % status_values);
  game.given_up = (first & was_given_up) != 0;
  summary.assisted = (first & was_assisted) != 0;
  summary.paused = (first & was_paused) != 0;
  game.id = in.fixed(8);
  game.mines = in.fixed(8);
  game.stamp = read_distance(in, last_stamp);
  game.updated = read_distance(in, game.stamp);
  game.started = read_distance(in, game.updated);
  summary.time_ms = in.at_most(latest_time);
  game.day = in.at_most(static_cast<int>(latest_time / ms_per_day));
  game.spec = {{in.at_most(max_cells), in.at_most(max_cells)}, in.at_most(max_cells)};
  summary.clicks = in.at_most(any_count);
  for (int* cells : {&summary.revealed, &summary.bbbv, &summary.solved_bbbv}) *cells = in.at_most(max_cells);
  game.bytes = in.at_most(any_count);
  if ((first & has_board) != 0) game.board = in.fixed(8);
  if ((first & has_earlier) != 0) {
    game.continues = in.fixed(8);
    game.continues_at = in.at_most(any_count);
  }
  if (!check_playable(game.spec)) in.reject();
  return game;
}

}  // namespace

GameFacts facts_of(const Record& record, const GameData& game) {
  return {.id = record.key.id,
          .stamp = record.stamp,
          .mode = game.mode,
          .given_up = game.given_up,
          .day = game.day,
          .board = game.board,
          .started = game.started,
          .updated = game.updated,
          .continues = game.continues,
          .continues_at = game.continues_at,
          .spec = game.layout.spec,
          .mines = seen_key(game.layout).id,
          .summary = game.summary,
          .bytes = static_cast<int>(stored_size(record))};
}

std::int64_t Volume::bytes_in_use() const {
  std::int64_t bytes = 0;
  for (const GameFacts& game : games) bytes += game.bytes;
  return bytes;
}

Bytes encode(const Volume& volume) {
  ByteWriter out;
  out.fixed(volume.file, 8);
  out.number(static_cast<std::uint64_t>(volume.file_bytes));
  out.number(volume.games.size());
  for (std::int64_t last_stamp = 0; const GameFacts& game : volume.games)
    write_facts(game, std::exchange(last_stamp, game.stamp), out);
  return out.take();
}

std::optional<Volume> decode_volume(ByteView payload) {
  constexpr std::size_t least_bytes_a_game = 30;
  ByteReader in(payload);
  Volume volume{in.fixed(8), in.at_most(any_count)};
  volume.games.resize(in.at_most(payload.size() / least_bytes_a_game));
  for (std::int64_t last_stamp = 0; GameFacts& game : volume.games) {
    game = read_facts(in, last_stamp);
    if (!in.ok()) return std::nullopt;
    last_stamp = game.stamp;
  }
  if (!in.finished() || volume.games.empty() || (volume.file == 0 && volume.bytes_in_use() > 0)) return std::nullopt;
  return volume;
}

}  // namespace uncover::records
