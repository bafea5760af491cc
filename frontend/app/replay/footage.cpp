#include "app/replay/footage.hpp"

#include <fmt/format.h>

#include "app/jobs/replay_requests.hpp"
#include "app/replay/game_link.hpp"

namespace uncover::app {

void Footage::open_own(const records::SavedGame& game) {
  own_ = game;
  credits_ = {.player = services_.settings.text(setting::player_name),
              .program = "Uncover",
              .date_ms = game.started,
              .assisted = game.summary.assisted};
  auto log = records::decode_log(game.log, game.layout.spec.size);
  if (!log) return arrived_(fail(tr("The moves of this game are damaged.")));
  services_.store.large_layouts().open(
      game.layout, reading_.guard([this, log = std::move(*log)](const Result<SharedLayout>& layout) {
        layout ? show_own(*layout, log) : arrived_(std::unexpected(layout.error()));
      }));
}

void Footage::show_own(const SharedLayout& layout, const std::vector<Event>& log) {
  arrived_(replay::Playback::of(layout, log));
  const auto play_with_pointer = [=, this](const std::vector<records::Sittings>& games) {
    track_ = records::joined(games.front());
    if (!track_.empty()) arrived_(replay::Playback::of(layout, log, track_));
  };
  services_.store.reels().read(std::array{&own_->facts}, reading_.guard(play_with_pointer));
}

void Footage::open_kept(const records::ReplayData& replay) {
  const auto parsed = [this](Result<replay::Recording> recording) {
    if (!recording) return arrived_(std::unexpected(recording.error()));
    recording_ = std::move(*recording);
    credits_ = recording_->credits;
    show_strangers(replay::Playback::of(*recording_));
  };
  services_.store.large_layouts().read(replay.large, reading_.guard([=, this](const Result<SharedBytes>& file) {
    if (!file || std::ssize(**file) - replay.offset < replay.bytes)
      return arrived_(fail(tr("This replay cannot be read from storage. Delete it, and open its file again.")));
    job_.start(RecordingRequest{std::string(text_of(**file).substr(replay.offset, replay.bytes)), replay.game}, parsed);
  }));
}

void Footage::open_link(std::string_view payload) {
  show_strangers(read_game_link(payload).and_then([this](const LinkedGame& game) {
    credits_.player = game.player;
    return replay::Playback::of(game.layout, game.log);
  }));
}

void Footage::show_strangers(Result<replay::Playback> playback) {
  // Whoever has watched a game knows its mines, which may be today's.
  if (playback && playback->layout()->size().cells() <= records::most_inline_cells) {
    const records::Key seen = records::seen_key(pack_layout(*playback->layout()));
    if (!services_.library().has(seen)) services_.store.put(seen, {});
  }
  arrived_(std::move(playback));
}

records::GameData Footage::record_of(const replay::Playback& playback) const {
  if (own_) return static_cast<const records::GameData&>(*own_);
  return {.mode = records::Mode::saved_board,
          .layout = pack_layout(*playback.layout()),
          .log = records::encode_log(playback.log(), playback.layout()->size())};
}

void Footage::export_as(formats::Format format, const replay::Playback& playback, Status end) const {
  Result<replay::Recording> recording =
      recording_ ? *recording_ : replay::record(playback.layout(), playback.log(), track_);
  if (!recording) return services_.notices.error(recording.error());
  const bool assisted = recording->credits.assisted || credits_.assisted;
  recording->credits = credits_;
  recording->credits.assisted = assisted;
  services_.exporter.export_replay(format, replay_file_stem(playback.layout()->spec(), end, playback.duration_ms()),
                                   std::move(*recording));
}

void Footage::share(const replay::Playback& playback) const {
  const Result<Route> route =
      route_to_watch({playback.layout(), {playback.log().begin(), playback.log().end()}, credits_.player});
  if (!route) return services_.notices.error(route.error());
  services_.exporter.share(services_.exporter.address_of(*route), tr("Link copied. It plays this game, move by move."),
                           tr("The link could not be put on the clipboard."), "uncover-link.txt");
}

std::string replay_file_stem(BoardSpec spec, Status end, std::int64_t time_ms) {
  const char* how = end == Status::won ? "" : end == Status::lost ? "lost-" : "unfinished-";
  return fmt::format("{}-{}{}.{:03}s", Route::to_new_game(spec).argument, how, time_ms / 1000, time_ms % 1000);
}

}  // namespace uncover::app
