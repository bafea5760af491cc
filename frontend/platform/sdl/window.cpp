#include "platform/sdl/window.hpp"

#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include <stdexcept>

namespace uncover::platform {
namespace {

class SdlTexture : public ui::Texture {
 public:
  SdlTexture(SDL_Renderer* renderer, int width, int height, bool smooth)
      : texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
                 SDL_DestroyTexture) {
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    if (smooth) SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
  }

  void update(const ui::Image& image) override {
    SDL_UpdateTexture(texture_.get(), nullptr, image.pixels.data(), image.width * static_cast<int>(sizeof(ui::Colour)));
  }
  std::uint64_t id() const override { return reinterpret_cast<std::uintptr_t>(texture_.get()); }

 private:
  std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_;
};

}  // namespace

Window::Window(ui::Interface& interface, int width, int height, Uint32 flags) : interface_(interface) {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  window_.reset(SDL_CreateWindow("Uncover", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags));
  if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) throw std::runtime_error(SDL_GetError());

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  // Wide lines need no texture this way, which the software renderer would sample coarsely.
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  ImGui_ImplSDLRenderer2_Init(renderer_.get());
  interface_.attach(*this);
}

Window::~Window() {
  interface_.detach();
  ImGui_ImplSDLRenderer2_Shutdown();
  ImGui::DestroyContext();
}

void Window::draw(const ui::Viewport& view, const std::function<void(ui::Ui&)>& overlay) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  ImGui::GetIO().DisplayFramebufferScale = {1, 1};
  ImGui_ImplSDLRenderer2_NewFrame();
  begin_imgui_frame();
  interface_.draw(view, overlay);
  ImDrawData& drawing = end_imgui_frame();

  const ui::Colour page = interface_.ui().theme().page;
  SDL_SetRenderDrawColor(renderer(), page.red, page.green, page.blue, 255);
  SDL_RenderClear(renderer());
  ImGui_ImplSDLRenderer2_RenderDrawData(&drawing, renderer());
  SDL_RenderPresent(renderer());
}

std::unique_ptr<ui::Texture> Window::create_texture(int width, int height, bool smooth) {
  return std::make_unique<SdlTexture>(renderer(), width, height, smooth);
}

}  // namespace uncover::platform
