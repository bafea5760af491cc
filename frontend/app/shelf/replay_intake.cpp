#include "app/shelf/replay_intake.hpp"

#include "app/jobs/replay_requests.hpp"
#include "app/text/validation.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

/// Opening a replay reads all of its large file, and that goes only with the last of its replays.
constexpr std::size_t full_file_bytes = 800'000;
static_assert(most_replay_bytes + full_file_bytes <= LargeLayouts::most_bytes);

}  // namespace

std::string IntakeReport::text() const {
  const auto refused = std::ssize(refusals);
  return sentences({
      tr_n("Added {count} replay.", "Added {count} replays.", added),
      already_here == 0 ? "" : tr_n("{count} was here already.", "{count} were here already.", already_here),
      refused == 0 ? "" : tr_n("{count} file could not be opened.", "{count} files could not be opened.", refused),
      files_done == files ? "" : tr_n("{count} file was left out.", "{count} files were left out.", files - files_done),
  });
}

Result<void> check_replay_size(std::int64_t size) {
  if (size <= most_replay_bytes) return {};
  return fail(
      tr("It has {size} bytes; the limit for a replay is {limit}.", {{"size", size}, {"limit", most_replay_bytes}}));
}

void ReplayIntake::open_many(int count, FileReader read) {
  batches_.push_back({std::move(read), count});
  if (services_.router.route().page != Page::replays) services_.router.go({Page::replays});
  const bool running = report_.cancel != nullptr;
  if (!running) report_ = {.cancel = [this] { finish(); }};
  report_.files += count;
  services_.host.redraw();
  if (!running) services_.store.when_opened(reading_.guard([this] { next(); }));
}

void ReplayIntake::next() {
  while (!batches_.empty() && batches_.front().next == batches_.front().count) batches_.pop_front();
  // What cannot be stored stays in memory, so no more is taken on.
  const bool unsaved = services_.store.large_layouts().any_unsaved();
  if (batches_.empty() || (unsaved && !services_.store.problem().empty())) return finish();
  constexpr double look_again_ms = 10;
  if (unsaved) return wait_.start(look_again_ms, [this] { next(); });
  Batch& batch = batches_.front();
  batch.read(batch.next++, reading_.guard([this](PickedFile file) { examine(std::move(file)); }));
}

void ReplayIntake::examine(PickedFile file) {
  if (const Result<void> fits = check_replay_size(file.size); !fits) return file_done(file.name, fits);
  if (!file.bytes) return file_done(file.name, std::unexpected(file.bytes.error()));
  const ReplaysRequest request{*file.bytes};
  job_.start(request, [this, file = std::move(file)](const Result<ReplaysRequest::Answer>& games) {
    if (!games) return file_done(file.name, std::unexpected(games.error()));
    if (games->empty()) return file_done(file.name, fail(tr("It is not a replay. Open it by itself.")));
    pack(file.name, *file.bytes, *games);
    if (packed_.view().size() >= full_file_bytes) store_packed();
    file_done(file.name, {});
  });
}

void ReplayIntake::file_done(const std::string& name, const Result<void>& outcome) {
  if (!outcome) {
    report_.refusals.push_back(
        sentences({tr("{name} could not be opened.", {{"name", in_quotes(name)}}), worded(outcome.error())}));
  }
  ++report_.files_done;
  services_.host.redraw();
  wait_.start(0, [this] { next(); });
}

Id ReplayIntake::pack(const std::string& name, const std::string& bytes,
                      const std::vector<records::ReplayFacts>& games) {
  // The same file is kept once, whatever it is called.
  const Id first = records::content_id(bytes_of(bytes));
  const int offset = static_cast<int>(packed_.view().size());
  const std::size_t before = packed_replays_.size();
  for (int game = 0; game < std::ssize(games); ++game) {
    const Id id = first + static_cast<Id>(game);
    if (services_.library().has({Kind::replay, id}) || packed_replays_.contains(id)) {
      ++report_.already_here;
      continue;
    }
    packed_replays_[id] = {0, offset, static_cast<int>(bytes.size()), game, usable_name(name, ""), games[game]};
    ++report_.added;
  }
  if (packed_replays_.size() > before) packed_.raw(bytes_of(bytes));
  return first;
}

void ReplayIntake::store_packed() {
  if (packed_replays_.empty()) return;
  const Id large = records::content_id(packed_.view());
  services_.store.add_large_layout(large, packed_.take());
  for (auto& [id, replay] : std::exchange(packed_replays_, {})) {
    replay.large = large;
    services_.store.put({Kind::replay, id}, records::encode(replay));
  }
}

void ReplayIntake::finish() {
  job_.cancel();
  wait_.stop();
  reading_.renew();
  batches_.clear();
  store_packed();
  report_.cancel = nullptr;
  services_.host.redraw();
  if (services_.router.route().page == Page::replays) return services_.notices.announce(report_.text());
  services_.notices.show(
      {.text = report_.text(), .link_label = tr("Replays"), .link = Route{Page::replays}.fragment()});
}

void ReplayIntake::keep_one(const std::string& name, const std::string& bytes,
                            const std::vector<records::ReplayFacts>& games) {
  if (!report_.cancel) report_ = {};
  const Id first = pack(name, bytes, games);
  store_packed();
  if (games.size() == 1) return services_.router.go(Route::to(Page::replay, first));
  ++report_.files;
  ++report_.files_done;
  services_.router.go({Page::replays});
}

}  // namespace uncover::app
