// Controls that hold a value.
#pragma once

#include "ui/kit/widgets/buttons.hpp"

namespace uncover::ui {

struct Field {
  std::string id;
  std::string label;
  std::string value;
  std::function<void(const std::string&)> on_edit;
  Handler on_submit;
  std::string error;
  std::string kind = "text";
  std::string placeholder;
  /// What is drawn above it, if not the label.
  std::string caption;
  /// More than one makes a text area, in fixed-width type and with line numbers.
  int lines = 1;
  /// For a text area: the lines whose numbers stand out, and where the caret is to go now. Both count from 0.
  std::vector<int> marked_lines = {};
  std::optional<Cell> caret = {};
};

/// A field that edits `value` in place, then calls `edited`.
Field bound_field(std::string id, std::string label, std::string& value, Handler edited, std::string error = {});

/// Where the text sits in a field, so that the platform's editor can match it.
inline constexpr float field_padding = space::m;
inline constexpr float text_area_padding = 10;

/// A field without its caption and its error.
void field_box(Ui& ui, Rect box, const Field& field);
void text_area(Ui& ui, Column& column, const Field& field);
/// The parts that those two share.
Node& field_node(Ui& ui, Rect box, const Field& field);
void draw_field_outline(Ui& ui, Rect box, const Node& node);

/// Fields side by side, with their errors below at full width.
void fields(Ui& ui, Column& column, const std::vector<Field>& row);
void on_off(Ui& ui, Column& column, std::string_view id, const std::string& label, const std::string& detail, bool on,
            std::function<void(bool)> set);

/// One of a few, side by side.
struct Choice {
  std::string id;
  std::string label;
  std::vector<std::string> options;
  int chosen = 0;
  std::function<void(int)> choose;
};
void choice(Ui& ui, Rect rect, const Choice& choice);
/// For more than a line holds.
void choice_grid(Ui& ui, Column& column, const Choice& choice, int across);
float choice_width(Ui& ui, const Choice& choice);

struct Slider {
  std::string id;
  std::string label;
  /// The value in words.
  std::string spoken;
  int least = 0;
  int most = 0;
  int step = 1;
  int value = 0;
  std::function<void(int)> set;
  /// From 0 to 1, where the values are not evenly spaced.
  std::optional<float> knob_at;
};
Node& slider(Ui& ui, Rect rect, const Slider& slider);
/// The part of a slider's `rect` that its knob's middle moves over.
Rect slider_track(Rect rect);

}  // namespace uncover::ui
