#include "app/storage/archive.hpp"

#include <algorithm>

#include "app/storage/reclaim.hpp"
#include "app/storage/store.hpp"
#include "base/text.hpp"
#include "records/query/measures.hpp"

namespace uncover::app {
namespace {

using records::GameFacts;
using records::Key;
using records::Mode;
using records::Volume;

/// Less than this is quick to read at the start, and not worth a file.
constexpr int least_volume_bytes = 400'000;
/// It fits one piece of a large file.
constexpr int most_volume_bytes = 1'000'000;
/// These stay at hand for a review.
constexpr std::size_t latest_kept = 20;
/// A file is rewritten once this share of it is waste.
constexpr double most_waste = 0.125;

std::set<Id> record_games(const records::Library& library) {
  std::set<Id> best;
  for (const Mode mode : {Mode::classic, Mode::no_guess, Mode::saved_board}) {
    for (const BoardSpec spec : {beginner, intermediate, expert}) {
      const records::Category category{records::level_of(spec), mode};
      for (const Id id : records::statistics(library, category).best) best.insert(id);
      const records::PersonalRecords held = records::personal_records(library, category);
      for (const auto& style : {held.with_flags, held.without_flags}) {
        for (const records::PersonalRecord& record : style) best.insert(record.game);
      }
    }
  }
  return best;
}

}  // namespace

Archive::Archive(Store& store, records::Library& library, std::function<void()> wants_flush)
    : store_(store), library_(library), wants_flush_(std::move(wants_flush)), pause_(store.host()) {}

void Archive::load(Id game, const Storage::Done& done) {
  const GameFacts* facts = library_.history().find(game);
  const Id file = facts != nullptr ? library_.history().volumes().at(facts->volume).file : 0;
  store_.large_layouts().read(file, [this, game, done](const Result<SharedBytes>& bytes) {
    for (records::Record& record : records::read_pack(bytes ? ByteView(**bytes) : ByteView()).records) {
      if (record.key == Key{Kind::game, game} && !record.deleted) library_.load(std::move(record));
    }
    if (library_.game(game) != nullptr) return done({});
    done(fail(tr("This game's moves cannot be read from storage. If they are lost, a backup can restore them.")));
  });
}

void Archive::open() {
  for (const auto& [id, volume] : library_.history().volumes()) {
    if (volume.file != 0) unchecked_volumes_.push_back(id);
  }
  plan();
}

/// Its continuation has all of its moves, and is stored.
bool Archive::is_spent(const GameFacts& game) const {
  if (!library_.is_superseded(game)) return false;
  const GameFacts* latest = library_.latest_facts(game.id);
  return latest != nullptr && !store_.is_unsaved({Kind::game, latest->id});
}

bool Archive::is_due(const records::SavedGame& game) const {
  const GameFacts& facts = game.facts;
  if (library_.in_history({Kind::game, game.id}, facts.stamp)) return false;
  // The first screen needs the daily games, and a large layout is kept for the records that name it.
  const bool fits = game.mode != Mode::daily && game.layout.large_id == 0 && facts.bytes <= most_volume_bytes;
  return (fits && facts.ended()) || is_spent(facts);
}

void Archive::plan() {
  if (sealing() || resting()) return;
  std::vector<const GameFacts*> due;
  for (const auto& [id, game] : library_.loaded_games()) {
    if (is_due(game)) due.push_back(&game.facts);
  }
  std::ranges::sort(due, records::played_later);
  const auto old = std::span(due).subspan(std::min(due.size(), latest_kept));
  std::int64_t bytes = 0;
  for (const GameFacts* game : old) bytes += game->bytes;
  if (bytes < least_volume_bytes) return;
  for (const GameFacts* game : old) {
    line_.push_front(game->id);
    lined_up_[game->id] = game->stamp;
  }
}

bool Archive::will_take(Key key) const {
  const auto found = key.kind == Kind::game ? lined_up_.find(key.id) : lined_up_.end();
  return found != lined_up_.end() && found->second == library_.stamp_of(key);
}

bool Archive::work() {
  if (working_ || resting()) return std::exchange(sealed_, false);
  if (sealing()) {
    seal();
  } else if (store_.saved()) {
    for (const Id file : std::exchange(replaced_files_, {})) release(store_, file, most_volume_bytes);
    if (!unchecked_volumes_.empty()) {
      const Id id = unchecked_volumes_.back();
      unchecked_volumes_.pop_back();
      compact(id);
    }
  }
  return std::exchange(sealed_, false);
}

void Archive::seal() {
  Volume volume;
  ByteWriter games;
  std::size_t taken = 0;
  for (; taken < line_.size(); ++taken) {
    const Key key{Kind::game, line_[taken]};
    const records::SavedGame* game = library_.game(key.id);
    // It may have changed since, or another tab may have put it in a volume.
    if (game == nullptr || !will_take(key) || !is_due(*game)) continue;
    GameFacts facts = game->facts;
    if (is_spent(facts)) facts.bytes = 0;
    if (std::ssize(games.view()) + facts.bytes > most_volume_bytes) break;
    if (facts.bytes > 0) records::write_record(*library_.find(key), games);
    volume.games.push_back(facts);
  }
  write(std::move(volume), games.view(), [this, taken](const Volume& written) {
    add(written);
    for (std::size_t gone = 0; gone < taken && sealing(); ++gone) {
      lined_up_.erase(line_.front());
      line_.pop_front();
    }
  });
}

/// Two tabs that seal the same games make the same volume.
void Archive::add(const Volume& volume) {
  if (volume.games.empty()) return;
  const Bytes payload = records::encode(volume);
  store_.put({Kind::volume, records::content_id(payload)}, payload);
  sealed_ = true;
}

/// Stores the file of a volume, and gives the volume back with that file named in it.
void Archive::write(Volume volume, ByteView games, std::function<void(const Volume&)> written) {
  volume.file = games.empty() ? 0 : records::content_id(games);
  volume.file_bytes = static_cast<int>(games.size());
  const Id file = volume.file;
  auto done = [this, volume = std::move(volume), written = std::move(written)](const Result<void>& outcome) {
    working_ = false;
    outcome ? written(volume) : rest();
    wants_flush_();
  };
  working_ = true;
  file == 0 ? done({}) : write_piece(store_.host().storage(), file, games, std::move(done));
}

/// Rewrites a volume's file without the games that were dropped, deleted, carried on or stored twice.
void Archive::compact(Id id) {
  const auto found = library_.history().volumes().find(id);
  Volume volume = found != library_.history().volumes().end() ? found->second : Volume{};
  std::set<Id> kept;
  for (GameFacts& game : volume.games) {
    const bool current = library_.history().find(game.id)->volume == id &&
                         library_.stamp_of({Kind::game, game.id}) == game.stamp && !is_spent(game);
    if (!current) game.bytes = 0;
    if (game.bytes > 0) kept.insert(game.id);
  }
  if (static_cast<double>(volume.bytes_in_use()) >= volume.file_bytes * (1 - most_waste))
    return pause_.start(0, [this] { sealed_ = work() || sealed_; });

  const Key key{Kind::volume, id};
  const auto replace = [this, key, stamp = library_.stamp_of(key), old_file = volume.file](const Volume& written) {
    const bool changed_meanwhile = library_.stamp_of(key) != stamp;
    if (!changed_meanwhile) store_.put(key, records::encode(written));
    replaced_files_.push_back(changed_meanwhile ? written.file : old_file);
  };
  working_ = true;
  store_.large_layouts().read(volume.file, [this, volume, kept, replace](const Result<SharedBytes>& bytes) {
    working_ = false;
    if (!bytes) return wants_flush_();
    ByteWriter games;
    for (const records::Record& record : records::read_pack(**bytes).records) {
      if (kept.contains(record.key.id)) records::write_record(record, games);
    }
    write(volume, games.view(), replace);
  });
}

void Archive::rest() {
  constexpr double rest_ms = 60'000;
  rest_until_ = store_.host().uptime() + rest_ms;
  line_.clear();
  lined_up_.clear();
}

bool Archive::resting() const { return store_.host().uptime() < rest_until_; }

std::vector<const GameFacts*> Archive::games_to_drop(std::int64_t before) const {
  const std::set<Id> best = record_games(library_);
  std::vector<const GameFacts*> games;
  for (const GameFacts* game : library_.games()) {
    const bool old = game->ended() && game->updated < before && game->bytes > 0;
    if (old && game->mode != Mode::daily && !best.contains(game->id)) games.push_back(game);
  }
  return games;
}

Archive::Droppable Archive::droppable(std::int64_t before) const {
  Droppable total;
  for (const GameFacts* game : games_to_drop(before)) total = {total.games + 1, total.bytes + game->bytes};
  return total;
}

void Archive::drop_moves(std::int64_t before) {
  Volume bare;
  std::set<Id> layouts;
  std::map<Id, std::set<Id>> by_volume;
  const auto strip = [&](const GameFacts& game) {
    if (library_.in_history({Kind::game, game.id}, game.stamp)) {
      by_volume[library_.history().find(game.id)->volume].insert(game.id);
      return;
    }
    layouts.insert(library_.game(game.id)->layout.large_id);
    bare.games.emplace_back(game).bytes = 0;
  };
  for (const GameFacts* game : games_to_drop(before)) strip(*game);
  for (const auto& [id, game] : library_.loaded_games()) {
    if (is_spent(game.facts)) strip(game.facts);
  }
  std::ranges::sort(bare.games, {}, &GameFacts::stamp);
  add(bare);

  // Storage may be too full to take even a smaller record, so files go at once.
  layouts.erase(0);
  for (const Id layout : layouts) release(store_, layout);
  std::vector<Id> emptied;
  for (const auto& [id, dropped] : by_volume) {
    Volume volume = library_.history().volumes().at(id);
    for (GameFacts& game : volume.games) {
      if (dropped.contains(game.id)) game.bytes = 0;
    }
    if (volume.bytes_in_use() == 0) {
      emptied.push_back(std::exchange(volume.file, 0));
      volume.file_bytes = 0;
    }
    store_.put({Kind::volume, id}, records::encode(volume));
  }
  for (const Id file : emptied) release(store_, file, most_volume_bytes);
  rest_until_ = 0;
  store_.reels().prune();
  open();
}

}  // namespace uncover::app
