#include "records/judgement.hpp"

#include "records/payloads.hpp"

namespace uncover::records {
namespace {

/// In the order in which they are stored.
constexpr std::array judged_counts{&Judgement::left,      &Judgement::right,      &Judgement::chords,
                                   &Judgement::effective, &Judgement::openings,   &Judgement::islands,
                                   &Judgement::zini,      &Judgement::human_zini, &Judgement::path};

}  // namespace

Bytes encode(const Judgement& judgement) {
  ByteWriter out;
  out.number(std::to_underlying(judgement.verdict));
  out.number(judgement.used_flags ? 1 : 0);
  for (const auto count : judged_counts) out.number(static_cast<std::uint64_t>(judgement.*count));
  out.number(judgement.mistakes.size());
  for (const auto& [event, pattern] : judgement.mistakes) {
    out.number(static_cast<std::uint64_t>(event));
    out.number(pattern ? std::to_underlying(*pattern) + 1 : 0);
  }
  return out.take();
}

std::optional<Judgement> decode_judgement(ByteView payload) {
  ByteReader in(payload);
  Judgement judgement{in.at_most(Verdict::unknown), in.flag()};
  for (const auto count : judged_counts) judgement.*count = in.at_most(any_count);
  judgement.mistakes.resize(in.at_most(most_mistakes_kept));
  for (auto& [event, pattern] : judgement.mistakes) {
    event = in.at_most(any_count);
    // A later release may know more patterns, and may add fields at the end.
    if (const std::uint64_t number = in.number(); number > 0 && number <= pattern_names.size())
      pattern = static_cast<Pattern>(number - 1);
  }
  if (!in.ok()) return std::nullopt;
  return judgement;
}

Bytes encode(const Bundle& bundle) {
  ByteWriter out;
  for (const auto& [game, judgement] : bundle) {
    out.fixed(game, sizeof game);
    out.block(encode(judgement));
  }
  return out.take();
}

std::optional<std::vector<std::pair<Id, Judgement>>> decode_bundle(ByteView payload) {
  std::vector<std::pair<Id, Judgement>> bundle;
  for (ByteReader in(payload); !in.finished();) {
    const Id game = in.fixed(sizeof game);
    std::optional<Judgement> judgement = decode_judgement(in.block());
    if (!judgement) return std::nullopt;
    bundle.emplace_back(game, std::move(*judgement));
  }
  return bundle;
}

}  // namespace uncover::records
