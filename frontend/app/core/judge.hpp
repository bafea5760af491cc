// Has every finished game judged, the latest first, and stores the judgements.
//
// The solver works in the background, where no other job waits for it. Reading a volume and storing a bundle take this
// thread and the storage's lock for some milliseconds, so between steps it rests while a game is played. A hidden tab
// rests too, as the game may be in another.
#pragma once

#include <set>

#include "app/jobs/jobs.hpp"
#include "app/jobs/judge_request.hpp"
#include "app/storage/store.hpp"

namespace uncover::app {

/// Whether it is over, has its moves, and is on a board that the solver takes.
bool can_be_judged(const records::GameFacts& game);

class Judge {
 public:
  Judge(Store& store, std::function<bool()> game_is_on);

  /// Carries on shortly, if there may be work. It costs nothing if there is none.
  void wake();

 private:
  bool may_work() const;
  void step_in(double milliseconds);
  /// These three return whether they have begun something that will end in another step.
  bool step();
  bool judge_recent_games();
  bool judge_volume(Id id, const records::Volume& volume);
  bool awaits_solver(const records::GameFacts& game) const;
  /// Reads the games' tracks first.
  void ask_solver(Bytes pack, std::span<const records::GameFacts* const> games);
  void take_answer(Result<std::vector<JudgedGame>> answer);

  Store& store_;
  const records::Library& library_;
  std::function<bool()> game_is_on_;
  Job job_;
  Timer next_step_;
  Lifetime reading_;
  bool working_ = false;
  /// The library's revision when there was last nothing to do.
  std::uint64_t finished_at_ = 0;
  /// Judged, but not stored yet.
  records::Bundle found_;
  /// Those that the solver was asked about. One that got no answer is left until the next start.
  std::set<Id> asked_;
  /// The volumes that are done, each with the stamp that it had then: a backup may bring its moves back.
  std::map<Id, std::int64_t> volumes_done_;
  /// The file of the volume that is being judged.
  Id file_ = 0;
  SharedBytes file_bytes_;
};

}  // namespace uncover::app
