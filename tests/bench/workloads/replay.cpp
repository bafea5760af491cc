#include "../../engine/replay/files.hpp"
#include "../../engine/replay/games.hpp"
#include "uncover/formats.hpp"
#include "workload.hpp"

namespace uncover::bench {
namespace {

/// Too many for the processor to learn their branches.
constexpr std::uint64_t different_games = 64;
constexpr std::uint64_t different_boards = 2000;

/// Each game has about 6,000 events, as a real one of a minute does.
Workload read_and_measure(const std::string& format, std::string (*as_file)(const replay::Recording&)) {
  return {"replay/" + format, [as_file]() -> Step {
            std::vector<std::string> files(different_games);
            for (std::uint64_t seed = 0; std::string& file : files)
              file = as_file(testing::played_by_hand(expert, seed++, 42));
            return [files = std::move(files)](std::uint64_t round, Counters& counters) {
              const replay::Recording game = formats::read(files[round % different_games]).value().recording.value();
              if (round == 0) counters["events"] = static_cast<double>(game.events.size());
              return replay::summarise(game).value().counters.effective;
            };
          }};
}

Step zini_of_expert_boards() {
  std::vector<Layout> boards;
  while (boards.size() < different_boards) boards.push_back(*generate(expert, {}, FirstClick::safe, boards.size()));
  return [boards = std::move(boards)](std::uint64_t round, Counters&) {
    return *replay::zini(boards[round % different_boards]);
  };
}

}  // namespace

std::vector<Workload> replay_workloads() {
  using formats::Format;
  return {
      read_and_measure("avf", testing::as_avf),
      read_and_measure("evf", [](const replay::Recording& game) { return *formats::write(Format::evf, game); }),
      read_and_measure("rmv", [](const replay::Recording& game) { return testing::as_rmv(game, 2); }),
      read_and_measure("mvf", [](const replay::Recording& game) { return testing::as_mvf(game, 2007); }),
      read_and_measure("rawvf", [](const replay::Recording& game) { return *formats::write(Format::rawvf, game); }),
      {"zini/30x16/99", zini_of_expert_boards},
  };
}

}  // namespace uncover::bench
