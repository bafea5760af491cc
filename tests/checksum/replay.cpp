#include <bit>

#include "../engine/replay/files.hpp"
#include "../engine/replay/games.hpp"
#include "uncover/formats.hpp"
#include "workloads.hpp"

namespace uncover::checksum {

void replay_workload(Checksum& checksum) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const replay::Recording made = testing::played_by_hand(expert, seed, 4);
    // MVF's shuffle rests on sines and cosines, which each platform computes for itself.
    const std::string file = seed % 2 == 0 ? testing::as_mvf(made, 2007) : testing::as_avf(made);
    checksum.add(file);
    const replay::Recording game = *formats::read(file)->recording;
    checksum.add(*formats::write(formats::Format::evf, game));
    checksum.add(*formats::write(formats::Format::rawvf, game));
    const replay::Summary summary = *replay::summarise(game);
    for (const int count : {summary.counters.clicks(), summary.counters.effective, summary.counters.solved_bbbv,
                            summary.islands, *summary.zini, *summary.human_zini}) {
      checksum.add(static_cast<std::uint64_t>(count));
    }
    checksum.add(std::bit_cast<std::uint64_t>(summary.counters.path));
  }
}

}  // namespace uncover::checksum
