#include "records/practice.hpp"

#include <algorithm>

namespace uncover::records {

Id mistake_id(const GameFacts& game, int event) {
  ByteWriter out;
  out.fixed(game.mines, sizeof(Id));
  out.number(static_cast<std::uint64_t>(game.started));
  out.number(static_cast<std::uint64_t>(event));
  return content_id(out.view());
}

Bytes encode(const Attempt& attempt) {
  ByteWriter out;
  out.number(attempt.pattern ? std::to_underlying(*attempt.pattern) + 1 : 0);
  out.number(attempt.solved ? 1 : 0);
  out.number(static_cast<std::uint64_t>(attempt.time_ms));
  out.fixed(attempt.mistake, sizeof(Id));
  return out.take();
}

std::optional<Attempt> decode_attempt(const Record& record) {
  ByteReader in(record.payload);
  // A later release may know more patterns.
  const std::uint64_t pattern = in.number() - 1;
  const Attempt attempt{pattern < pattern_names.size() ? std::optional(static_cast<Pattern>(pattern)) : std::nullopt,
                        in.flag(), in.at_most(latest_time), in.fixed(sizeof(Id)), record.stamp};
  return in.finished() ? std::optional(attempt) : std::nullopt;
}

std::vector<Attempt> attempts_in(const Library& library) {
  std::vector<Attempt> attempts;
  for (const Record* record : library.all(Kind::attempt)) {
    if (const auto attempt = decode_attempt(*record)) attempts.push_back(*attempt);
  }
  std::ranges::stable_sort(attempts, {}, &Attempt::made);
  return attempts;
}

}  // namespace uncover::records
