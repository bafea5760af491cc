// What a screen draws with. It outlives every frame, so handlers may keep a reference to it.
#pragma once

#include <set>

#include "app/app.hpp"
#include "ui/graphics/board_tiles.hpp"
#include "ui/semantics.hpp"

namespace uncover::ui {

/// The window, and what the system says about the player.
struct Viewport {
  float width = 1280;
  float height = 800;
  float ratio = 1;
  bool dark = false;
  bool high_contrast = false;
  bool reduced_motion = false;
};

/// All that is lost with the graphics context.
struct Graphics {
  explicit Graphics(Display& display) : painter(display) {}

  Painter painter;
  BoardTiles board;
  BoardTiles overview;
  /// The scratch card's foil, and the revision of it that the texture shows.
  std::unique_ptr<Texture> foil;
  std::uint64_t foil_revision = 0;
};

/// What the pointer and the keyboard are on.
struct Attention {
  NodeId hovered = 0;
  NodeId pressed = 0;
  NodeId focused = 0;
  bool focus_visible = false;
};

class Ui {
 public:
  explicit Ui(app::App& program) : app(program), wake_(program.host) {}

  app::App& app;
  Viewport view;
  float scroll = 0;
  Attention attention;
  Frame frame;
  std::optional<Graphics> graphics;

  void begin_frame();
  Painter& painter() { return graphics->painter; }
  const Theme& theme() const { return *theme_; }
  bool narrow() const { return view.width < 640; }
  bool motion() const { return motion_; }
  /// When this frame began, on the host's clock.
  double now() const { return now_; }
  /// Asks for another frame after so long; the soonest request of a frame counts.
  void redraw_in(double milliseconds);

  /// Adds a node to the open group. It keeps its id between frames by `key`, which for a control defaults to its
  /// label. Give a key to a control whose label changes, or it will lose the focus.
  Node& add(Role role, std::string label, Rect rect, std::string_view key = {});

  /// Nodes added while this lives are members of the group, which grows to hold them.
  class Group {
   public:
    Group(Ui& ui, Role role, std::string label = {}, std::string_view key = {});
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group() { ui_.groups_.pop_back(); }

   private:
    Ui& ui_;
  };

  /// What is drawn while this lives stays put when the page scrolls.
  class Fixed {
   public:
    explicit Fixed(Ui& ui);
    Fixed(const Fixed&) = delete;
    Fixed& operator=(const Fixed&) = delete;
    ~Fixed();

   private:
    Ui& ui_;
    bool was_fixed_;
  };

  bool hovered(const Node& node) const { return attention.hovered == node.id && !node.disabled; }
  bool pressed(const Node& node) const { return hovered(node) && attention.pressed == node.id; }
  bool focused(const Node& node) const { return attention.focused == node.id; }
  void draw_focus_ring(const Node& node, float radius);
  /// Gives the focus to the control with this key or label, in the next frame that has it.
  void focus(std::string key) { wanted_focus_ = std::move(key); }

 private:
  const Theme* theme_ = &theme_for(false, false);
  bool motion_ = true;
  bool fixed_ = false;
  double now_ = 0;
  double wake_at_ = 0;
  app::Timer wake_;
  std::vector<Node*> groups_;
  std::set<NodeId> ids_;
  std::map<NodeId, NodeId> unnamed_;
  std::string wanted_focus_;
};

/// One page of the program. There is one of each, for as long as the program runs.
class Screen {
 public:
  explicit Screen(Ui& context) : ui(context), app(context.app) {}
  virtual ~Screen() = default;
  /// Called before the first frame of each visit.
  virtual void enter() {}
  virtual void draw() = 0;

 protected:
  Ui& ui;
  app::App& app;
};

}  // namespace uncover::ui
