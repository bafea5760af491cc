// The desktop's storage: a folder with a lock, in which a file is written beside itself and then renamed.
#pragma once

#include <filesystem>

#include "app/base/host.hpp"

namespace uncover::platform {

/// UNCOVER_DATA_DIR if it is set, else the user's data folder.
std::filesystem::path data_folder();

Result<Bytes> read_file(const std::filesystem::path& path);
/// Afterwards the file is either as it was or whole and on the disk, whenever the process dies.
Result<void> write_file(const std::filesystem::path& path, ByteView bytes);

class DiskStorage final : public app::Storage {
 public:
  /// `later` must call its argument after the present call has returned.
  DiskStorage(std::filesystem::path folder, std::function<void(std::function<void()>)> later)
      : folder_(std::move(folder)), later_(std::move(later)) {}

  void transact(app::Reach reach, std::function<Result<void>(app::Folder&)> change, Done done) override;
  void write_large(app::Id id, ByteView bytes, Done done) override;
  void read_large(app::Id id, std::function<void(Result<Bytes>)> done) override;
  void remove_large(app::Id id) override;
  void list_large(std::function<void(const std::vector<app::Id>&)> done) override;

 private:
  Result<void> locked(const std::function<Result<void>()>& work) const;
  std::filesystem::path large_file(app::Id id) const { return folder_ / ("layout-" + records::to_hex(id)); }

  std::filesystem::path folder_;
  std::function<void(std::function<void()>)> later_;
};

}  // namespace uncover::platform
