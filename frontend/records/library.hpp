// All known records, and the boards and games that they add up to.
#pragma once

#include <map>
#include <unordered_map>

#include "records/payloads.hpp"

namespace uncover::records {

struct Board : BoardData {
  Id id = 0;
  bool mines_shown = false;
  /// The name and the email, folded for searching.
  std::string folded;
};

struct SavedGame : GameData {
  Id id = 0;
};

class Library {
 public:
  /// Takes the record in, unless the same or a later one with its key is known. Returns whether it did.
  bool merge(Record record);
  /// Changes whenever a record is taken in.
  std::uint64_t revision() const { return revision_; }

  /// Deletions too.
  const std::map<Key, Record>& records() const { return records_; }
  /// Null if there is none, or it is deleted.
  const Record* find(Key key) const;
  /// The records of one kind that are not deleted.
  std::vector<const Record*> all(Kind kind) const;

  const std::unordered_map<Id, Board>& boards() const { return boards_; }
  const Board* board(Id id) const;

  const SavedGame* game(Id id) const;
  /// Latest first, without the versions that another record continues from their end.
  std::vector<const SavedGame*> games() const;
  /// The game itself, or the latest record that carries it on.
  const SavedGame* latest_version(Id id) const;
  bool was_continued(Id id) const { return continuations_.contains(id); }

  /// The game that was played last of those that are neither over nor given up; only on that board, if one is given.
  const SavedGame* game_to_continue(std::optional<Id> board = {}) const;

  /// Whether the player has seen these mines, or played on them in any attempt but the one that began at `started`.
  bool knows(const StoredLayout& layout, std::int64_t started) const;
  bool uses_large_layout(Id large_id) const;

 private:
  void refresh_board(Id id);
  void refresh_game(Id id);
  bool is_superseded(const SavedGame& game) const;

  std::map<Key, Record> records_;
  std::unordered_map<Id, Board> boards_;
  std::unordered_map<Id, SavedGame> games_;
  /// For a game that was carried on elsewhere, the most clicks that any continuation took over.
  std::unordered_map<Id, int> continuations_;
  std::uint64_t revision_ = 1;
};

}  // namespace uncover::records
