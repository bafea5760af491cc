// The whole interface with no window: Dear ImGui builds its draw lists, and nothing renders them.
#pragma once

#include <imgui.h>

#include <stdexcept>

#include "frontend/tab.hpp"
#include "ui/interface/soft_controls.hpp"

namespace uncover::testing {

using Phase = PointerEvent::Phase;

/// One at a time, as Dear ImGui has one current context.
class Headless : public Tab, ui::Display {
 public:
  explicit Headless(Disk& disk, std::string_view fragment = "#/", ui::Viewport viewport = {})
      : Tab(disk, fragment), view(viewport) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;
    interface.attach(*this);
    draw();
  }
  Headless(const Headless&) = delete;
  Headless& operator=(const Headless&) = delete;
  ~Headless() override {
    interface.detach();
    ImGui::DestroyContext();
  }

  void draw() {
    settle();
    host.wants_frame = false;
    ImGui::GetIO().DisplaySize = {view.width * view.ratio, view.height * view.ratio};
    ImGui::NewFrame();
    interface.draw(view);
    ImGui::Render();
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
      texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                        : ImTextureStatus_OK);
    }
    controls.follow_frame();
  }

  /// The first node of that role whose label begins with `label`, outside the navigation.
  const ui::Node* find(ui::Role role, std::string_view label) const {
    for (const ui::Node& node : interface.frame().nodes) {
      const ui::Node* group = interface.frame().find(node.parent);
      const bool navigates = group != nullptr && group->role == ui::Role::navigation;
      if (node.role == role && node.label.starts_with(label) && !navigates) return &node;
    }
    return nullptr;
  }
  const ui::Node& get(ui::Role role, std::string_view label) const {
    const ui::Node* node = find(role, label);
    if (node == nullptr) throw std::runtime_error("Nothing on the screen is labelled " + std::string(label));
    return *node;
  }
  std::string title() const { return get(ui::Role::title, "").label; }

  void click_at(Point at, Button button = Button::left) {
    for (const auto phase : {PointerEvent::Phase::press, PointerEvent::Phase::release}) {
      controls.pointer({phase, at, host.time, button});
    }
  }
  /// Scrolls to the control, and returns its middle in the window.
  Point aim_at(ui::Role role, std::string_view label) {
    const ui::Node& node = get(role, label);
    const float scroll = node.fixed ? 0
                                    : std::clamp(node.rect.bottom() - view.height / 2, 0.0F,
                                                 std::max(interface.frame().height - view.height, 0.0F));
    interface.scroll_to(scroll);
    const Point at = node.rect.centre() - Point{0, scroll};
    draw();
    return at;
  }
  /// With the mouse, and deliberately: not as the second half of a double click.
  void click(ui::Role role, std::string_view label) {
    host.time += 500;
    click_at(aim_at(role, label));
    draw();
  }
  void type(std::string_view label, const std::string& text) {
    interface.edit(get(ui::Role::field, label).id, text);
    draw();
  }
  void press(char32_t key) {
    controls.key({key, false, host.time});
    draw();
  }

  ui::Viewport view;
  ui::Interface interface{app};
  ui::SoftControls controls{interface};
  int texture_updates = 0;

 private:
  struct CountedTexture : ui::Texture {
    explicit CountedTexture(int& counter) : updates(counter) {}
    void update(const ui::Image& fresh) override {
      image = fresh;
      ++updates;
    }
    std::uint64_t id() const override { return reinterpret_cast<std::uintptr_t>(&image); }
    ui::Image image;
    int& updates;
  };

  std::unique_ptr<ui::Texture> create_texture(int /*width*/, int /*height*/, bool /*smooth*/) override {
    return std::make_unique<CountedTexture>(texture_updates);
  }
  float measure_line(std::string_view text, float size, bool /*bold*/) override {
    return static_cast<float>(text.size()) * size / 3;
  }
  ui::SetLine draw_line(std::string_view /*text*/, float /*size*/, bool /*bold*/, ui::Colour colour) override {
    return line_from({1, 1, colour});
  }
};

}  // namespace uncover::testing
