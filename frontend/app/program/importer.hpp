// Files that were picked or dropped, and pasted text, which has no name.
#pragma once

#include "app/shelf/replay_intake.hpp"

namespace uncover::app {

struct BoardFile;
struct Memory;

/// The most that the game reads from one file. The command takes larger ones.
inline constexpr std::int64_t most_file_bytes = 300'000'000;

class Importer {
 public:
  /// A position or a config is put in `memory`, for its visit.
  Importer(Services services, Memory& memory);

  /// Says so if a file is too large to be worth reading.
  bool accepts(const std::string& name, std::int64_t size);
  /// Restores a backup, keeps a replay or a layout, and opens anything else on its own screen.
  void open(const std::string& name, std::string bytes);
  /// For more than one file, which must all be replays.
  void open_many(int count, FileReader read) { intake_.open_many(count, std::move(read)); }

 private:
  bool is_analysing() const { return services_.router.route().page == Page::analysis; }
  void read_board(const std::string& name, std::string bytes);
  void say_that_it_takes_time(const std::string& name);
  void show(BoardFile file, const std::string& name);

  Services services_;
  Memory& memory_;
  Job job_;
  Timer patience_;
  ReplayIntake intake_;
};

}  // namespace uncover::app
