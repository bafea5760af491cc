// All known records, and the boards and games that they add up to.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "records/history.hpp"
#include "records/judgement.hpp"

namespace uncover::records {

struct Board : BoardData {
  Id id = 0;
  bool mines_shown = false;
  /// The name and the email, folded for searching.
  std::string folded;
};

/// A game with its mines and moves.
struct SavedGame : GameData {
  Id id = 0;
  GameFacts facts;
};

class Library {
 public:
  /// Takes the record in, unless the same or a later one with its key is known. Returns whether it did.
  bool merge(Record record);
  /// Takes in the record of a game in a volume, as read from the volume's file.
  void load(Record game);
  /// Changes whenever a record is taken in.
  std::uint64_t revision() const { return revision_; }

  /// Deletions too, but of the games in volumes only those that were loaded.
  const std::map<Key, Record>& records() const { return records_; }
  /// Null if there is none, or it is deleted.
  const Record* find(Key key) const;
  /// The records of one kind that are not deleted.
  std::vector<const Record*> all(Kind kind) const;
  /// Whether it is known and not deleted, be it in a volume.
  bool has(Key key) const;
  /// Of the latest record with that key, deleted or not; -1 if there is none.
  std::int64_t stamp_of(Key key) const;
  /// Whether a volume has this version of a game's record or a later one, or a bundle has this judgement.
  bool in_history(Key key, std::int64_t stamp) const;
  const History& history() const { return history_; }

  const std::unordered_map<Id, Board>& boards() const { return boards_; }
  const Board* board(Id id) const;

  /// Null for a game in a volume, until it has been loaded.
  const SavedGame* game(Id id) const;
  const std::unordered_map<Id, SavedGame>& loaded_games() const { return games_; }
  /// Of any game, loaded or not.
  const GameFacts* facts(Id id) const;
  /// Latest first, without the versions that another record continues from their end.
  const std::vector<const GameFacts*>& games() const;
  /// The game itself, or the latest record that carries it on.
  const GameFacts* latest_facts(Id id) const;
  /// The same, if it is loaded.
  const SavedGame* latest_version(Id id) const;
  bool was_continued(Id id) const { return continuations_.contains(id); }
  /// Whether another record continues it from its end.
  bool is_superseded(const GameFacts& game) const;
  /// A game that is played now must be stamped later than this.
  std::int64_t latest_game_stamp() const { return latest_game_stamp_; }

  /// Null until the game has been judged. Asking by its facts ensures that a deleted game has none.
  const Judgement* judgement(const GameFacts& game) const;

  /// The game that was played last of those that are neither over nor given up; only on that board, if one is given.
  const SavedGame* game_to_continue(std::optional<Id> board = {}) const;

  /// Whether the player has seen these mines, or played on them in any attempt but the one that began at `started`.
  bool knows(const StoredLayout& layout, std::int64_t started) const;
  /// The large files that boards, games, volumes, reels, replays and the bin need.
  std::set<Id> large_files() const;

 private:
  void refresh_board(Id id);
  void refresh_game(Id id);
  void refresh_volume(Id id);
  void refresh_judgement(Id game);
  void take_bundle(Id id);
  void note(const GameFacts& game);

  std::map<Key, Record> records_;
  std::unordered_map<Id, Board> boards_;
  std::unordered_map<Id, SavedGame> games_;
  History history_;
  /// By their games' ids. None is in both.
  std::unordered_map<Id, Judgement> single_judgements_;
  std::unordered_map<Id, Judgement> bundled_judgements_;
  /// For a game that was carried on elsewhere, each continuation and the clicks that it took over.
  std::unordered_map<Id, std::map<Id, int>> continuations_;
  std::int64_t latest_game_stamp_ = -1;
  std::uint64_t revision_ = 1;
  mutable std::vector<const GameFacts*> in_order_;
  mutable std::uint64_t in_order_revision_ = 0;
};

}  // namespace uncover::records
