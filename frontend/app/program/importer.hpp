// Files that were picked or dropped, and pasted text, which has no name.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

struct BoardFile;
struct Memory;

/// The most that the game reads from one file. The command takes larger ones.
inline constexpr std::int64_t most_file_bytes = 300'000'000;

class Importer {
 public:
  /// A replay, a position or a config is put in `memory`, for its visit.
  Importer(Services services, Memory& memory)
      : services_(services), memory_(memory), job_(services.host), patience_(services.host) {}

  /// Says so if a file is too large to be worth reading.
  bool accepts(const std::string& name, std::int64_t size);
  /// Restores a backup, saves a layout as a board, and opens anything else on its own screen.
  void open(const std::string& name, std::string bytes);

 private:
  bool is_analysing() const { return services_.router.route().page == Page::analysis; }
  void say_that_it_takes_time(const std::string& name);
  void show(BoardFile file, const std::string& name);

  Services services_;
  Memory& memory_;
  Job job_;
  Timer patience_;
};

}  // namespace uncover::app
