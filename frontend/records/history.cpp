#include "records/history.hpp"

#include <algorithm>
#include <tuple>

namespace uncover::records {

void History::set(Id id, std::optional<Volume> volume) {
  in_order_.clear();
  if (volumes_.erase(id) > 0) by_id_.clear();
  if (!volume) return;
  for (GameFacts& game : volume->games) game.volume = id;
  const Volume& added = volumes_[id] = std::move(*volume);
  if (!by_id_.empty() || volumes_.size() == 1) index(added);
}

void History::index(const Volume& volume) const {
  const auto rank = [](const GameFacts& game) { return std::tuple(game.stamp, game.bytes > 0, game.volume); };
  for (const GameFacts& game : volume.games) {
    const GameFacts*& best = by_id_[game.id];
    if (best == nullptr || rank(game) > rank(*best)) best = &game;
  }
}

const GameFacts* History::find(Id game) const {
  if (by_id_.empty()) {
    for (const auto& [id, volume] : volumes_) index(volume);
  }
  const auto found = by_id_.find(game);
  return found == by_id_.end() ? nullptr : found->second;
}

const std::vector<const GameFacts*>& History::games() const {
  if (!in_order_.empty()) return in_order_;
  // Volumes seldom overlap in time, so taking them in turn leaves little to sort.
  std::multimap<std::int64_t, const Volume*> by_time;
  for (const auto& [id, volume] : volumes_) by_time.emplace(volume.games.back().stamp, &volume);
  for (const auto& [stamp, volume] : by_time) {
    for (const GameFacts& game : volume->games) {
      if (find(game.id) == &game) in_order_.push_back(&game);
    }
  }
  std::ranges::reverse(in_order_);
  if (!std::ranges::is_sorted(in_order_, played_later)) std::ranges::stable_sort(in_order_, played_later);
  return in_order_;
}

}  // namespace uncover::records
