#include "records/tracks.hpp"

#include <algorithm>

#include "records/payloads.hpp"

namespace uncover::records {

// Most events are moves, so those spend one bit on saying so.
void TrackWriter::add(replay::PointerEvent event) {
  event.time_ms = std::max(event.time_ms, last_.time_ms);
  const bool is_button = event.input != replay::Input::move;
  out_.number(static_cast<std::uint64_t>(event.time_ms - last_.time_ms) * 2 + (is_button ? 1 : 0));
  if (is_button) out_.number(std::to_underlying(event.input));
  write_distance(last_.at.x, event.at.x, out_);
  write_distance(last_.at.y, event.at.y, out_);
  last_ = event;
}

std::optional<std::vector<replay::PointerEvent>> decode_track(ByteView bytes) {
  ByteReader in(bytes);
  std::vector<replay::PointerEvent> events;
  for (replay::PointerEvent event; in.remaining() > 0;) {
    const std::int64_t head = in.at_most(2 * (latest_time - event.time_ms));
    event.time_ms += head / 2;
    event.input = head % 2 == 0 ? replay::Input::move : in.at_most(replay::Input::middle_release);
    for (int* place : {&event.at.x, &event.at.y})
      *place = static_cast<int>(read_distance(in, *place, -any_count, any_count));
    events.push_back(event);
  }
  if (!in.finished()) return std::nullopt;
  return events;
}

std::vector<replay::PointerEvent> joined(const Sittings& sittings) {
  std::vector<replay::PointerEvent> whole;
  for (const Track& sitting : sittings) {
    const auto events = decode_track(sitting.events);
    if (!events || events->empty()) continue;
    while (!whole.empty() && whole.back().time_ms >= events->front().time_ms) whole.pop_back();
    whole.insert(whole.end(), events->begin(), events->end());
  }
  return whole;
}

void write_track(const Track& track, ByteWriter& out) {
  out.number(static_cast<std::uint64_t>(track.started));
  out.fixed(track.game, sizeof(Id));
  out.block(track.events);
}

std::optional<std::vector<Track>> decode_tracks(ByteView file) {
  ByteReader in(file);
  std::vector<Track> tracks;
  while (in.remaining() > 0) {
    Track& track = tracks.emplace_back(in.at_most(latest_time));
    track.game = in.fixed(sizeof(Id));
    const ByteView events = in.block();
    track.events.assign(events.begin(), events.end());
  }
  if (!in.finished()) return std::nullopt;
  return tracks;
}

Bytes encode(const Reel& reel) {
  ByteWriter out;
  out.fixed(reel.file, sizeof(Id));
  write_numbers(out, {reel.bytes, reel.first, reel.last, reel.games});
  return out.take();
}

std::optional<Reel> decode_reel(ByteView payload) {
  ByteReader in(payload);
  const Reel reel{in.fixed(sizeof(Id)), in.at_most(any_count), in.at_most(latest_time), in.at_most(latest_time),
                  in.at_most(any_count)};
  if (!in.finished() || reel.file == 0) return std::nullopt;
  return reel;
}

}  // namespace uncover::records
