// The desktop's window: SDL's events in, frames out, and Dear ImGui's own editor in the field that has the focus.
#pragma once

#include "platform/desktop/desktop_host.hpp"
#include "platform/desktop/system_fonts.hpp"
#include "platform/sdl/window.hpp"
#include "ui/interface/soft_controls.hpp"

namespace uncover::platform {

class DesktopWindow final : public Window {
 public:
  DesktopWindow(DesktopHost& host, app::App& app, ui::Interface& interface);
  ~DesktopWindow() override;

  void process(SDL_Event event);
  void draw_frame();
  void open_path(const std::filesystem::path& path);

  float measure_line(std::string_view text, float size, bool bold) override { return fonts_.measure(text, size, bold); }
  ui::SetLine draw_line(std::string_view text, float size, bool bold, ui::Colour colour) override {
    return line_from(fonts_.draw(text, size, bold, colour));
  }

 private:
  void begin_imgui_frame() override;
  ImDrawData& end_imgui_frame() override;
  ui::Viewport viewport() const;
  /// From the window's coordinates.
  Point point_at(int x, int y) const;
  const ui::Node* field_in_focus() const;
  void edit_field(ui::Ui& ui);
  bool edit_text_area(ui::Ui& ui, const ui::Node& area, std::string& text);
  void mouse(PointerEvent::Phase phase, const SDL_MouseButtonEvent& event);
  void finger(PointerEvent::Phase phase, const SDL_TouchFingerEvent& event);
  void key(const SDL_KeyboardEvent& event);
  void window_changed(const SDL_WindowEvent& event);
  void travel(int steps);
  void open_dropped();

  DesktopHost& host_;
  app::App& app_;
  ui::Interface& interface_;
  float scale_;
  ui::SoftControls controls_{interface_};
  SystemFonts fonts_;
  ui::NodeId edited_ = 0;
  /// Where the caret goes once the text area's editor is open.
  std::optional<Cell> caret_;
  /// What was typed in this frame. It is applied afterwards, as drawing makes no change.
  std::optional<std::string> typed_;
  /// Enter and Tab wait for the text that was typed before them, which Dear ImGui takes in over several frames.
  std::vector<KeyEvent> late_keys_;
  /// The files of a drop arrive one by one.
  std::vector<std::filesystem::path> dropped_;
};

}  // namespace uncover::platform
