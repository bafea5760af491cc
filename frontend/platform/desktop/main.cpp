#include <fmt/format.h>

#include <new>

#include "platform/desktop/desktop_window.hpp"

namespace uncover::platform {
namespace {

constexpr std::string_view usage = R"(Minesweeper and a scratch card, in a window.

Usage: uncover-desktop [FILE | LINK]

  FILE       A board, a replay, a position, a scratch config or a backup to open
  LINK       A share link, or a route such as '#/new/expert'
  --help     Print this
  --version  Print the version

Boards and games are kept in $XDG_DATA_HOME/uncover (~/.local/share/uncover), or in $UNCOVER_DATA_DIR.
Share links begin with $UNCOVER_SITE.
)";

/// One turn of the loop. False once the window is closed.
bool turn(DesktopHost& host, DesktopWindow& window) {
  double wait_ms = host.run_due();
  if (host.take_redraw()) {
    window.draw_frame();
    // Not zero, so that an animation does not spin where presenting does not wait for the screen.
    wait_ms = std::min(wait_ms, 4.0);
  }
  SDL_Event event;
  for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(wait_ms)); got != 0; got = SDL_PollEvent(&event)) {
    if (event.type == SDL_QUIT) return false;
    window.process(event);
  }
  return true;
}

/// Returns whether everything was saved.
bool run(const std::string& argument) {
  const std::size_t fragment = argument.find("#/");
  const std::string route = fragment == std::string::npos ? "#/" : argument.substr(fragment);
  DesktopHost host(data_folder());
  host.show_route(route, /*replace=*/true);
  app::App app(host, route);
  ui::Interface interface(app);
  DesktopWindow window(host, app, interface);
  while (!app.store.opened()) host.run_due();
  if (fragment == std::string::npos && !argument.empty()) window.open_path(argument);

  for (bool open = true; open;) {
    try {
      open = turn(host, window);
    } catch (const std::bad_alloc&) {
      app.out_of_memory();
    }
  }
  app.hidden();
  app.notices.dismiss();
  // One more attempt, even if the last one failed.
  app.store.sync();
  while (!app.store.saved() && (!app.store.idle() || app.store.problem().empty())) host.run_due();
  if (!app.store.saved()) fmt::print(stderr, "uncover-desktop: Some changes were not saved. {}\n", app.store.problem());
  return app.store.saved();
}

}  // namespace
}  // namespace uncover::platform

int main(int argc, char** argv) try {
  const std::string argument = argc > 1 ? argv[1] : "";
  if (argument == "--help" || argument == "-h" || argument == "--version") {
    fmt::print("{}", argument == "--version" ? "uncover-desktop " UNCOVER_VERSION "\n" : uncover::platform::usage);
    return 0;
  }
  if (argc > 2 || argument.starts_with('-')) {
    fmt::print(stderr, "uncover-desktop: {} was not expected.\n\n{}", argv[argc - 1], uncover::platform::usage);
    return 2;
  }
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  const bool saved = uncover::platform::run(argument);
  SDL_Quit();
  return saved ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "uncover-desktop: Cannot open a window: %s\n", error.what());
  return 1;
}
