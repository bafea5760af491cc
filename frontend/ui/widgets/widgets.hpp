// The controls. Each draws itself and reports a node; its handler runs later, so capture by value what may not last.
#pragma once

#include "ui/graphics/icons.hpp"
#include "ui/ui.hpp"

namespace uncover::ui {

/// The least size of anything to press, for fingers.
inline constexpr float control_height = 44;
inline constexpr float control_radius = 10;
inline constexpr float card_radius = 16;

namespace font {
inline constexpr Font small{13};
inline constexpr Font label{13, true};
inline constexpr Font body{15};
inline constexpr Font strong{15, true};
inline constexpr Font heading{19, true};
inline constexpr Font figure{24, true};
}  // namespace font

/// Hands out space from the top down.
struct Column {
  float x = 0;
  float y = 0;
  float width = 0;

  Rect take(float height, float gap_below = 0) {
    y += height + gap_below;
    return {x, y - height - gap_below, width, height};
  }
  /// The `index`th of `count` columns side by side, starting level with this one.
  Column part(int index, int count, float gap) const {
    const Rect rect = Rect{x, y, width, 0}.part(index, count, gap);
    return {rect.x, y, rect.width};
  }
};

using Handler = std::function<void()>;

enum class Tone : std::uint8_t { neutral, accent, good, warn, bad };
Colour ink_of(const Theme& theme, Tone tone);
Colour wash_of(const Theme& theme, Tone tone);

enum class Emphasis : std::uint8_t { normal, primary, quiet, danger };

/// A button, or a link that looks like one if it has a `route`.
struct Action {
  std::string label;
  Handler handler;
  std::optional<Shape> icon;
  Emphasis emphasis = Emphasis::normal;
  std::optional<app::Route> route;
  /// Makes it a button that stays pressed.
  std::optional<bool> pressed;
  bool icon_only = false;
  bool disabled = false;
  std::string key;
};

Node& button(Ui& ui, Rect rect, const Action& action);
float button_width(Ui& ui, const Action& action);
/// Buttons at their own width, wrapping; on a narrow screen they stretch to fill each line.
void button_row(Ui& ui, Column& column, const std::vector<Action>& actions);

/// Only the node of a link, for a caller that draws it.
Node& link_node(Ui& ui, Rect rect, std::string label, const app::Route& route, std::string_view key = {});
/// The ground of a row or a tile that can be pressed.
void draw_tile(Ui& ui, const Node& node, Colour colour, float radius);

void heading(Ui& ui, Column& column, const std::string& text);
/// One line, cut if it is too long.
void label(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour, Align align = Align::left);
void paragraph(Ui& ui, Column& column, const std::string& text, Font font, Colour colour, Role role = Role::text);
float paragraph_height(Ui& ui, const std::string& text, Font font, float width);
/// Body text in the muted colour.
void note(Ui& ui, Column& column, const std::string& text);
void callout(Ui& ui, Column& column, const std::string& text, Tone tone);
/// A caption over a large figure, in a box.
void figure(Ui& ui, Rect rect, const std::string& caption, const std::string& value);
void progress_bar(Ui& ui, Rect rect, const std::string& label, double share);
/// The progress of long work, and the button that cancels it.
void job_row(Ui& ui, Column& column, const std::string& label, double share, Handler cancel);

/// Draws a card behind whatever is put in `inside` while this lives. Cards do not nest.
class Card {
 public:
  Card(Ui& ui, Column& column, const std::string& title = {}, Role role = Role::region);
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card();

  Column inside;

 private:
  Ui& ui_;
  Column& column_;
  std::optional<Ui::Group> group_;
};

struct Field {
  std::string label;
  std::string value;
  std::function<void(const std::string&)> on_edit;
  Handler on_submit;
  std::string error;
  std::string kind = "text";
  std::string placeholder;
  /// What is drawn above it, if not the label.
  std::string caption;
  /// More than one makes a text area.
  int lines = 1;
};

/// A field that edits `value` in place, then calls `edited`.
Field bound_field(std::string label, std::string& value, Handler edited, std::string error = {});

/// Where the text sits in a field, so that the platform's editor can match it.
inline constexpr float field_padding = 12;

/// Fields side by side, with their errors below at full width.
void fields(Ui& ui, Column& column, const std::vector<Field>& row);
void on_off(Ui& ui, Column& column, const std::string& label, const std::string& detail, bool on,
            std::function<void(bool)> set);
/// One of a few, side by side.
void choice(Ui& ui, Rect rect, const std::string& label, const std::vector<std::string>& options, int chosen,
            const std::function<void(int)>& choose);

struct Range {
  int least = 0;
  int most = 0;
  int step = 1;
};
/// `spoken` is the value in words.
void slider(Ui& ui, Rect rect, const std::string& label, const std::string& spoken, Range range, int value,
            std::function<void(int)> set);

}  // namespace uncover::ui
