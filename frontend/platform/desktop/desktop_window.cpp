#include "platform/desktop/desktop_window.hpp"

#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "ui/kit/widgets/inputs.hpp"

#include "support/text.hpp"

namespace uncover::platform {
namespace {

using Phase = PointerEvent::Phase;

char32_t key_of(SDL_Keycode code) {
  // In the order of NamedKey.
  constexpr std::array<SDL_Keycode, 12> named{SDLK_LEFT,   SDLK_RIGHT,    SDLK_UP,     SDLK_DOWN,   SDLK_HOME, SDLK_END,
                                              SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,  SDLK_F2};
  const auto* found = std::ranges::find(named, code == SDLK_KP_ENTER ? SDLK_RETURN : code);
  if (found != named.end()) return key_left + static_cast<char32_t>(found - named.begin());
  if (code == SDLK_DELETE || code == SDLK_BACKSPACE) return key_delete;
  if (code >= SDLK_KP_1 && code <= SDLK_KP_0) return '0' + static_cast<char32_t>(code - SDLK_KP_1 + 1) % 10;
  if (code == SDLK_KP_PLUS || code == SDLK_KP_MINUS) return code == SDLK_KP_PLUS ? '+' : '-';
  return code >= ' ' && code <= '~' ? static_cast<char32_t>(code) : 0;
}

/// X11 leaves scaling to each program, and states it as Xft.dpi. Elsewhere SDL's coordinates are scaled already.
float desktop_scale() {
  constexpr float unscaled_dpi = 96;
  float dpi = 0;
  if (SDL_GetCurrentVideoDriver() != std::string_view("x11") || SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr) != 0)
    return 1;
  return std::max(std::round(4 * dpi / unscaled_dpi) / 4, 1.0F);
}

int scaled(int length) { return static_cast<int>(static_cast<float>(length) * desktop_scale()); }

/// The logo of assets/icon.svg.
void set_icon(SDL_Window* window) {
  constexpr int side = 128;
  constexpr float radius = side * 0.23F;
  const ui::Theme& theme = ui::theme_for(false, false);
  ui::Image logo(side, side, theme.cover_lip);
  logo.paint(ui::rounded_rectangle(side, side - side / 14, radius), 0, 0, theme.cover);
  logo.paint(ui::rasterise(ui::icon::flag_pole, side), 0, 0, theme.pole);
  logo.paint(ui::rasterise(ui::icon::flag_cloth, side), 0, 0, theme.flag);
  const ui::Mask outline = ui::rounded_rectangle(side, side, radius);
  for (std::size_t pixel = 0; pixel < logo.pixels.size(); ++pixel) logo.pixels[pixel].alpha = outline.coverage[pixel];
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(logo.pixels.data(), side, side, 32, side * sizeof(ui::Colour),
                                         SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(window, surface.get());
}

}  // namespace

DesktopWindow::DesktopWindow(DesktopHost& host, app::App& app, ui::Interface& interface)
    : Window(interface, scaled(1200), scaled(860), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
      host_(host),
      app_(app),
      interface_(interface),
      scale_(desktop_scale()) {
  SDL_SetWindowMinimumSize(handle(), scaled(340), scaled(340));
  set_icon(handle());
  ImGui_ImplSDL2_InitForSDLRenderer(handle(), renderer());
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
}

DesktopWindow::~DesktopWindow() { ImGui_ImplSDL2_Shutdown(); }

ui::Viewport DesktopWindow::viewport() const {
  int width = 0;
  int height = 0;
  int pixels = 0;
  SDL_GetWindowSize(handle(), &width, &height);
  SDL_GetRendererOutputSize(renderer(), &pixels, nullptr);
  const auto [right, bottom] = point_at(width, height);
  return {right, bottom, static_cast<float>(pixels) / right};
}

Point DesktopWindow::point_at(int x, int y) const {
  return {static_cast<float>(x) / scale_, static_cast<float>(y) / scale_};
}

const ui::Node* DesktopWindow::field_in_focus() const {
  const ui::Node* node = interface_.frame().find(interface_.ui().attention.focused);
  return node != nullptr && takes_text(node->role) ? node : nullptr;
}

/// One bare window covers the whole, for the editor of a field.
void DesktopWindow::begin_imgui_frame() {
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("Uncover", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse);
}

ImDrawData& DesktopWindow::end_imgui_frame() {
  ImGui::End();
  ImGui::PopStyleVar(2);
  ImGui::Render();
  return *ImGui::GetDrawData();
}

void DesktopWindow::draw_frame() {
  ImGui_ImplSDL2_NewFrame();
  draw(viewport(), [this](ui::Ui& ui) {
    ui::SoftControls::draw_scroll_bar(ui);
    edit_field(ui);
  });
  const std::string& title = interface_.frame().title;
  const std::string window_title = title.empty() ? "Uncover" : title + " · Uncover";
  if (window_title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), window_title.c_str());
  controls_.follow_frame();

  if (typed_) interface_.edit(edited_, *std::exchange(typed_, std::nullopt));
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) return host_.redraw();
  for (const KeyEvent& event : std::exchange(late_keys_, {})) controls_.key(event);
}

bool DesktopWindow::edit_text_area(ui::Ui& ui, const ui::Node& area, std::string& text) {
  const auto place_caret = [](ImGuiInputTextCallbackData* data) {
    const auto caret = std::exchange(*static_cast<std::optional<Cell>*>(data->UserData), std::nullopt);
    if (!caret) return 0;
    std::string_view rest(data->Buf, data->BufTextLen);
    for (int line = 0; line < caret->row; ++line) rest.remove_prefix(rest.find('\n') + 1);
    for (int column = 0; column < caret->column && !rest.empty(); ++column) take_character(rest);
    data->CursorPos = data->SelectionStart = data->SelectionEnd = static_cast<int>(rest.data() - data->Buf);
    return 0;
  };
  // The editor's lines are a whole number of device pixels high.
  const float scale = ImGui::GetFontSize() / ui::code_line_height;
  float& scroll = ui.text_scroll[area.id];
  ImGui::SetNextWindowScroll({-1, scroll * scale});
  const bool changed =
      ImGui::InputTextMultiline("##text", &text, {area.rect.width * ui.view.ratio, area.rect.height * ui.view.ratio},
                                ImGuiInputTextFlags_CallbackAlways, place_caret, &caret_);
  // It follows the caret, and the line numbers follow it.
  const ImVector<ImGuiWindow*>& editors = ImGui::GetCurrentWindow()->DC.ChildWindows;
  if (!editors.empty() && editors.back()->ContentSize.y > 0 &&
      std::abs(editors.back()->Scroll.y - scroll * scale) > 1) {
    scroll = editors.back()->Scroll.y / scale;
    host_.redraw();
  }
  return changed;
}

void DesktopWindow::edit_field(ui::Ui& ui) {
  if (ui.frame.caret) caret_ = ui.frame.caret;
  const ui::Node* field = field_in_focus();
  edited_ = field != nullptr ? field->id : 0;
  if (field == nullptr) return;

  const float ratio = ui.view.ratio;
  const Rect box = field->rect.moved({0, -ui.scroll});
  const bool one_line = field->role == ui::Role::field;
  const ui::Font font = one_line ? ui::font::field : ui::font::code;
  const float font_size = ui.painter().imgui_font_size(font);
  ImGui::PushID(static_cast<int>(field->id));
  ImGui::PushFont(ui.painter().imgui_font(font), font_size);
  ImGui::PushStyleVar(
      ImGuiStyleVar_FramePadding,
      {ui::field_padding * ratio, one_line ? (box.height * ratio - font_size) / 2 : ui::text_area_padding * ratio});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, std::bit_cast<ImU32>(ui.theme().text));
  ImGui::PushStyleColor(ImGuiCol_InputTextCursor, std::bit_cast<ImU32>(ui.theme().text));
  ImGui::SetCursorScreenPos({box.x * ratio, box.y * ratio});
  if (!ImGui::IsAnyItemActive() || ImGui::GetActiveID() != ImGui::GetID("##text")) {
    // Dear ImGui's own way to focus an item takes two frames, and would drop what is typed meanwhile.
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.NavActivateId = ImGui::GetID("##text");
    context.NavActivateFlags = ImGuiActivateFlags_PreferInput;
  }
  std::string text = field->value;
  ImGui::SetNextItemWidth(box.width * ratio);
  if (one_line ? ImGui::InputText("##text", &text) : edit_text_area(ui, *field, text)) typed_ = std::move(text);
  ImGui::PopStyleColor(3);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::PopID();
}

void DesktopWindow::process(SDL_Event event) {
  switch (event.type) {
    case SDL_MOUSEMOTION: {
      const auto point = point_at(event.motion.x, event.motion.y);
      if (event.motion.which != SDL_TOUCH_MOUSEID)
        controls_.pointer({Phase::move, point, static_cast<double>(event.motion.timestamp)});
      // Dear ImGui works in device pixels.
      event.motion.x = static_cast<int>(point.x * interface_.ui().view.ratio);
      event.motion.y = static_cast<int>(point.y * interface_.ui().view.ratio);
      break;
    }
    case SDL_MOUSEBUTTONDOWN: mouse(Phase::press, event.button); break;
    case SDL_MOUSEBUTTONUP: mouse(Phase::release, event.button); break;
    case SDL_FINGERDOWN: finger(Phase::press, event.tfinger); break;
    case SDL_FINGERMOTION: finger(Phase::move, event.tfinger); break;
    case SDL_FINGERUP: finger(Phase::release, event.tfinger); break;
    case SDL_MOUSEWHEEL: {
      constexpr float notch = 60;
      const Point turned{event.wheel.preciseX * notch, -event.wheel.preciseY * notch};
      controls_.wheel({point_at(event.wheel.mouseX, event.wheel.mouseY),
                       (SDL_GetModState() & KMOD_SHIFT) != 0 ? Point{turned.y, turned.x} : turned,
                       (SDL_GetModState() & KMOD_CTRL) != 0});
      break;
    }
    case SDL_KEYDOWN:
      key(event.key);
      // These move between fields, which is not Dear ImGui's business here.
      if (event.key.keysym.sym == SDLK_TAB || event.key.keysym.sym == SDLK_ESCAPE) return;
      break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
      return event.type == SDL_DROPFILE ? void(dropped_.emplace_back(dropped.get()))
                                        : app_.importer().open("", dropped.get());
    }
    case SDL_DROPCOMPLETE: return open_dropped();
    case SDL_WINDOWEVENT: window_changed(event.window); break;
    case SDL_KEYUP:
    case SDL_TEXTINPUT: break;
    default: return;
  }
  const bool editing = field_in_focus() != nullptr;
  // Releases always go through, or a key that ended the editing would stay down.
  if (!editing && event.type != SDL_KEYUP && event.type != SDL_MOUSEBUTTONUP && event.type != SDL_MOUSEMOTION) return;
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (editing) host_.redraw();
}

void DesktopWindow::mouse(Phase phase, const SDL_MouseButtonEvent& event) {
  if (event.which == SDL_TOUCH_MOUSEID) return;
  if (event.button >= SDL_BUTTON_X1) {
    if (phase == Phase::press) travel(event.button == SDL_BUTTON_X1 ? -1 : 1);
    return;
  }
  const Button button = event.button == SDL_BUTTON_LEFT    ? Button::left
                        : event.button == SDL_BUTTON_RIGHT ? Button::right
                                                           : Button::middle;
  controls_.pointer({phase, point_at(event.x, event.y), static_cast<double>(event.timestamp), button});
}

void DesktopWindow::finger(Phase phase, const SDL_TouchFingerEvent& event) {
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
  const ui::Viewport& view = interface_.ui().view;
  controls_.pointer({phase,
                     {event.x * view.width, event.y * view.height},
                     static_cast<double>(event.timestamp),
                     Button::left,
                     true,
                     static_cast<int>(event.fingerId & 0xFFFF)});
}

void DesktopWindow::key(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& pressed = event.keysym;
  const bool editing = field_in_focus() != nullptr;
  if ((pressed.mod & KMOD_ALT) != 0 && (pressed.sym == SDLK_LEFT || pressed.sym == SDLK_RIGHT))
    return travel(pressed.sym == SDLK_LEFT ? -1 : 1);
  if ((pressed.mod & KMOD_CTRL) != 0 && pressed.sym == SDLK_v && !editing) {
    const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
    return app_.importer().open("", pasted.get());
  }
  if ((pressed.mod & KMOD_CTRL) != 0 && (pressed.sym == SDLK_z || pressed.sym == SDLK_y) && !editing)
    return controls_.key({pressed.sym == SDLK_z ? key_undo : key_redo, (pressed.mod & KMOD_SHIFT) != 0});
  const KeyEvent neutral{key_of(pressed.sym), (pressed.mod & KMOD_SHIFT) != 0, static_cast<double>(event.timestamp),
                         event.repeat != 0};
  if (neutral.key == 0 || (pressed.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) return;
  if (!editing) return controls_.key(neutral);
  if (neutral.key >= key_enter && neutral.key <= key_f2) late_keys_.push_back(neutral);
  host_.redraw();
}

void DesktopWindow::window_changed(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) interface_.blur();
  host_.set_visible((SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0);
  if (!host_.visible()) app_.hidden();
  // Another process may have stored something while the player was in its window.
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) app_.store.sync();
  host_.redraw();
}

void DesktopWindow::travel(int steps) {
  if (const auto fragment = host_.travel(steps)) app_.router.address_changed(*fragment);
}

void DesktopWindow::open_dropped() {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  for (const fs::path& path : std::exchange(dropped_, {})) {
    // What cannot be listed is taken for a file, and reading that says why.
    std::error_code error;
    for (fs::recursive_directory_iterator inside(path, error), end; !error && inside != end; inside.increment(error)) {
      if (std::error_code unknown; inside->is_regular_file(unknown)) files.push_back(inside->path());
    }
    if (error) files.push_back(path);
  }
  if (files.empty()) return;
  if (files.size() == 1) return open_path(files.front());
  app_.importer().open_many(static_cast<int>(files.size()), [files](int number, const auto& done) {
    std::error_code shown_by_read;
    const auto size = std::max<std::int64_t>(static_cast<std::int64_t>(fs::file_size(files[number], shown_by_read)), 0);
    const Result<Bytes> bytes = app::check_replay_size(size) ? read_file(files[number]) : Bytes();
    done(app::PickedFile{files[number].filename().string(),
                         bytes.transform([](const Bytes& read) { return std::string(text_of(read)); }), size});
  });
}

void DesktopWindow::open_path(const std::filesystem::path& path) {
  std::error_code shown_by_read;
  const std::uintmax_t size = std::filesystem::file_size(path, shown_by_read);
  if (!shown_by_read && !app_.importer().accepts(path.filename().string(), static_cast<std::int64_t>(size))) return;
  const Result<Bytes> bytes = read_file(path);
  bytes ? app_.importer().open(path.filename().string(), std::string(text_of(*bytes)))
        : app_.notices.error(bytes.error());
}

}  // namespace uncover::platform
