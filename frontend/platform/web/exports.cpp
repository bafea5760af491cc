// What the page's script calls. A text or a file that goes with a call is fetched with shell::take_text.
#include <emscripten.h>

#include <cmath>
#include <new>
#include <stdexcept>

#include "platform/web/bridge/shell.hpp"
#include "platform/web/mirror_message.hpp"
#include "platform/web/web_host.hpp"

namespace uncover::platform {
namespace {

struct Program {
  explicit Program(std::string_view fragment) : app(host, fragment) {}

  WebHost host;
  app::App app;
  ui::Interface interface{app};
  std::optional<WebWindow> window;
  std::string last_message;
};

/// It lives as long as the page.
Program* program = nullptr;

/// Every way in passes through here, so running out of memory gives a message and not a dead page.
template <typename Work>
auto guarded(Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    program->app.out_of_memory();
    return decltype(work())();
  }
}

void draw(const ui::Viewport& view) {
  // The window is sized in device pixels, because SDL's own idea of the pixel ratio goes stale.
  const auto width = static_cast<int>(std::max(1L, std::lround(view.width * view.ratio)));
  const auto height = static_cast<int>(std::max(1L, std::lround(view.height * view.ratio)));
  if (!program->window) program->window.emplace(program->interface, width, height, 0);
  int old_width = 0;
  int old_height = 0;
  SDL_GetWindowSize(program->window->handle(), &old_width, &old_height);
  if (width != old_width || height != old_height) SDL_SetWindowSize(program->window->handle(), width, height);
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

  program->window->draw(view);
  std::string message = mirror_message(program->interface.ui());
  if (message == program->last_message && program->interface.frame().announcement.empty()) return;
  program->last_message = std::move(message);
  shell::call("mirror", program->last_message);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start() {
  const std::string fragment = shell::take_text();
  // SDL would otherwise take every key from the mirror's inputs.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_VideoInit(nullptr);
  for (const bool bold : {false, true}) shell::call("addFont", {}, {bold ? 1.0 : 0.0}, ui::font_file(bold));
  program = new Program(fragment);
}

EMSCRIPTEN_KEEPALIVE bool opened() { return program->app.is_ready(); }

/// False if there is nothing to draw on.
EMSCRIPTEN_KEEPALIVE bool frame(float width, float height, float ratio, bool dark, bool contrast, bool still) {
  try {
    draw({width, height, ratio, dark, contrast, still});
  } catch (const std::bad_alloc&) {
    program->window.reset();
    program->app.out_of_memory();
  } catch (const std::runtime_error&) {
    return false;
  }
  return true;
}

/// The next frame builds the graphics anew.
EMSCRIPTEN_KEEPALIVE void drop_graphics() { program->window.reset(); }

EMSCRIPTEN_KEEPALIVE bool pointer(int phase, float x, float y, double time, int button, bool touch, int finger) {
  return guarded([&] {
    return program->interface.pointer(
        {static_cast<PointerEvent::Phase>(phase), {x, y}, time, static_cast<Button>(button), touch, finger});
  });
}

EMSCRIPTEN_KEEPALIVE bool wheel(float x, float y, float across, float down, bool zoom) {
  return guarded([&] { return program->interface.wheel({{x, y}, {across, down}, zoom}); });
}

EMSCRIPTEN_KEEPALIVE bool key(char32_t code, bool shift, double time, bool repeat) {
  return guarded([&] { return program->interface.key({code, shift, time, repeat}); });
}

EMSCRIPTEN_KEEPALIVE bool activate(ui::NodeId id, double time) {
  return guarded([&] { return program->interface.activate(id, time); });
}

EMSCRIPTEN_KEEPALIVE void activate_cell(ui::NodeId id, int row, int column) {
  guarded([&] { program->interface.activate_cell(id, {row, column}); });
}

EMSCRIPTEN_KEEPALIVE void edit(ui::NodeId id) {
  guarded([&] { program->interface.edit(id, shell::take_text()); });
}

EMSCRIPTEN_KEEPALIVE void focus(ui::NodeId id, bool visible) { program->interface.focus(id, visible); }

EMSCRIPTEN_KEEPALIVE void scroll(float offset) { program->interface.scroll_to(offset); }

EMSCRIPTEN_KEEPALIVE void scroll_text(ui::NodeId id, float offset) { program->interface.scroll_text(id, offset); }

EMSCRIPTEN_KEEPALIVE void blur() { program->interface.blur(); }

EMSCRIPTEN_KEEPALIVE void hidden() {
  guarded([] { program->app.hidden(); });
}

EMSCRIPTEN_KEEPALIVE void route_changed() {
  guarded([] { program->app.router.address_changed(shell::take_text()); });
}

EMSCRIPTEN_KEEPALIVE bool prepare_to_close() {
  return guarded([] { return program->app.prepare_to_close(); });
}

EMSCRIPTEN_KEEPALIVE void storage_changed() { program->app.store.sync(); }

/// The name comes first, in `name_size` bytes. A file past the limit comes with its size alone.
EMSCRIPTEN_KEEPALIVE void open_file(std::size_t name_size, double size) {
  guarded([&] {
    std::string bytes = shell::take_text();
    const std::string name = bytes.substr(0, name_size);
    bytes.erase(0, name_size);
    app::Importer& importer = program->app.importer();
    if (importer.accepts(name, static_cast<std::int64_t>(size))) importer.open(name, std::move(bytes));
  });
}

/// The script numbers the files that it has been handed, and reads each when it is asked to.
EMSCRIPTEN_KEEPALIVE void open_files(int first, int count) {
  guarded([&] {
    program->app.importer().open_many(count, [first](int number, std::function<void(app::PickedFile)> done) {
      const double index = first + number;
      const auto size = static_cast<std::int64_t>(shell::call("pickedFile", {}, {index}));
      std::string name = shell::take_text();
      if (!app::check_replay_size(size)) return done({std::move(name), {}, size});
      const int token = shell::expect([name = std::move(name), size, done = std::move(done)](shell::Reply reply,
                                                                                             double) {
        done({name, shell::outcome_of(reply).transform([](const Bytes& bytes) { return std::string(text_of(bytes)); }),
              size});
      });
      shell::call("readPicked", {}, {static_cast<double>(token), index});
    });
  });
}

EMSCRIPTEN_KEEPALIVE double most_file_bytes() { return app::most_file_bytes; }

EMSCRIPTEN_KEEPALIVE void show_error() { program->app.notices.error({shell::take_text()}); }

EMSCRIPTEN_KEEPALIVE void reply(int token, int kind, double number) {
  guarded([&] { shell::deliver(token, static_cast<shell::Reply>(kind), number); });
}
}

}  // namespace uncover::platform
