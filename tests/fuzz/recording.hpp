// What holds for every replay that reads, whatever its format.
#pragma once

#include <algorithm>

#include "fuzzer.hpp"
#include "uncover/formats.hpp"

namespace uncover {

inline void check_recording(const formats::Contents& game) {
  if (!game.recording) return;
  const replay::Credits& credits = game.recording->credits;
  require(is_utf8(credits.player) && is_utf8(credits.program), "the names are UTF-8");
  const replay::Summary summary = replay::summarise(*game.recording).value();
  if (game.replay) {
    const auto played = Game::on(std::make_shared<const Layout>(*game.layout), *game.replay);
    require(played && std::ranges::equal(played->log(), *game.replay), "the moves play as they stand");
    require(played->status() == summary.status, "the moves end as the recording does");
    require(played->solved_bbbv() == summary.counters.solved_bbbv, "the moves solve what the recording does");
  }

  for (const formats::Format format : {formats::Format::rawvf, formats::Format::evf}) {
    const auto bytes = formats::write(format, *game.recording);
    if (!bytes) return require_readable(bytes.error());
    const auto again = formats::read(*bytes);
    require(again && again->recording && again->layout == game.layout, "an export reads, with the same board");
    const replay::Summary exported = replay::summarise(*again->recording).value();
    require(exported.status == summary.status && exported.counters.effective == summary.counters.effective &&
                exported.counters.left == summary.counters.left && exported.counters.chords == summary.counters.chords,
            "an export is the same game");
    if (format == formats::Format::rawvf)
      require(exported == summary && again->replay == game.replay, "RAWVF keeps all");
  }
}

/// Gives a reader whatever it recognises, as the table does.
inline void fuzz_reader(std::string_view input, auto recognise, auto read) {
  if (!recognise(input)) return;
  const auto games = read(input);
  if (!games) return require_readable(games.error());
  require(!games->empty(), "a file that reads has a game");
  for (const formats::Contents& game : *games) check_recording(game);
}

}  // namespace uncover
