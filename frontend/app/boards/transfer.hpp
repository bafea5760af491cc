// Boards in and out: files, pasted text and links.
#pragma once

#include "app/jobs/jobs.hpp"
#include "app/jobs/requests.hpp"
#include "app/services.hpp"

namespace uncover::app {

/// The most that the game reads from one file. The command takes larger ones.
inline constexpr std::size_t most_file_bytes = std::size_t{300} * 1000 * 1000;

class Transfer {
 public:
  explicit Transfer(Services services) : services_(services), job_(services.host), link_job_(services.host) {}

  /// Saves a layout as a board, and opens a replay, a position or a link on its own screen.
  void open(const std::string& file_name, std::string bytes);
  /// What was opened last and is not stored.
  const BoardFile& opened() const { return opened_; }
  /// Saves the mines of the position that was opened.
  void save_opened();

  /// The board in a share link. `done` is not called after `stop_reading_link`.
  void read_link(const std::string& payload, std::function<void(Result<records::Board>)> done);
  void stop_reading_link() { link_job_.cancel(); }
  bool reading_link() const { return link_job_.running(); }

  /// `log` goes into formats that hold a replay.
  void export_board(formats::Format format, const std::string& name, const records::StoredLayout& layout,
                    std::vector<Event> log = {});
  void export_replay(const records::StoredLayout& layout, std::span<const Event> log) {
    export_board(formats::Format::rawvf, "uncover-replay", layout, {log.begin(), log.end()});
  }
  void copy_link(const std::string& name, const records::StoredLayout& layout);

  bool busy() const { return job_.running(); }
  void cancel() { job_.cancel(); }

 private:
  void write(WriteRequest request, const std::function<void(Result<std::string>)>& done);

  Services services_;
  Job job_;
  Job link_job_;
  BoardFile opened_;
};

/// Hands a file to the user and says how that went.
void offer_file(Services services, const std::string& name, ByteView bytes);

}  // namespace uncover::app
