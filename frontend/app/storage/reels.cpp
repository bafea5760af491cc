#include "app/storage/reels.hpp"

#include <algorithm>
#include <map>

#include "app/storage/reclaim.hpp"
#include "records/binned.hpp"

namespace uncover::app {
namespace {

using records::Reel;
using records::Track;

/// Few enough files for a long history, and each still quick to write at the end of a game.
constexpr int full_reel_bytes = 400'000;

std::optional<Reel> reel_in(const records::Library& library, Id id) {
  const records::Record* record = library.find({Kind::reel, id});
  return record != nullptr ? records::decode_reel(record->payload) : std::nullopt;
}

/// The records that carried a game, from the first to the latest.
std::vector<Id> versions_of(const records::GameFacts& game, const records::Library& library) {
  std::vector versions{game.id};
  // Records from a file could form a ring.
  for (const records::GameFacts* version = &game;
       version != nullptr && version->continues != 0 && std::ranges::count(versions, version->continues) == 0;
       version = library.facts(version->continues)) {
    versions.push_back(version->continues);
  }
  std::ranges::reverse(versions);
  return versions;
}

}  // namespace

struct Reels::Search {
  Read done;
  /// Of each game.
  std::vector<std::vector<Id>> versions;
  std::vector<Id> files;
  /// It has an entry for each of `versions`.
  std::map<Id, records::Sittings> found;

  void take_from(const std::vector<Track>& tracks) {
    for (const Track& track : tracks) {
      if (const auto wanted = found.find(track.game); wanted != found.end()) wanted->second.push_back(track);
    }
  }

  std::vector<records::Sittings> answer() {
    std::vector<records::Sittings> games;
    for (const std::vector<Id>& of_game : versions) {
      records::Sittings& sittings = games.emplace_back();
      for (const Id version : of_game) std::ranges::copy(found[version], std::back_inserter(sittings));
    }
    return games;
  }
};

Reels::Reels(Store& store) : store_(store), soon_(store.host()) {}

void Reels::add(const Track& track) {
  const std::optional<Reel> own = reel_in(store_.library(), own_);
  if (!own || own->bytes + std::ssize(track.events) > full_reel_bytes) {
    own_ = store_.new_id();
    own_tracks_.clear();
  }
  own_tracks_.push_back(track);
  write(own_, own_tracks_, 0);
}

void Reels::write(Id id, std::span<const Track> tracks, int games) {
  const std::optional<Reel> before = reel_in(store_.library(), id);
  if (tracks.empty()) {
    store_.remove({Kind::reel, id});
  } else {
    ByteWriter file;
    for (const Track& track : tracks) records::write_track(track, file);
    const auto [first, last] = std::ranges::minmax_element(tracks, {}, &Track::started);
    const Reel reel{records::content_id(file.view()), static_cast<int>(file.view().size()), first->started,
                    last->started, games};
    if (before && before->file == reel.file) return store_.put({Kind::reel, id}, records::encode(reel));
    store_.add_large_layout(reel.file, file.take());
    store_.put({Kind::reel, id}, records::encode(reel));
  }
  if (before) let_go(*before);
}

void Reels::let_go(const Reel& reel) {
  // No stored record names a file that is not stored itself. While storage fails, these would pile up in memory.
  if (store_.large_layouts().is_unsaved(reel.file)) return release(store_, reel.file, reel.bytes);
  replaced_.push_back(reel);
}

void Reels::read(std::span<const records::GameFacts* const> games, Read done) {
  const records::Library& library = store_.library();
  const auto search = std::make_shared<Search>(std::move(done));
  for (const records::GameFacts* game : games) {
    for (const Id version : search->versions.emplace_back(versions_of(*game, library))) search->found[version] = {};
  }
  for (const records::Record* record : library.all(Kind::reel)) {
    const std::optional<Reel> reel = records::decode_reel(record->payload);
    const auto is_within = [&](std::int64_t started) { return reel->first <= started && started <= reel->last; };
    if (reel && record->key.id != own_ && std::ranges::any_of(games, is_within, &records::GameFacts::started))
      search->files.push_back(reel->file);
  }
  search->take_from(own_tracks_);
  read_next(search);
}

void Reels::read_next(const std::shared_ptr<Search>& search) {
  if (search->files.empty()) return search->done(search->answer());
  const Id file = search->files.back();
  search->files.pop_back();
  store_.large_layouts().read(file, [this, search](const Result<SharedBytes>& bytes) {
    if (const auto tracks = bytes ? records::decode_tracks(**bytes) : std::nullopt) search->take_from(*tracks);
    read_next(search);
  });
}

void Reels::prune() {
  unchecked_.clear();
  for (const records::Record* record : store_.library().all(Kind::reel)) unchecked_.push_back(record->key.id);
  if (!unchecked_.empty()) soon_.start(0, [this] { work(); });
}

void Reels::list_games_with_moves() {
  const records::Library& library = store_.library();
  if (std::exchange(starts_revision_, library.revision()) == library.revision()) return;
  starts_.clear();
  for (const records::GameFacts* game : library.games()) {
    if (game->bytes > 0) starts_.push_back(game->started);
  }
  for (const records::Binned& binned : records::bin_of(library)) {
    if (const auto game = binned.game(); game && game->bytes > 0) starts_.push_back(game->started);
  }
  std::ranges::sort(starts_);
}

int Reels::games_within(const Reel& reel) const {
  return static_cast<int>(std::ranges::upper_bound(starts_, reel.last) - std::ranges::lower_bound(starts_, reel.first));
}

void Reels::work() {
  if (!store_.was_read() || !store_.saved()) return;
  for (const Reel& reel : std::exchange(replaced_, {})) release(store_, reel.file, reel.bytes);
  // A newer version may keep games where this one does not see them.
  if (store_.files().damage().newer > 0) return;
  while (!reading_ && !unchecked_.empty() && store_.saved()) {
    const Id id = unchecked_.back();
    unchecked_.pop_back();
    list_games_with_moves();
    const std::optional<Reel> reel = reel_in(store_.library(), id);
    if (!reel || (reel->games > 0 && reel->games == games_within(*reel))) continue;
    reading_ = true;
    store_.large_layouts().read(reel->file, [this, id, reel](const Result<SharedBytes>& file) {
      reading_ = false;
      compact(id, *reel, file ? ByteView(**file) : ByteView());
      soon_.start(0, [this] { work(); });
    });
  }
}

/// `file` is empty if it could not be read.
void Reels::compact(Id id, const Reel& reel, ByteView file) {
  if (reel_in(store_.library(), id).value_or(Reel{}).file != reel.file) return;
  list_games_with_moves();
  auto tracks = file.empty() ? std::nullopt : records::decode_tracks(file);
  if (!tracks && games_within(reel) > 0) return;
  if (!tracks) tracks.emplace();
  std::erase_if(*tracks, [&](const Track& track) { return !std::ranges::binary_search(starts_, track.started); });
  if (id == own_) own_tracks_ = *tracks;
  if (tracks->empty()) return write(id, {}, 0);
  const auto [first, last] = std::ranges::minmax_element(*tracks, {}, &Track::started);
  write(id, *tracks, games_within({.first = first->started, .last = last->started}));
}

}  // namespace uncover::app
