#pragma once

#include "app/core/visit.hpp"
#include "app/statistics/losses.hpp"
#include "app/statistics/trend.hpp"

namespace uncover::app {

/// How many of the latest wins a chart may show.
inline constexpr std::array<std::size_t, 3> chart_lengths{50, 500, std::numeric_limits<std::size_t>::max()};

struct HistoryOrder {
  /// By date if it is empty.
  std::optional<records::Measure> by;
  /// The oldest or the worst comes first.
  bool reversed = false;

  friend bool operator==(const HistoryOrder&, const HistoryOrder&) = default;
};

/// Where the player was. The category and the page hold until they play another game.
struct StatisticsMemory {
  records::Category category;
  int page = 0;
  Id latest_game = 0;
  records::Measure charted = records::Measure::time;
  int chart_length = 0;  ///< A place in `chart_lengths`.
  HistoryOrder order;
};

struct LevelSummary {
  BoardSpec spec;
  /// Empty if no game was finished at this level.
  std::optional<records::Category> category;
  int won = 0;
  int finished = 0;
  std::optional<std::int64_t> best_ms;
};

/// A screen may ask for anything in every frame: each answer is kept until the library or the question changes.
class StatisticsVisit : public Visit {
 public:
  /// Opens on the kind of game that was played last.
  StatisticsVisit(Services shared, StatisticsMemory& place);

  void choose(records::Category category);
  void sort(HistoryOrder order);

  const std::vector<LevelSummary>& overview();
  const Losses& losses();
  // These are of the chosen category.
  const records::Statistics& figures();
  const records::PersonalRecords& personal_records();
  const Trend& trend();
  const std::vector<Id>& history();

  void delete_game(Id id) const;
  void export_csv() const;

  StatisticsMemory& memory;

 private:
  template <typename Answer, typename... Question>
  class Kept {
   public:
    template <typename Find>
    const Answer& get(const records::Library& library, const Question&... question, Find find) {
      if (const std::tuple asked(library.revision(), question...); std::exchange(asked_, asked) != asked)
        answer_ = find();
      return answer_;
    }

   private:
    std::tuple<std::uint64_t, Question...> asked_;
    Answer answer_;
  };

  const records::Library& library_ = services.library();
  Kept<std::vector<LevelSummary>> overview_;
  Kept<Losses> losses_;
  Kept<records::Statistics, records::Category> figures_;
  Kept<records::PersonalRecords, records::Category> records_;
  Kept<Trend, records::Category, records::Measure, int> trend_;
  Kept<std::vector<Id>, records::Category, HistoryOrder> history_;
};

}  // namespace uncover::app
