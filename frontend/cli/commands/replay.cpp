#include <ostream>

#include "answers/replays.hpp"
#include "board_files.hpp"
#include "commands/commands.hpp"
#include "io.hpp"

namespace uncover::cli {
namespace {

Result<void> measure_replays(const std::string& path, Console& console) {
  const auto games = read_boards(path, console);
  if (!games) return std::unexpected(games.error());
  Result<void> outcome;
  for (const formats::Contents& game : *games) {
    if (game.recording) {
      const std::string report = answers::replay_json(game, ProgressLine(console).reporter());
      console.out << report << '\n';
    } else {
      outcome = check_has_recording(game, path);
    }
  }
  return outcome;
}

}  // namespace

Command replay_command() {
  const Option files{.name = "FILE",
                     .value = "FILE",
                     .help = "An AVF, EVF, EVFS, MVF, RAWVF or RMV file, or - for standard input",
                     .required = true,
                     .repeats = true};
  return {
      "replay",
      "Play replays through, and print their measures",
      {files},
      [](const Arguments& arguments, Console& console) { return for_each_file(arguments, console, measure_replays); }};
}

}  // namespace uncover::cli
