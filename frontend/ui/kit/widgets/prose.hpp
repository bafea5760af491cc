// Things to read. Each draws itself and reports a node.
#pragma once

#include "ui/kit/widgets/layout.hpp"

namespace uncover::ui {

void heading(Ui& ui, Column& column, const std::string& text);
/// One line, which shrinks to fit.
void label(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour, Align align = Align::left);
/// One line that may be a name of any length, and is no node of its own. A little too long, it shrinks; else it is cut.
void name_text(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour);
/// What stands above a control that has the same words as its label, and so is no node of its own.
void caption(Ui& ui, Column& column, const std::string& text);
void paragraph(Ui& ui, Column& column, const std::string& text, Font font, Colour colour, Role role = Role::text);
/// A paragraph that is no node of its own.
void wrapped_text(Ui& ui, Column& column, const std::string& text, Font font, Colour colour);
float paragraph_height(Ui& ui, const std::string& text, Font font, float width);
/// Body text in the muted colour.
void note(Ui& ui, Column& column, const std::string& text);
void small_print(Ui& ui, Column& column, const std::string& text);
void callout(Ui& ui, Column& column, const std::string& text, Tone tone);

struct Entry {
  std::string name;
  std::string value;
};
/// Each a caption over a large figure, in a box.
void figures(Ui& ui, Column& column, const std::vector<Entry>& entries);
/// Names beside their values, in a column as wide as the names need, but no more than a third.
void definitions(Ui& ui, Column& column, const std::vector<Entry>& entries, Font name_font, Colour name_colour,
                 Colour value_colour);

/// With no `share`, it only shows that work goes on.
void progress_bar(Ui& ui, Rect rect, const std::string& label, std::optional<double> share);

}  // namespace uncover::ui
