#include "records/library.hpp"

#include <algorithm>

#include "records/fold.hpp"

namespace uncover::records {
namespace {

template <typename Map>
const Map::mapped_type* find_in(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

bool updated_later(const SavedGame* a, const SavedGame* b) {
  return std::pair(a->updated, a->id) > std::pair(b->updated, b->id);
}

}  // namespace

bool Library::merge(Record record) {
  const Key key = record.key;
  if (const Record* known = find_in(records_, key); known != nullptr && *known >= record) return false;
  records_.insert_or_assign(key, std::move(record));
  ++revision_;
  if (key.kind == Kind::board || key.kind == Kind::board_name || key.kind == Kind::board_shown) refresh_board(key.id);
  if (key.kind == Kind::game) refresh_game(key.id);
  return true;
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
  if (data->continues != 0) {
    int& taken_over = continuations_[data->continues];
    taken_over = std::max(taken_over, data->continues_at);
  }
  games_.insert_or_assign(id, SavedGame{std::move(*data), id});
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

const Board* Library::board(Id id) const { return find_in(boards_, id); }

const SavedGame* Library::game(Id id) const { return find_in(games_, id); }

bool Library::is_superseded(const SavedGame& game) const {
  const int* taken_over = find_in(continuations_, game.id);
  return taken_over != nullptr && *taken_over >= game.summary.clicks;
}

std::vector<const SavedGame*> Library::games() const {
  std::vector<const SavedGame*> current;
  for (const auto& [id, game] : games_) {
    if (!is_superseded(game)) current.push_back(&game);
  }
  std::ranges::sort(current, updated_later);
  return current;
}

const SavedGame* Library::latest_version(Id id) const {
  const SavedGame* latest = game(id);
  // Counted, because records from a file could form a ring.
  for (std::size_t steps = 0; latest != nullptr && is_superseded(*latest) && steps < games_.size(); ++steps) {
    const SavedGame* next = nullptr;
    for (const auto& [other_id, other] : games_) {
      const bool carries_on = other.continues == latest->id && other.continues_at >= latest->summary.clicks;
      if (carries_on && (next == nullptr || updated_later(&other, next))) next = &other;
    }
    latest = next;
  }
  return latest;
}

const SavedGame* Library::game_to_continue(std::optional<Id> board) const {
  const SavedGame* latest = nullptr;
  for (const auto& [id, game] : games_) {
    const bool waits = game.summary.status == Status::in_progress && !game.given_up && !is_superseded(game);
    if (waits && game.board == board.value_or(game.board) && (latest == nullptr || updated_later(&game, latest)))
      latest = &game;
  }
  return latest;
}

bool Library::knows(const StoredLayout& layout, std::int64_t started) const {
  const auto was_played = [&](const auto& entry) {
    return entry.second.started != started && entry.second.layout.same_mines(layout);
  };
  const auto was_shown = [&](const auto& entry) {
    return entry.second.mines_shown && entry.second.layout.same_mines(layout);
  };
  return find(seen_key(layout)) != nullptr || std::ranges::any_of(games_, was_played) ||
         std::ranges::any_of(boards_, was_shown);
}

bool Library::uses_large_layout(Id large_id) const {
  const auto uses_it = [&](const auto& entry) { return entry.second.layout.large_id == large_id; };
  return std::ranges::any_of(games_, uses_it) || std::ranges::any_of(boards_, uses_it);
}

}  // namespace uncover::records
