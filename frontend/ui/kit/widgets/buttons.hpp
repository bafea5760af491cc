// A control draws itself and reports a node. Its handler runs later, so capture by value what may not last.
#pragma once

#include "ui/kit/paint/icons.hpp"
#include "ui/kit/widgets/layout.hpp"

namespace uncover::ui {

using Handler = std::function<void()>;

enum class Emphasis : std::uint8_t { normal, primary, quiet, danger };

/// A button, or a link that looks like one if it has an `address`.
struct Button {
  std::string id;
  std::string label;
  Handler handler;
  std::optional<Shape> icon;
  Emphasis emphasis = Emphasis::normal;
  std::string address;
  /// Makes it a button that stays pressed.
  std::optional<bool> pressed;
  bool icon_only = false;
  bool disabled = false;
};
using Buttons = std::vector<Button>;

Button link(std::string id, std::string label, std::string address, std::optional<Shape> icon = {},
            Emphasis emphasis = Emphasis::normal);
Button icon_button(std::string id, std::string label, Handler handler, Shape icon, bool disabled = false);

Node& button(Ui& ui, Rect rect, const Button& button);
float button_width(Ui& ui, const Button& button);
/// On one line, with the gaps between them.
float buttons_width(Ui& ui, const Buttons& buttons);
/// If they are wider than that, those that have an icon lose their words.
Buttons fitted_to(Ui& ui, Buttons buttons, float width);
/// On one line, which those with words stretch or shrink to fill.
void button_line(Ui& ui, Rect line, const Buttons& buttons);
/// As many to a line as fit.
std::vector<Buttons> wrapped(Ui& ui, const Buttons& buttons, float width);
/// At their own width, wrapping; on a compact screen they stretch to fill each line.
void button_rows(Ui& ui, Column& column, const Buttons& buttons);
/// The progress of long work, and the button that cancels it.
void job_row(Ui& ui, Column& column, const std::string& label, double share, Handler cancel);

/// Only the node of a link, for a caller that draws it.
Node& link_node(Ui& ui, Rect rect, std::string_view id, std::string label, const std::string& address);
/// The ground of a row or a tile that can be pressed.
void draw_ground(Ui& ui, const Node& node, Colour colour, float radius);

}  // namespace uncover::ui
