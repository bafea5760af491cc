// The desktop's folder under faults, with real processes.
#include "platform/desktop/storage/disk_storage.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "frontend/bare_store.hpp"
#include "frontend/tab.hpp"

namespace uncover::testing {
namespace {

namespace fs = std::filesystem;

/// A store on a real folder.
struct Process {
  explicit Process(const fs::path& folder)
      : storage(folder, [this](std::function<void()> call) { host.after(0, std::move(call)); }) {
    host.real_storage = &storage;
    store.sync();
    host.run_for(1);
  }

  /// Whether it was reported as saved. Every id is in the same file, so that writers collide.
  bool put(int number) {
    store.put({app::Kind::setting, static_cast<app::Id>(number) * 32}, bytes_of(std::string(2000, 'x')));
    host.run_for(1);
    return store.saved();
  }
  bool has(int number) const {
    return store.library().find({app::Kind::setting, static_cast<app::Id>(number) * 32}) != nullptr;
  }

  Disk unused;
  FakeHost host{unused};
  platform::DiskStorage storage;
  app::Store store{host, [] {}};
};

class DiskStorage : public ::testing::Test {
 protected:
  DiskStorage() {
    fs::create_directories(folder);
    fs::permissions(folder, fs::perms::all);
  }
  ~DiskStorage() override {
    fs::permissions(folder, fs::perms::all);
    fs::remove_all(folder);
  }

  static pid_t start(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
  }
  static bool succeeded(pid_t child) {
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
  }

  const fs::path folder = fs::temp_directory_path() / ("uncover-test-" + std::to_string(getpid()));
};

TEST_F(DiskStorage, TwoProcessesAtOnceLoseNothing) {
  const auto writer = [this](int first) {
    return start([=, this] {
      Process process(folder);
      for (int number = first; number < first + 25; ++number) process.put(number);
      process.host.run_for(60'000);
      return process.store.saved();
    });
  };
  for (const pid_t child : {writer(0), writer(25)}) EXPECT_TRUE(succeeded(child));
  EXPECT_EQ(Process(folder).store.library().records().size(), 50U);
}

TEST_F(DiskStorage, AKillLosesNothingThatWasReportedAsSaved) {
  for (int round = 0; round < 8; ++round) {
    std::array<int, 2> reports{};
    ASSERT_EQ(pipe(reports.data()), 0);
    const pid_t child = start([&] {
      Process process(folder);
      for (int number = round * 100; number < round * 100 + 100; ++number) {
        if (process.put(number) && write(reports[1], &number, sizeof number) < 0) break;
      }
      return true;
    });
    close(reports[1]);
    std::vector<int> saved;
    for (int number = 0; read(reports[0], &number, sizeof number) > 0; saved.push_back(number)) {
      if (saved.size() != 2) continue;
      usleep(static_cast<useconds_t>(round) * 400);
      kill(child, SIGKILL);
    }
    close(reports[0]);
    succeeded(child);

    const Process after(folder);
    EXPECT_EQ(after.store.files().damage().damaged, 0);
    EXPECT_THAT(saved, ::testing::Each(::testing::Truly([&](int number) { return after.has(number); })));
  }
}

TEST_F(DiskStorage, AWriteCutOffByAFullDiskOrADeathKeepsTheOldFile) {
  ASSERT_TRUE(Process(folder).put(1));
  // A limit on file size stands in for a full disk. Unless the signal is ignored, it kills in mid-write.
  for (const bool survives : {true, false}) {
    const pid_t child = start([&] {
      const rlimit small{3000, 3000};
      const rlimit no_core{0, 0};
      std::signal(SIGXFSZ, survives ? SIG_IGN : SIG_DFL);
      setrlimit(RLIMIT_FSIZE, &small);
      setrlimit(RLIMIT_CORE, &no_core);
      Process process(folder);
      return !process.put(2) && process.store.problem().contains("Cannot write") && process.has(2);
    });
    EXPECT_EQ(succeeded(child), survives);
    const Process after(folder);
    EXPECT_TRUE(after.has(1));
    EXPECT_FALSE(after.has(2));
    EXPECT_EQ(after.store.files().damage().damaged, 0);
  }
}

TEST_F(DiskStorage, TakesOverThePacksOfVersion1AndFindsItsLargeFiles) {
  for (const auto& [name, file] : version_1_disk(finished_games(450)).files)
    ASSERT_TRUE(platform::write_file(folder / name, file));
  Process(folder).put(1);
  EXPECT_FALSE(fs::exists(folder / "pack-01"));
  Process after(folder);
  EXPECT_EQ(after.store.library().games().size(), 450U);
  std::set<app::Id> found;
  after.storage.list_large([&](const std::vector<app::Id>& ids) { found = {ids.begin(), ids.end()}; });
  after.host.run_for(1);
  EXPECT_EQ(found.size(), 1U);
  EXPECT_EQ(found, after.store.library().large_files());
}

TEST_F(DiskStorage, AReadOnlyFolderIsReadAndSaysThatItIsNotSaving) {
  ASSERT_TRUE(Process(folder).put(1));
  for (const fs::path& file : fs::directory_iterator(folder))
    fs::permissions(file, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
  fs::permissions(folder, fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                  fs::perm_options::remove);
  EXPECT_TRUE(succeeded(start([&] {
    constexpr uid_t nobody = 65534;  // Root may write anywhere.
    if (geteuid() == 0 && setuid(nobody) != 0) return false;
    Process process(folder);
    return process.has(1) && !process.put(2) && process.store.problem().contains("Permission denied");
  })));
}

}  // namespace
}  // namespace uncover::testing
