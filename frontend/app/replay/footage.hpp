// A game to watch, wherever it comes from: the player's own record, a kept file or a link.
#pragma once

#include "app/core/services.hpp"
#include "records/replays.hpp"
#include "uncover/replay.hpp"

namespace uncover::app {

class Footage {
 public:
  /// `arrived` may be called at once. For an own game it may be called again, when its pointer has been read.
  Footage(Services services, std::function<void(Result<replay::Playback>)> arrived)
      : services_(services), arrived_(std::move(arrived)), job_(services.host) {}

  // Call one of these, once.
  void open_own(const records::SavedGame& game);
  void open_kept(const records::ReplayData& replay);
  void open_link(std::string_view payload);

  /// Null unless the game is the player's.
  const records::SavedGame* own() const { return own_ ? &*own_ : nullptr; }
  const replay::Credits& credits() const { return credits_; }

  // Each takes the playback that arrived.
  /// A record to play on from, or to ask for another game like it.
  records::GameData record_of(const replay::Playback& playback) const;
  void export_as(formats::Format format, const replay::Playback& playback, Status end) const;
  /// Call it from the click's handler: a browser shares and copies in no later turn.
  void share(const replay::Playback& playback) const;

 private:
  void show_own(const SharedLayout& layout, const std::vector<Event>& log);
  void show_strangers(Result<replay::Playback> playback);

  Services services_;
  std::function<void(Result<replay::Playback>)> arrived_;
  std::optional<records::SavedGame> own_;
  std::vector<replay::PointerEvent> track_;
  /// From a file. An export is of this, so that it loses nothing.
  std::optional<replay::Recording> recording_;
  replay::Credits credits_;
  Job job_;
  Lifetime reading_;
};

/// "expert-48.750s", or "20x20x50-lost-12.300s".
std::string replay_file_stem(BoardSpec spec, Status end, std::int64_t time_ms);

}  // namespace uncover::app
