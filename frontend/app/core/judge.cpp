#include "app/core/judge.hpp"

#include <algorithm>
#include <ranges>

#include "app/base/on_demand.hpp"

namespace uncover::app {
namespace {

constexpr std::size_t games_a_job = 100;

}  // namespace

bool can_be_judged(const records::GameFacts& game) {
  return game.summary.status != Status::in_progress && game.bytes > 0 && game.spec.size.cells() <= max_solver_cells;
}

Judge::Judge(Store& store, std::function<bool()> game_is_on)
    : store_(store),
      library_(store.library()),
      game_is_on_(std::move(game_is_on)),
      job_(store.host(), Urgency::background),
      next_step_(store.host()) {}

bool Judge::may_work() const {
  // Storage that is short of room keeps it for what cannot be found again.
  return store_.was_read() && store_.problem().empty() && !store_.archive().resting() && !store_.archive().sealing() &&
         !game_is_on_() && store_.host().visible();
}

void Judge::wake() {
  // Whatever has just opened goes first.
  constexpr double delay_ms = 250;
  if (working_ || finished_at_ == library_.revision() || !may_work()) return;
  working_ = true;
  step_in(delay_ms);
}

void Judge::step_in(double milliseconds) {
  next_step_.start(milliseconds,
                   [this] { working_ = may_work() && on_demand(store_.host(), [this] { return step(); }); });
}

bool Judge::step() {
  if (judge_recent_games()) return true;
  const auto& volumes = library_.history().volumes();
  const auto stamp_of = [&](Id volume) { return library_.stamp_of({Kind::volume, volume}); };
  const auto rank = [&](const auto& entry) {
    const auto done = volumes_done_.find(entry.first);
    return done != volumes_done_.end() && done->second == stamp_of(entry.first) ? -1 : entry.second.games.back().stamp;
  };
  if (const auto latest = std::ranges::max_element(volumes, {}, rank); latest != volumes.end() && rank(*latest) >= 0) {
    if (judge_volume(latest->first, latest->second)) return true;
    volumes_done_[latest->first] = stamp_of(latest->first);
    file_bytes_.reset();
    step_in(0);
    return true;
  }
  finished_at_ = library_.revision();
  return false;
}

bool Judge::awaits_solver(const records::GameFacts& game) const {
  return can_be_judged(game) && library_.judgement(game) == nullptr && !asked_.contains(game.id);
}

bool Judge::judge_recent_games() {
  std::vector<const records::GameFacts*> waiting;
  for (const auto& [id, game] : library_.loaded_games()) {
    if (library_.in_history({Kind::game, id}, game.facts.stamp)) continue;
    if (const auto judged = found_.extract(id)) {
      store_.put({Kind::judgement, id}, records::encode(judged.mapped()));
      asked_.erase(id);
    }
    if (awaits_solver(game.facts)) waiting.push_back(&game.facts);
  }
  if (waiting.empty()) return false;
  std::ranges::sort(waiting, records::played_later);
  waiting.resize(std::min(waiting.size(), games_a_job));
  ByteWriter pack;
  for (const records::GameFacts* game : waiting) records::write_record(*library_.find({Kind::game, game->id}), pack);
  ask_solver(pack.take(), waiting);
  return true;
}

bool Judge::judge_volume(Id id, const records::Volume& volume) {
  std::vector<const records::GameFacts*> unbundled;
  std::vector<const records::GameFacts*> waiting;
  for (const records::GameFacts& game : std::views::reverse(volume.games)) {
    if (library_.in_history({Kind::judgement, game.id}, 0) || !library_.has({Kind::game, game.id})) continue;
    if (library_.history().find(game.id)->volume != id) continue;
    unbundled.push_back(&game);
    if (waiting.size() < games_a_job && awaits_solver(game)) waiting.push_back(&game);
  }
  if (!waiting.empty()) {
    if (file_bytes_ && file_ == volume.file) {
      ask_solver(*file_bytes_, waiting);
    } else {
      // One that cannot be read is taken for empty, and so its games get no answer.
      store_.large_layouts().read(volume.file, reading_.guard([this, file = volume.file](Result<SharedBytes> bytes) {
        file_ = file;
        file_bytes_ = std::move(bytes).value_or(std::make_shared<const Bytes>());
        step_in(0);
      }));
    }
    return true;
  }

  records::Bundle bundle;
  for (const records::GameFacts* game : unbundled) {
    if (auto judged = found_.extract(game->id)) bundle.insert(std::move(judged));
    if (const records::Judgement* stored = library_.judgement(*game)) bundle[game->id] = *stored;
    asked_.erase(game->id);
  }
  // Two tabs that judge the same volume make the same bundle.
  if (const Bytes payload = records::encode(bundle); !payload.empty())
    store_.put({Kind::bundle, records::content_id(payload)}, payload);
  return false;
}

void Judge::ask_solver(Bytes pack, std::span<const records::GameFacts* const> games) {
  JudgeRequest request{std::move(pack)};
  for (const records::GameFacts* game : games) request.games.push_back(game->id);
  asked_.insert(request.games.begin(), request.games.end());
  auto start = [this, request = std::move(request)](std::vector<records::Sittings> sittings) {
    job_.start(JudgeRequest{request.pack, request.games, std::move(sittings)},
               std::bind_front(&Judge::take_answer, this));
  };
  store_.reels().read(games, reading_.guard(std::move(start)));
}

void Judge::take_answer(Result<std::vector<JudgedGame>> answer) {
  // After a failure, which the next job would most likely share, it waits to be woken.
  working_ = answer.has_value();
  if (!answer) return;
  for (auto& [game, judgement] : *answer) found_[game] = std::move(judgement);
  step_in(0);
}

}  // namespace uncover::app
