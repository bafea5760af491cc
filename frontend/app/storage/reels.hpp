// Keeps the pointer's tracks (records/tracks.hpp). A tab adds to a reel of its own until that is full. A large file is
// never changed, so each addition makes a new one, and the old one goes once the reel's record no longer names it.
#pragma once

#include "app/base/lifetime.hpp"
#include "records/library.hpp"
#include "records/tracks.hpp"

namespace uncover::app {

class Store;

class Reels {
 public:
  explicit Reels(Store& store);

  void add(const records::Track& track);
  using Read = std::function<void(std::vector<records::Sittings>)>;
  /// Gives the sittings of each game, without those that cannot be read. Answers at once if it can.
  void read(std::span<const records::GameFacts* const> games, Read done);

  /// Has the tracks dropped whose games have lost their moves, or have left the bin.
  void prune();
  /// Takes the next step, if there is one. The store calls it whenever everything is stored.
  void work();

 private:
  struct Search;

  void read_next(const std::shared_ptr<Search>& search);
  void write(Id id, std::span<const records::Track> tracks, int games);
  void let_go(const records::Reel& reel);
  void list_games_with_moves();
  int games_within(const records::Reel& reel) const;
  void compact(Id id, const records::Reel& reel, ByteView file);

  Store& store_;
  Id own_ = 0;
  std::vector<records::Track> own_tracks_;
  /// As they were before they were replaced.
  std::vector<records::Reel> replaced_;
  std::vector<Id> unchecked_;
  /// When each game began that still has its moves, sorted, as of that revision of the library.
  std::vector<std::int64_t> starts_;
  std::uint64_t starts_revision_ = 0;
  Timer soon_;
  bool reading_ = false;
};

}  // namespace uncover::app
