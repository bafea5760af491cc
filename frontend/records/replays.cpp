#include "records/replays.hpp"

namespace uncover::records {

Bytes encode(const ReplayData& replay) {
  const ReplayFacts& facts = replay.facts;
  ByteWriter out;
  out.fixed(replay.large, sizeof(Id));
  write_numbers(out, {replay.offset, replay.bytes, replay.game});
  out.text(replay.file_name);
  write_numbers(out, {facts.spec.size.width, facts.spec.size.height, facts.spec.mines, std::to_underlying(facts.status),
                      facts.time_ms, facts.bbbv, facts.solved_bbbv, facts.date});
  out.text(facts.player);
  return out.take();
}

std::optional<ReplayData> decode_replay(ByteView payload) {
  ByteReader in(payload);
  ReplayData replay{in.fixed(sizeof(Id)), in.at_most(any_count), in.at_most(any_count), in.at_most(any_count),
                    in.text()};
  replay.facts = {{{in.at_most(max_cells), in.at_most(max_cells)}, in.at_most(max_cells)},
                  in.at_most(Status::lost),
                  in.at_most(latest_time),
                  in.at_most(max_cells),
                  in.at_most(max_cells),
                  in.at_most(latest_time),
                  in.text()};
  if (!in.finished() || replay.large == 0 || !check(replay.facts.spec)) return std::nullopt;
  return replay;
}

}  // namespace uncover::records
