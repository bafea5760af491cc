// What the solver and the measures say of a finished game. It is found once, and kept so that nothing need replay it.
// A judgement starts as a record of its own. When its game goes into a volume it joins a bundle, which never changes.
#pragma once

#include <map>

#include "records/record.hpp"
#include "uncover/solver.hpp"

namespace uncover::records {

/// A move that opened a cell in doubt while something was certain, whether or not it lost the game.
struct Mistake {
  int event = 0;  ///< Its index in the game's log.
  /// The one that was missed, if the proof has a name.
  std::optional<Pattern> pattern;

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

inline constexpr std::size_t most_mistakes_kept = 50;

struct Judgement {
  Verdict verdict = Verdict::unknown;
  bool used_flags = false;
  /// Clicks. These and all below are zero if the game's log is damaged.
  int left = 0;
  int right = 0;
  int chords = 0;
  int effective = 0;
  int openings = 0;
  int islands = 0;
  int zini = 0;
  int human_zini = 0;
  /// How far the pointer went, in sixteenths of a cell. Zero for a game without a track.
  int path = 0;
  /// Latest first, and only the latest of those that overlook one proof.
  std::vector<Mistake> mistakes;

  bool measured() const { return left > 0; }
  friend bool operator==(const Judgement&, const Judgement&) = default;
};

/// By their games' ids.
using Bundle = std::map<Id, Judgement>;

Bytes encode(const Judgement& judgement);
Bytes encode(const Bundle& bundle);
std::optional<Judgement> decode_judgement(ByteView payload);
/// In the order of the bundle.
std::optional<std::vector<std::pair<Id, Judgement>>> decode_bundle(ByteView payload);

}  // namespace uncover::records
