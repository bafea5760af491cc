#include "records/payloads.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "records/binned.hpp"
#include "records/judgement.hpp"
#include "records/practice.hpp"
#include "records/replays.hpp"
#include "records/scratch_records.hpp"
#include "records/tracks.hpp"

namespace uncover::records {
namespace {

constexpr int action_bits = 4;
constexpr Action last_action = Action::known_layout;
static_assert(std::to_underlying(last_action) < 1 << action_bits);

/// Measuring 3BV visits every cell, which on a larger board would hold up the end of the game.
constexpr int most_measured_cells = 1'000'000;

bool bitmap_agrees(const StoredLayout& layout) {
  const Size size = layout.spec.size;
  const auto is_mine = [&](int index) { return ((layout.bitmap[index / 8] >> (index % 8)) & 1) != 0; };
  int mines = 0;
  for (const std::uint8_t byte : layout.bitmap) mines += std::popcount(byte);
  const bool clean_padding = size.cells() % 8 == 0 || layout.bitmap.back() >> (size.cells() % 8) == 0;
  return mines == layout.spec.mines && clean_padding && !(layout.start && is_mine(size.index(*layout.start)));
}

}  // namespace

void write_layout(const StoredLayout& layout, ByteWriter& out) {
  const Size size = layout.spec.size;
  write_numbers(out, {size.width, size.height, layout.spec.mines, layout.start ? size.index(*layout.start) + 1 : 0});
  if (size.cells() > most_inline_cells) {
    out.fixed(layout.large_id, 8);
  } else {
    out.raw(layout.bitmap);
  }
}

StoredLayout read_layout(ByteReader& in) {
  StoredLayout layout{{{in.at_most(max_cells), in.at_most(max_cells)}, in.at_most(max_cells)}};
  if (!check(layout.spec)) {
    in.reject();
    return {};
  }
  const Size size = layout.spec.size;
  if (const int start = in.at_most(size.cells()); start > 0) layout.start = size.cell(start - 1);
  if (size.cells() > most_inline_cells) {
    layout.large_id = in.fixed(8);
    if (layout.large_id == 0) in.reject();
    return layout;
  }
  const ByteView bitmap = in.raw((static_cast<std::size_t>(size.cells()) + 7) / 8);
  layout.bitmap.assign(bitmap.begin(), bitmap.end());
  if (in.ok() && !bitmap_agrees(layout)) in.reject();
  return layout;
}

void write_numbers(ByteWriter& out, std::initializer_list<std::int64_t> numbers) {
  for (const std::int64_t number : numbers) out.number(static_cast<std::uint64_t>(number));
}

void write_distance(std::int64_t from, std::int64_t to, ByteWriter& out) {
  write_numbers(out, {to >= from ? (to - from) * 2 : (from - to) * 2 - 1});
}

std::int64_t read_distance(ByteReader& in, std::int64_t from, std::int64_t least, std::int64_t most) {
  const std::int64_t step = in.at_most(2 * (most - least));
  const std::int64_t to = step % 2 == 0 ? from + step / 2 : from - (step + 1) / 2;
  if (to < least || to > most) in.reject();
  return to;
}

Key seen_key(const StoredLayout& layout) {
  ByteWriter out;
  write_layout({layout.spec, std::nullopt, layout.bitmap, layout.large_id}, out);
  return {Kind::layout_seen, content_id(out.view())};
}

GameSummary summarise(const Game& game) {
  GameSummary summary{.status = game.status(), .revealed = game.revealed()};
  for (const Event& event : game.log()) {
    summary.time_ms = event.time_ms;
    summary.clicks += is_move(event.action) ? 1 : 0;
    summary.assisted = summary.assisted || is_assistance(event.action);
    summary.paused = summary.paused || event.action == Action::pause;
  }
  if (summary.status != Status::in_progress && game.spec().size.cells() <= most_measured_cells) {
    summary.bbbv = measure(*game.layout()).bbbv;
    summary.solved_bbbv = summary.status == Status::won ? summary.bbbv : game.solved_bbbv();
  }
  return summary;
}

Bytes encode(const BoardData& board) {
  ByteWriter out;
  out.text(board.name);
  out.text(board.email);
  write_numbers(out, {board.created});
  write_layout(board.layout, out);
  return out.take();
}

std::optional<BoardData> decode_board(ByteView payload) {
  ByteReader in(payload);
  BoardData board{in.text(), in.text(), in.at_most(latest_time), read_layout(in)};
  if (!in.finished()) return std::nullopt;
  return board;
}

Bytes encode(const GameData& game) {
  ByteWriter out;
  write_numbers(
      out, {std::to_underlying(game.mode), game.day, game.started, game.updated, game.given_up, game.continues_at});
  out.fixed(game.board, 8);
  out.fixed(game.continues, 8);
  write_layout(game.layout, out);
  const GameSummary& summary = game.summary;
  write_numbers(out, {std::to_underlying(summary.status), summary.time_ms, summary.clicks, summary.revealed,
                      summary.bbbv, summary.solved_bbbv, summary.assisted, summary.paused});
  out.block(game.log);
  return out.take();
}

std::optional<GameData> decode_game(ByteView payload) {
  ByteReader in(payload);
  GameData game;
  game.mode = in.at_most(Mode::saved_board);
  game.day = in.at_most(static_cast<int>(latest_time / 86'400'000));
  game.started = in.at_most(latest_time);
  game.updated = in.at_most(latest_time);
  game.given_up = in.flag();
  game.continues_at = in.at_most(any_count);
  game.board = in.fixed(8);
  game.continues = in.fixed(8);
  game.layout = read_layout(in);
  game.summary = {in.at_most(Status::lost),
                  in.at_most(latest_time),
                  in.at_most(any_count),
                  in.at_most(max_cells),
                  in.at_most(max_cells),
                  in.at_most(max_cells),
                  in.flag(),
                  in.flag()};
  const ByteView log = in.block();
  game.log.assign(log.begin(), log.end());
  if (!in.finished() || !check_playable(game.layout.spec)) return std::nullopt;
  return game;
}

Bytes encode_log(std::span<const Event> log, Size size) {
  ByteWriter out;
  std::int64_t time_ms = 0;
  for (const Event& event : log) {
    const std::int64_t move = std::int64_t{size.index(event.cell)} << action_bits | std::to_underlying(event.action);
    write_numbers(out, {move, event.time_ms - time_ms});
    time_ms = event.time_ms;
  }
  return out.take();
}

std::optional<std::vector<Event>> decode_log(ByteView bytes, Size size) {
  ByteReader in(bytes);
  std::vector<Event> log;
  for (std::int64_t time_ms = 0; in.remaining() > 0;) {
    const int move = in.at_most((size.cells() << action_bits) - 1);
    time_ms += in.at_most(latest_time - time_ms);
    const auto action = static_cast<Action>(move % (1 << action_bits));
    if (action > last_action) in.reject();
    log.push_back({action, size.cell(move >> action_bits), time_ms});
  }
  if (!in.finished()) return std::nullopt;
  return log;
}

bool has_valid_payload(const Record& record) {
  if (record.deleted) return record.payload.empty() || record.payload.size() == sizeof(Id);
  switch (record.key.kind) {
    case Kind::board: return decode_board(record.payload).has_value();
    case Kind::game: return decode_game(record.payload).has_value();
    case Kind::card: return decode_card(record.payload).has_value();
    case Kind::ticket: return decode_ticket(record.payload).has_value();
    case Kind::attempt: return decode_attempt(record).has_value();
    case Kind::volume: return decode_volume(record.payload).has_value();
    case Kind::binned: return decode_binned(record.payload).has_value();
    case Kind::judgement: return decode_judgement(record.payload).has_value();
    case Kind::bundle: return decode_bundle(record.payload).has_value();
    case Kind::reel: return decode_reel(record.payload).has_value();
    case Kind::replay: return decode_replay(record.payload).has_value();
    default: return true;
  }
}

Id large_layout_of(const Record& record) {
  constexpr std::array naming_it_first{Kind::volume, Kind::binned, Kind::reel, Kind::replay};
  if (record.deleted || std::ranges::count(naming_it_first, record.key.kind) > 0)
    return ByteReader(record.payload).fixed(sizeof(Id));
  if (record.key.kind == Kind::board) return decode_board(record.payload).value_or(BoardData{}).layout.large_id;
  if (record.key.kind == Kind::game) return decode_game(record.payload).value_or(GameData{}).layout.large_id;
  return 0;
}

}  // namespace uncover::records
