// Moves old games into volumes, reads one back when it is wanted, and drops their moves.
// A volume's file is written before its record, and nothing leaves its old place before that record is stored.
#pragma once

#include <deque>

#include "app/base/lifetime.hpp"
#include "records/library.hpp"

namespace uncover::app {

class Store;

class Archive {
 public:
  /// `wants_flush` is called whenever a step has ended. The store calls `work` after every flush.
  Archive(Store& store, records::Library& library, std::function<void()> wants_flush);

  /// Makes a game of a volume one that `Library::game` finds. It must have its moves.
  void load(Id game, const Storage::Done& done);

  /// Of the games that ended before then, but for daily ones, best times and records. Their results stay.
  void drop_moves(std::int64_t before);
  struct Droppable {
    int games = 0;
    std::int64_t bytes = 0;
  };
  Droppable droppable(std::int64_t before) const;

  /// For when everything has been read: plans, and has every volume's file checked for waste.
  void open();
  /// Lines up the old games, if they are enough for a volume.
  void plan();
  /// Takes the next step, if there is one. Returns whether games have gone into volumes since it was last called.
  bool work();
  bool sealing() const { return !line_.empty(); }
  /// If so, the record need not be stored anywhere else first.
  bool will_take(records::Key key) const;
  /// After a failure, most likely for want of room.
  void rest();
  bool resting() const;

 private:
  std::vector<const records::GameFacts*> games_to_drop(std::int64_t before) const;
  bool is_spent(const records::GameFacts& game) const;
  bool is_due(const records::SavedGame& game) const;
  void seal();
  void compact(Id id);
  void write(records::Volume volume, ByteView games, std::function<void(const records::Volume&)> written);
  void add(const records::Volume& volume);

  Store& store_;
  records::Library& library_;
  std::function<void()> wants_flush_;
  /// The games that wait for a volume, oldest first, and the stamp that each had then.
  std::deque<Id> line_;
  std::map<Id, std::int64_t> lined_up_;
  std::vector<Id> unchecked_volumes_;
  /// Files that can go once the records that no longer name them are stored.
  std::vector<Id> replaced_files_;
  Timer pause_;
  double rest_until_ = 0;
  bool working_ = false;
  bool sealed_ = false;
};

}  // namespace uncover::app
