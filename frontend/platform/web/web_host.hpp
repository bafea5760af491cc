#pragma once

#include "app/base/host.hpp"
#include "platform/sdl/window.hpp"

namespace uncover::platform {

/// Passes everything on to the page's script.
class WebHost final : public app::Host, app::Storage {
 public:
  std::int64_t now() override;
  double uptime() override;
  int utc_offset(std::int64_t time) override;
  std::uint64_t entropy() override;
  void after(double milliseconds, std::function<void()> call) override;
  void redraw() override;
  bool visible() override;
  app::Storage& storage() override { return *this; }
  void read_asset(const std::string& name, std::function<void(Result<Bytes>)> done) override;
  bool has_all_code() override;
  void load_all_code(const std::function<void(Result<void>)>& done) override;
  int start_job(Bytes request, app::JobListener listener) override;
  void cancel_job(int job) override;
  void show_route(const std::string& fragment, bool replace) override;
  std::string system_languages() override;
  std::string asked_language() override;
  void drop_asked_language() override;
  void language_changed(std::string_view tag) override;
  void tell_parent(const std::string& message) override;
  std::string site_address() override;
  void copy_text(const std::string& text, std::function<void(bool)> done) override;
  void share_text(const std::string& text, std::function<void(bool)> done) override;
  Result<std::string> save_file(const std::string& name, ByteView bytes) override;
  Result<std::string> save_picture(const std::string& name, int width, int height, ByteView rgba) override;
  bool pick_file() override;
  void play(const app::Signal& signal) override;

 private:
  void transact(app::Reach reach, std::function<Result<void>(app::Folder&)> change, Done done) override;
  void write_large(app::Id id, ByteView bytes, Done done) override;
  void read_large(app::Id id, std::function<void(Result<Bytes>)> done) override;
  void remove_large(app::Id id) override;
  void list_large(std::function<void(const std::vector<app::Id>&)> done) override;
  bool write_journal(ByteView records) override;
  Bytes read_journals() override;
  bool erases_when_unused() override;
};

class WebWindow final : public Window {
 public:
  using Window::Window;
  float measure_line(std::string_view text, float size, bool bold) override;
  ui::SetLine draw_line(std::string_view text, float size, bool bold, ui::Colour colour) override;

 private:
  void begin_imgui_frame() override;
  ImDrawData& end_imgui_frame() override;
};

}  // namespace uncover::platform
