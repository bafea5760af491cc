#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "platform/desktop/speaker.hpp"
#include "platform/desktop/storage/disk_storage.hpp"

namespace uncover::platform {

class DesktopHost final : public app::Host {
 public:
  explicit DesktopHost(std::filesystem::path folder);

  /// Calls what is due, and returns the milliseconds until the next call is.
  double run_due();
  void set_visible(bool visible) { visible_ = visible; }
  bool take_redraw() { return std::exchange(redraw_, false); }
  /// Moves through the history. Returns the route arrived at, or nothing at either end.
  std::optional<std::string> travel(int steps);

  std::int64_t now() override;
  double uptime() override;
  int utc_offset(std::int64_t time) override;
  std::uint64_t entropy() override;
  /// Safe to call from any thread.
  void after(double milliseconds, std::function<void()> call) override;
  void redraw() override { redraw_ = true; }
  bool visible() override { return visible_; }
  app::Storage& storage() override { return storage_; }
  void read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) override;
  int start_job(Bytes request, app::JobListener listener) override;
  void cancel_job(int job) override;
  void show_route(const std::string& fragment, bool replace) override;
  std::string system_languages() override;
  std::string site_address() override;
  void copy_text(const std::string& text, std::function<void(bool)> done) override;
  void share_text(const std::string& /*text*/, std::function<void(bool)> done) override { done(false); }
  Result<std::string> save_file(const std::string& name, ByteView bytes) override;
  Result<std::string> save_picture(const std::string& name, int width, int height, ByteView rgba) override;
  bool pick_file() override { return false; }
  void play(const app::Signal& signal) override { speaker_.play(signal.sound); }

 private:
  struct RunningJob {
    app::JobListener listener;
    std::jthread thread;
  };

  DiskStorage storage_;
  Speaker speaker_;
  std::mutex calls_mutex_;
  std::multimap<double, std::function<void()>> calls_;
  bool redraw_ = true;
  bool visible_ = true;
  std::vector<std::string> history_{"#/"};
  std::size_t history_at_ = 0;
  int last_job_ = 0;
  /// Last, so that the threads end before what they post to.
  std::map<int, RunningJob> jobs_;
};

}  // namespace uncover::platform
