// What takes the space, the dropping of old games' moves, and the bin.
#pragma once

#include "app/core/visit.hpp"
#include "records/binned.hpp"
#include "records/query/usage.hpp"

namespace uncover::app {

class SpaceVisit : public Visit {
 public:
  /// Of the games whose moves are to be dropped.
  enum class Age : std::uint8_t { year, month, week, any };
  /// What cannot be undone is asked about first.
  enum class Question : std::uint8_t { none, drop_moves, empty_bin };

  struct Overview {
    records::Usage usage;
    Archive::Droppable droppable;
    std::vector<records::Binned> bin;
  };

  explicit SpaceVisit(Services shared);

  const Overview& overview();
  Age age() const { return age_; }
  void choose(Age age);
  void bring_back(Id id);
  /// Does what `question` asks.
  void confirm();

  Question question = Question::none;
  int bin_page = 0;

 private:
  std::int64_t cutoff() const;

  Age age_ = Age::month;
  Overview overview_;
  std::uint64_t revision_ = 0;
};

/// "Sunday", or "Won in 7.250 s".
std::string binned_name(const records::Binned& binned);
/// "12 KB" or "3.4 MB".
std::string bytes_text(std::int64_t bytes);

}  // namespace uncover::app
