#include "records/library.hpp"

#include <algorithm>
#include <unordered_set>

#include "records/text/fold.hpp"

namespace uncover::records {
namespace {

template <typename Map>
const Map::mapped_type* find_in(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace

bool Library::merge(Record record) {
  const Key key = record.key;
  if (const Record* known = find_in(records_, key); known != nullptr && *known >= record) return false;
  if (in_history(key, record.stamp)) return false;
  records_.insert_or_assign(key, std::move(record));
  ++revision_;
  if (key.kind == Kind::board || key.kind == Kind::board_name || key.kind == Kind::board_shown) refresh_board(key.id);
  if (key.kind == Kind::game) refresh_game(key.id);
  if (key.kind == Kind::volume) refresh_volume(key.id);
  if (key.kind == Kind::judgement) refresh_judgement(key.id);
  if (key.kind == Kind::bundle) take_bundle(key.id);
  return true;
}

void Library::load(Record game) {
  const Key key = game.key;
  const GameFacts* listed = history_.find(key.id);
  if (listed == nullptr) return;
  // A game that was brought back from the bin is listed with a later stamp than its record has.
  game.stamp = listed->stamp;
  if (!records_.try_emplace(key, std::move(game)).second) return;
  ++revision_;
  refresh_game(key.id);
}

void Library::refresh_board(Id id) {
  const Record* record = find({Kind::board, id});
  std::optional<BoardData> data = record != nullptr ? decode_board(record->payload) : std::nullopt;
  if (!data) {
    boards_.erase(id);
    return;
  }
  if (const Record* renamed = find({Kind::board_name, id})) data->name = text_of(renamed->payload);
  std::string folded = fold(data->name) + '\n' + fold(data->email);
  boards_.insert_or_assign(id,
                           Board{std::move(*data), id, find({Kind::board_shown, id}) != nullptr, std::move(folded)});
}

void Library::refresh_game(Id id) {
  const Record* record = find({Kind::game, id});
  std::optional<GameData> data = record != nullptr ? decode_game(record->payload) : std::nullopt;
  if (!data) {
    games_.erase(id);
    return;
  }
  const GameFacts facts = facts_of(*record, *data);
  note(facts);
  games_.insert_or_assign(id, SavedGame{std::move(*data), id, facts});
}

void Library::refresh_volume(Id id) {
  const Record* record = find({Kind::volume, id});
  std::optional<Volume> volume = record != nullptr ? decode_volume(record->payload) : std::nullopt;
  for (const GameFacts& game : volume ? std::span(volume->games) : std::span<GameFacts>()) {
    note(game);
    const auto held = records_.find({Kind::game, game.id});
    if (held == records_.end() || held->second.stamp > game.stamp) continue;
    records_.erase(held);
    games_.erase(game.id);
  }
  history_.set(id, std::move(volume));
}

void Library::refresh_judgement(Id game) {
  const Record* record = find({Kind::judgement, game});
  std::optional<Judgement> judgement = record != nullptr ? decode_judgement(record->payload) : std::nullopt;
  single_judgements_.erase(game);
  if (judgement) single_judgements_.emplace(game, std::move(*judgement));
}

void Library::take_bundle(Id id) {
  auto bundle = decode_bundle(records_.at({Kind::bundle, id}).payload);
  if (!bundle) return;
  for (auto& [game, judgement] : *bundle) {
    if (single_judgements_.erase(game) > 0) records_.erase({Kind::judgement, game});
    bundled_judgements_.try_emplace(game, std::move(judgement));
  }
}

void Library::note(const GameFacts& game) {
  if (game.continues != 0) continuations_[game.continues][game.id] = game.continues_at;
  // A stamp from the end of time would leave no later ones for the moves to come.
  if (game.stamp < latest_time / 2) latest_game_stamp_ = std::max(latest_game_stamp_, game.stamp);
}

const Record* Library::find(Key key) const {
  const Record* record = find_in(records_, key);
  return record != nullptr && !record->deleted ? record : nullptr;
}

std::vector<const Record*> Library::all(Kind kind) const {
  std::vector<const Record*> found;
  for (auto at = records_.lower_bound({kind, 0}); at != records_.end() && at->first.kind == kind; ++at) {
    if (!at->second.deleted) found.push_back(&at->second);
  }
  return found;
}

bool Library::has(Key key) const { return key.kind == Kind::game ? facts(key.id) != nullptr : find(key) != nullptr; }

std::int64_t Library::stamp_of(Key key) const {
  if (const Record* record = find_in(records_, key)) return record->stamp;
  const GameFacts* game = key.kind == Kind::game ? history_.find(key.id) : nullptr;
  return game != nullptr ? game->stamp : -1;
}

bool Library::in_history(Key key, std::int64_t stamp) const {
  if (key.kind == Kind::judgement) return bundled_judgements_.contains(key.id);
  const GameFacts* game = key.kind == Kind::game ? history_.find(key.id) : nullptr;
  return game != nullptr && game->stamp >= stamp;
}

const Board* Library::board(Id id) const { return find_in(boards_, id); }

const SavedGame* Library::game(Id id) const { return find_in(games_, id); }

const GameFacts* Library::facts(Id id) const {
  if (const SavedGame* loaded = game(id)) return &loaded->facts;
  return records_.contains({Kind::game, id}) ? nullptr : history_.find(id);
}

bool Library::is_superseded(const GameFacts& game) const {
  const auto* continuations = find_in(continuations_, game.id);
  return continuations != nullptr &&
         std::ranges::any_of(*continuations, [&](const auto& next) { return next.second >= game.summary.clicks; });
}

const std::vector<const GameFacts*>& Library::games() const {
  if (std::exchange(in_order_revision_, revision_) == revision_) return in_order_;
  std::vector<const GameFacts*> loaded;
  loaded.reserve(games_.size());
  for (const auto& [id, game] : games_) loaded.push_back(&game.facts);
  std::ranges::sort(loaded, played_later);

  // A record stands in for what a volume says of its game.
  std::unordered_set<const GameFacts*> replaced;
  for (auto at = records_.lower_bound({Kind::game, 0}); at != records_.end() && at->first.kind == Kind::game; ++at) {
    if (const GameFacts* listed = history_.find(at->first.id)) replaced.insert(listed);
  }
  in_order_.resize(loaded.size() + history_.games().size());
  std::ranges::merge(loaded, history_.games(), in_order_.begin(), played_later);
  std::erase_if(in_order_, [&](const GameFacts* game) { return replaced.contains(game) || is_superseded(*game); });
  return in_order_;
}

const GameFacts* Library::latest_facts(Id id) const {
  const GameFacts* latest = facts(id);
  // Counted, because records from a file could form a ring.
  for (std::size_t steps = 0; latest != nullptr && is_superseded(*latest) && steps < continuations_.size(); ++steps) {
    const GameFacts* next = nullptr;
    for (const auto& [other_id, taken_over] : continuations_.at(latest->id)) {
      const GameFacts* other = taken_over >= latest->summary.clicks ? facts(other_id) : nullptr;
      if (other != nullptr && (next == nullptr || played_later(other, next))) next = other;
    }
    latest = next;
  }
  return latest;
}

const SavedGame* Library::latest_version(Id id) const {
  const GameFacts* latest = latest_facts(id);
  return latest != nullptr ? game(latest->id) : nullptr;
}

const Judgement* Library::judgement(const GameFacts& game) const {
  const Judgement* bundled = find_in(bundled_judgements_, game.id);
  return bundled != nullptr ? bundled : find_in(single_judgements_, game.id);
}

const SavedGame* Library::game_to_continue(std::optional<Id> board) const {
  const SavedGame* latest = nullptr;
  for (const auto& [id, game] : games_) {
    const bool waits = !game.facts.ended() && !is_superseded(game.facts) && game.board == board.value_or(game.board);
    if (waits && (latest == nullptr || played_later(&game.facts, &latest->facts))) latest = &game;
  }
  return latest;
}

bool Library::knows(const StoredLayout& layout, std::int64_t started) const {
  const Key seen = seen_key(layout);
  const auto was_played = [&](const GameFacts& game) { return game.mines == seen.id && game.started != started; };
  const auto in_volume = [&](const auto& entry) { return std::ranges::any_of(entry.second.games, was_played); };
  const auto was_shown = [&](const auto& entry) {
    return entry.second.mines_shown && entry.second.layout.same_mines(layout);
  };
  return find(seen) != nullptr || std::ranges::any_of(boards_, was_shown) ||
         std::ranges::any_of(games_, [&](const auto& entry) { return was_played(entry.second.facts); }) ||
         std::ranges::any_of(history_.volumes(), in_volume);
}

std::set<Id> Library::large_files() const {
  std::set<Id> files;
  for (const auto& [id, board] : boards_) files.insert(board.layout.large_id);
  for (const auto& [id, game] : games_) files.insert(game.layout.large_id);
  for (const auto& [id, volume] : history_.volumes()) files.insert(volume.file);
  for (const Kind kind : {Kind::binned, Kind::reel, Kind::replay}) {
    for (const Record* record : all(kind)) files.insert(large_layout_of(*record));
  }
  files.erase(0);
  return files;
}

}  // namespace uncover::records
