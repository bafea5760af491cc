#pragma once

#include <fmt/format.h>

#include "app/storage/backup_files.hpp"
#include "app/storage/restore.hpp"
#include "frontend/fake_host.hpp"
#include "records/backup.hpp"
#include "records/query/statistics.hpp"

namespace uncover::testing {

/// A finished game whose record is as large as a real one of 250 moves. Two in three are wins.
inline records::GameData finished_game(int number, std::int64_t time) {
  records::GameData game{.started = time - 60'000, .updated = time, .layout = {{{30, 16}, 99}, {}, Bytes(60)}};
  Random random(static_cast<std::uint64_t>(number));
  for (int mine = 0; mine < 99; ++mine) {
    const auto cell = static_cast<std::size_t>(mine * 4) + random.next() % 4;
    game.layout.bitmap[cell / 8] |= static_cast<std::uint8_t>(1 << cell % 8);
  }
  game.summary = {number % 3 == 0 ? Status::lost : Status::won, 60'000 + number, 250};
  game.log.assign(900, static_cast<std::uint8_t>(number));
  return game;
}

inline constexpr std::int64_t long_ago = 1'700'000'000'000;

/// With the ids from 1, a minute apart.
inline std::vector<records::Record> finished_games(int count) {
  std::vector<records::Record> games;
  for (int number = 1; number <= count; ++number) {
    const std::int64_t time = long_ago + number * 60'000LL;
    games.push_back(
        {{app::Kind::game, static_cast<app::Id>(number)}, time, false, encode(finished_game(number, time))});
  }
  return games;
}

inline std::string pack_of(app::Id id) { return fmt::format("pack-{:02}", id % 32); }

inline Disk version_1_disk(const std::vector<records::Record>& records) {
  std::map<std::string, records::Pack> packs;
  for (const records::Record& record : records) packs[pack_of(record.key.id)].records.push_back(record);
  Disk disk;
  for (const auto& [name, pack] : packs) {
    disk.files[name] = records::write_pack(pack);
    disk.versions[name] = ++disk.last_version;
  }
  return disk;
}

/// A tab that is only a store.
struct BareStore {
  explicit BareStore(Disk& disk, std::int64_t clock_error = 0) : host(disk) {
    host.clock_error = clock_error;
    sync();
  }

  void settle() { host.run_for(200); }
  void sync() {
    store.sync();
    settle();
  }
  void put_game(app::Id id, const records::GameData& game) {
    store.put({app::Kind::game, id}, encode(game));
    settle();
  }
  void add_board(app::Id id, const records::StoredLayout& layout = {{{3, 2}, 1}, {}, {0b100}}) {
    store.put({app::Kind::board, id}, encode(records::BoardData{"Board", "", 0, store.keep(layout)}));
  }

  /// Empty if it cannot be loaded.
  Bytes log_of(app::Id id) {
    if (library.game(id) == nullptr && library.facts(id)->bytes > 0) store.archive().load(id, [](const auto&) {});
    settle();
    return library.game(id) != nullptr ? library.game(id)->log : Bytes{};
  }
  auto figures() const {
    const records::Statistics all = records::statistics(library, {records::Level::expert});
    return std::tuple(all.finished, all.won, all.streak, all.best_streak, all.best, all.games);
  }

  std::vector<Bytes> back_up(std::size_t bytes_a_file = app::backup_file_bytes) {
    app::write_backup_files(store, bytes_a_file, [](const app::BackupOutcome&) {});
    settle();
    std::vector<Bytes> files;
    for (auto& [name, file] : std::exchange(host.saved_files, {})) files.push_back(std::move(file));
    return files;
  }
  app::Restored restore(const Bytes& file) {
    app::Restored restored = app::restore(store, records::read_backup(file).value());
    settle();
    return restored;
  }

  FakeHost host;
  app::Store store{host, [] {}};
  const records::Library& library = store.library();
};

}  // namespace uncover::testing
