// An SDL window and renderer with a Dear ImGui context: what the page and the desktop draw through.
#pragma once

#include <SDL.h>

#include "ui/interface/interface.hpp"

struct ImDrawData;

namespace uncover::platform {

class Window : public ui::Display {
 public:
  /// Throws std::runtime_error if there is nothing to draw on.
  Window(ui::Interface& interface, int width, int height, Uint32 flags);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  /// Dear ImGui works in device pixels here, so that the painter decides where every edge lands.
  void draw(const ui::Viewport& view, const std::function<void(ui::Ui&)>& overlay = {});

  std::unique_ptr<ui::Texture> create_texture(int width, int height, bool smooth) override;

 private:
  virtual void begin_imgui_frame() = 0;
  virtual ImDrawData& end_imgui_frame() = 0;

  ui::Interface& interface_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
};

}  // namespace uncover::platform
