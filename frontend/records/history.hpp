// The games of all volumes, each once.
#pragma once

#include <map>
#include <unordered_map>

#include "records/volume.hpp"

namespace uncover::records {

class History {
 public:
  History() = default;
  // A copy would point into the original.
  History(History&&) = default;
  History& operator=(History&&) = default;

  /// Adds, replaces or removes a volume.
  void set(Id id, std::optional<Volume> volume);
  const std::map<Id, Volume>& volumes() const { return volumes_; }

  /// If several volumes have the game, its latest version.
  const GameFacts* find(Id game) const;
  /// Latest first.
  const std::vector<const GameFacts*>& games() const;

 private:
  void index(const Volume& volume) const;

  std::map<Id, Volume> volumes_;
  // These two are made again when they are next needed.
  mutable std::unordered_map<Id, const GameFacts*> by_id_;
  mutable std::vector<const GameFacts*> in_order_;
};

}  // namespace uncover::records
