#include "app/replay/replays_visit.hpp"

#include <algorithm>

#include "records/query/statistics.hpp"
#include "records/text/fold.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

int index_among(std::span<const char* const> names, const std::string& name) {
  return static_cast<int>((std::ranges::find(names, name) - names.begin()) % std::ssize(names));
}

/// The other programs' Beginner is 8×8.
int level_index(BoardSpec spec) {
  return std::to_underlying(records::level_of(spec == BoardSpec{{8, 8}, beginner.mines} ? beginner : spec)) + 1;
}

/// Lowest first. A loss is quick, so in an order of merit the wins come before it.
std::tuple<bool, double, Id> rank_of(const KeptReplay& replay, int order) {
  const records::ReplayFacts& game = replay.facts;
  if (order == 0) return {false, -static_cast<double>(game.date > 0 ? game.date : replay.added), replay.id};
  return {game.status != Status::won, order == 1 ? static_cast<double>(game.time_ms) : -replay.bbbv_per_second(),
          replay.id};
}

}  // namespace

double KeptReplay::bbbv_per_second() const {
  return records::bbbv_per_second({.time_ms = facts.time_ms, .solved_bbbv = facts.solved_bbbv});
}

void ReplaysVisit::set(const std::string& parameter, const std::string& value) {
  services.router.rename(services.router.route().with("page", "").with(parameter, value));
}

int ReplaysVisit::level() const { return index_among(level_names, services.router.route().parameter("level")); }

int ReplaysVisit::order() const { return index_among(order_names, services.router.route().parameter("sort")); }

int ReplaysVisit::page() const {
  const auto number = parse_whole_number("", services.router.route().parameter("page"), 1, records::any_count);
  return static_cast<int>(number.value_or(1)) - 1;
}

const std::vector<KeptReplay>& ReplaysVisit::found() {
  const std::pair now(services.library().revision(), services.router.route());
  if (std::exchange(found_for_, now) == now) return found_;
  found_.clear();
  const std::string words = records::fold(trim(now.second.parameter("q")));
  const int wanted_level = level();
  for (const records::Record* record : services.library().all(Kind::replay)) {
    KeptReplay replay{*records::decode_replay(record->payload), record->key.id, record->stamp};
    if (wanted_level != 0 && wanted_level != level_index(replay.facts.spec)) continue;
    if (words.empty() || records::fold(replay.facts.player + '\n' + replay.file_name).contains(words))
      found_.push_back(std::move(replay));
  }
  std::ranges::sort(found_, {}, [by = order()](const KeptReplay& replay) { return rank_of(replay, by); });
  return found_;
}

void ReplaysVisit::remove_all(std::vector<KeptReplay> replays) {
  // One deletion for each large file names it. It then goes in a week, if no replay needs it.
  std::set<Id> named;
  for (const KeptReplay& replay : replays)
    services.store.remove({Kind::replay, replay.id}, named.insert(replay.large).second ? replay.large : 0);
  std::string report_text = tr_n("Deleted {count} replay.", "Deleted {count} replays.", std::ssize(replays));
  const auto undo = [&store = services.store, replays = std::move(replays)] {
    for (const KeptReplay& replay : replays)
      store.put({Kind::replay, replay.id}, records::encode(static_cast<const records::ReplayData&>(replay)));
  };
  services.notices.show({.text = std::move(report_text), .action_label = tr("Undo"), .action = undo});
}

}  // namespace uncover::app
