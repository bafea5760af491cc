#include "platform/desktop/storage/disk_storage.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <thread>

namespace uncover::platform {
namespace {

namespace fs = std::filesystem;

class File {
 public:
  File(const fs::path& path, int flags) : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0600)) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (is_open()) close(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

std::unexpected<Error> failure(std::string_view verb, const fs::path& path) {
  return fail(fmt::format("Cannot {} {}: {}.", verb, path.string(), std::strerror(errno)));
}

bool write_all(const File& file, ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.descriptor(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

class DiskFolder final : public app::Folder {
 public:
  explicit DiskFolder(fs::path folder) : folder_(std::move(folder)) {}

  std::uint64_t version(const std::string& name) override {
    std::error_code error;
    const auto time = fs::last_write_time(folder_ / name, error);
    // A file that cannot be examined must not pass for a missing one, which would be overwritten.
    if (error) return error == std::errc::no_such_file_or_directory ? 0 : 1;
    return static_cast<std::uint64_t>(time.time_since_epoch().count());
  }
  Result<Bytes> read(const std::string& name) override { return read_file(folder_ / name); }
  Result<void> write(const std::string& name, ByteView bytes) override { return write_file(folder_ / name, bytes); }
  Result<void> remove(const std::string& name) override {
    if (unlink((folder_ / name).c_str()) != 0) return failure("remove", folder_ / name);
    return {};
  }

 private:
  fs::path folder_;
};

}  // namespace

fs::path data_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (!variable("UNCOVER_DATA_DIR").empty()) return variable("UNCOVER_DATA_DIR");
  if (variable("XDG_DATA_HOME").is_absolute()) return variable("XDG_DATA_HOME") / "uncover";
  return variable("HOME") / ".local/share/uncover";
}

Result<Bytes> read_file(const fs::path& path) {
  const File file(path, O_RDONLY);
  struct stat status{};
  if (!file.is_open() || fstat(file.descriptor(), &status) != 0) return failure("read", path);
  // One byte more than there is, so that the read that finds the end has room.
  Bytes bytes(static_cast<std::size_t>(status.st_size) + 1);
  std::size_t size = 0;
  for (ssize_t got = 1; got != 0 && size < bytes.size();) {
    got = read(file.descriptor(), bytes.data() + size, bytes.size() - size);
    if (got < 0 && errno != EINTR) return failure("read", path);
    if (got > 0) size += static_cast<std::size_t>(got);
  }
  bytes.resize(size);
  return bytes;
}

Result<void> write_file(const fs::path& path, ByteView bytes) {
  const fs::path draft = path.string() + ".new";
  const File file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  if (!file.is_open()) return failure("write", path);
  bool whole = write_all(file, bytes);
  // The file's time is its version, so it must rise even when the clock has not.
  std::error_code no_old_file;
  std::error_code ignored;
  const auto old_time = fs::last_write_time(path, no_old_file);
  if (whole && !no_old_file && fs::last_write_time(draft, ignored) <= old_time) {
    fs::last_write_time(draft, old_time + std::chrono::milliseconds(1), ignored);
  }
  whole = whole && fsync(file.descriptor()) == 0 && rename(draft.c_str(), path.c_str()) == 0;
  if (!whole) {
    auto error = failure("write", path);
    unlink(draft.c_str());
    return error;
  }
  fsync(File(path.parent_path(), O_RDONLY).descriptor());
  return {};
}

Result<void> DiskStorage::locked(const std::function<Result<void>()>& work) const {
  std::error_code shown_by_open;
  fs::create_directories(folder_, shown_by_open);
  // The lock is on the folder itself, so a read-only one can still be read.
  const File folder(folder_, O_RDONLY | O_DIRECTORY);
  if (!folder.is_open()) return failure("open", folder_);
  // A process that is stopped while it holds the lock must not freeze this one's window.
  constexpr int most_tries = 250;
  for (int tries = 0; flock(folder.descriptor(), LOCK_EX | LOCK_NB) != 0; ++tries) {
    if (errno != EWOULDBLOCK) return failure("lock", folder_);
    if (tries == most_tries) return fail(fmt::format("Another Uncover is holding {}.", folder_.string()));
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return work();
}

void DiskStorage::transact(app::Reach /*reach*/, std::function<Result<void>(app::Folder&)> change, Done done) {
  DiskFolder folder(folder_);
  later_([done = std::move(done), outcome = locked([&] { return change(folder); })] { done(outcome); });
}

void DiskStorage::write_large(app::Id id, ByteView bytes, Done done) {
  later_(
      [done = std::move(done), outcome = locked([&] { return write_file(large_file(id), bytes); })] { done(outcome); });
}

void DiskStorage::read_large(app::Id id, std::function<void(Result<Bytes>)> done) {
  later_([done = std::move(done), path = large_file(id)] { done(read_file(path)); });
}

void DiskStorage::remove_large(app::Id id) { unlink(large_file(id).c_str()); }

void DiskStorage::list_large(std::function<void(const std::vector<app::Id>&)> done) {
  std::vector<app::Id> ids;
  std::error_code error;
  for (fs::directory_iterator file(folder_, error), end; !error && file != end; file.increment(error)) {
    const std::string name = file->path().filename();
    const auto id = records::parse_id(name.substr(name.find('-') + 1));
    if (id && file->path() == large_file(*id)) ids.push_back(*id);
  }
  later_([done = std::move(done), ids] { done(ids); });
}

}  // namespace uncover::platform
