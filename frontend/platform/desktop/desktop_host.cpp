#include "platform/desktop/desktop_host.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <stb_image_write.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iterator>
#include <random>

#include "app/jobs/jobs.hpp"
#include "base/text.hpp"
#include "platform/desktop/assets.hpp"
#include "platform/desktop/user_folders.hpp"

namespace uncover::platform {

namespace fs = std::filesystem;

DesktopHost::DesktopHost(fs::path folder)
    : storage_(std::move(folder), [this](std::function<void()> call) { after(0, std::move(call)); }) {}

std::int64_t DesktopHost::now() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
      .count();
}

double DesktopHost::uptime() { return static_cast<double>(SDL_GetTicks64()); }

int DesktopHost::utc_offset(std::int64_t time) {
  const auto seconds = static_cast<std::time_t>(time / 1000);
  std::tm local{};
  localtime_r(&seconds, &local);
  return static_cast<int>(local.tm_gmtoff / 60);
}

std::uint64_t DesktopHost::entropy() {
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

void DesktopHost::after(double milliseconds, std::function<void()> call) {
  {
    const std::scoped_lock lock(calls_mutex_);
    calls_.emplace(uptime() + milliseconds, std::move(call));
  }
  SDL_Event wake{.type = SDL_USEREVENT};
  SDL_PushEvent(&wake);
}

double DesktopHost::run_due() {
  std::unique_lock lock(calls_mutex_);
  // Only those due now: one that asks for another waits until input has had its turn.
  std::vector<std::function<void()>> due;
  while (!calls_.empty() && calls_.begin()->first <= uptime())
    due.push_back(std::move(calls_.extract(calls_.begin()).mapped()));
  lock.unlock();
  for (const auto& call : due) call();
  lock.lock();
  return calls_.empty() ? 60'000 : std::max(calls_.begin()->first - uptime(), 0.0);
}

void DesktopHost::read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) {
  after(0, [name, done = std::move(done)] {
    const std::optional<ByteView> bytes = embedded_asset(name);
    bytes ? done(Bytes(bytes->begin(), bytes->end())) : done(fail(tr("There is nothing at this address.")));
  });
}

int DesktopHost::start_job(Bytes request, app::JobListener listener) {
  const int id = ++last_job_;
  auto work = [this, id, request = std::move(request)](const std::stop_token& stop) {
    double last_report = uptime();
    Bytes answer = app::run_job(request, [&](double share) {
      if (uptime() - last_report >= 100) {
        last_report = uptime();
        after(0, [this, id, share] {
          if (const auto& report = jobs_.at(id).listener.progress) report(share);
        });
      }
      return !stop.stop_requested();
    });
    after(0, [this, id, answer = std::move(answer)]() mutable {
      const auto job = jobs_.extract(id);
      if (job.mapped().listener.done) job.mapped().listener.done(std::move(answer));
    });
  };
  jobs_.try_emplace(id, std::move(listener), std::jthread(std::move(work)));
  return id;
}

void DesktopHost::cancel_job(int job) {
  jobs_.at(job).listener = {};
  jobs_.at(job).thread.request_stop();
}

void DesktopHost::show_route(const std::string& fragment, bool replace) {
  if (!replace) history_.resize(++history_at_ + 1);
  history_[history_at_] = fragment;
}

std::optional<std::string> DesktopHost::travel(int steps) {
  const std::size_t place = history_at_ + static_cast<std::size_t>(steps);
  if (place >= history_.size()) return std::nullopt;
  history_at_ = place;
  return history_[place];
}

std::string DesktopHost::system_languages() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
  std::string tags;
  for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale)
    tags += fmt::format("{}-{},", locale->language, locale->country != nullptr ? locale->country : "");
  return tags;
}

std::string DesktopHost::site_address() {
  const char* site = SDL_getenv("UNCOVER_SITE");
  return site != nullptr ? site : "";
}

void DesktopHost::copy_text(const std::string& text, std::function<void(bool)> done) {
  done(SDL_SetClipboardText(text.c_str()) == 0);
}

Result<std::string> DesktopHost::save_picture(const std::string& name, int width, int height, ByteView rgba) {
  Bytes png;
  const auto append = [](void* file, void* part, int size) {
    std::copy_n(static_cast<const std::uint8_t*>(part), size, std::back_inserter(*static_cast<Bytes*>(file)));
  };
  if (stbi_write_png_to_func(append, &png, width, height, 4, rgba.data(), 0) == 0) throw std::bad_alloc();
  return save_file(name, png);
}

Result<std::string> DesktopHost::save_file(const std::string& name, ByteView bytes) {
  const fs::path folder = download_folder();
  std::error_code absent;
  fs::path path = folder / name;
  for (int copy = 2; fs::exists(path, absent); ++copy) {
    path = folder / fmt::format("{} ({}){}", fs::path(name).stem().string(), copy, fs::path(name).extension().string());
  }
  if (auto written = write_file(path, bytes); !written) return std::unexpected(written.error());
  return tr("Saved as {path}.", {{"path", path.string()}});
}

}  // namespace uncover::platform
