#include "ui/widgets/board_forms.hpp"

#include <fmt/format.h>

#include "ui/widgets/board_view.hpp"

namespace uncover::ui {
namespace {

using records::Purpose;

Field form_field(Field field, Handler submit, std::string kind) {
  field.on_submit = std::move(submit);
  field.kind = std::move(kind);
  return field;
}

std::vector<Field> size_fields(records::SpecFields& size, const records::SpecFields& errors, const Handler& edited,
                               const Handler& submit) {
  return {form_field(bound_field("Width", size.width, edited, errors.width), submit, "number"),
          form_field(bound_field("Height", size.height, edited, errors.height), submit, "number"),
          form_field(bound_field("Mines", size.mines, edited, errors.mines), submit, "number")};
}

void submit_board(Ui& ui, Purpose purpose) {
  app::BoardForm& form = ui.app.board_form;
  if (form.generating() || form.submit(purpose)) return;
  const records::SpecFields& size = form.size_errors;
  ui.focus(!form.name_error.empty()    ? "Board name"
           : !form.email_error.empty() ? "Email"
           : !size.width.empty()       ? "Width"
           : !size.height.empty()      ? "Height"
                                       : "Mines");
}

void draw_preview(Ui& ui, Column& column) {
  app::BoardForm& form = ui.app.board_form;
  Rect area = column.take(ui.narrow() ? 176 : 200, 8);
  ui.painter().fill(area, ui.theme().sunken, 12);
  const std::optional<BoardSpec>& spec = form.previewed();
  if (!spec) return label(ui, area, "The preview needs a valid size", font::small, ui.theme().muted, Align::centre);

  area = area.inset(6);
  const Rect caption = area.cut_bottom(20);
  board_view(ui, area, form.preview, {.label = "Preview", .picture = true});
  const char* what =
      form.preview.camera.board() == spec->size ? "A sample, not the real mines" : "A corner of a sample";
  label(ui, caption, fmt::format("{} · {:.1f}% density", what, 100.0 * spec->mines / spec->size.cells()), font::small,
        ui.theme().muted, Align::centre);
}

void draw_form_buttons(Ui& ui, Column& column) {
  app::BoardForm& form = ui.app.board_form;
  if (form.generating())
    return job_row(ui, column, "Generating the board", form.progress(), [&form] { form.cancel(); });
  if (!form.failure().empty()) {
    callout(ui, column, form.failure(), Tone::bad);
    const auto settle = [&ui, &form] {
      form.no_guess = false;
      submit_board(ui, form.purpose());
    };
    if (form.no_guess) button_row(ui, column, {{"Make an ordinary board instead", settle}});
  }
  button_row(ui, column,
             {{"Generate Board", [&ui] { submit_board(ui, Purpose::keeping); }, {}, Emphasis::primary},
              {"Generate and Play", [&ui] { submit_board(ui, Purpose::playing); }}});
}

}  // namespace

void new_board_form(Ui& ui, Column& column) {
  app::BoardForm& form = ui.app.board_form;
  Card card(ui, column, "Make a board", Role::form);
  const Handler edited = [&form] { form.edited(); };
  const Handler submit = [&ui] { submit_board(ui, Purpose::keeping); };
  const Field name = form_field(bound_field("Board name", form.name, edited, form.name_error), submit, "text");
  Field email = form_field(bound_field("Email", form.email, edited, form.email_error), submit, "email");
  email.placeholder = "Stays on this device";
  if (card.inside.width >= 440) {
    fields(ui, card.inside, {name, email});
  } else {
    fields(ui, card.inside, {name});
    fields(ui, card.inside, {email});
  }
  fields(ui, card.inside, size_fields(form.size, form.size_errors, edited, submit));
  draw_preview(ui, card.inside);
  on_off(ui, card.inside, "Solvable without guessing", {}, form.no_guess, [&form](bool on) {
    form.no_guess = on;
    form.edited();
  });
  draw_form_buttons(ui, card.inside);
}

void custom_game_form(Ui& ui, Column& column) {
  app::CustomGameForm& form = ui.app.custom_game;
  const Ui::Group group(ui, Role::form, "Custom game");
  const Handler submit = [&ui, &form] {
    if (!form.submit())
      ui.focus(!form.errors.width.empty()    ? "Custom width"
               : !form.errors.height.empty() ? "Custom height"
                                             : "Custom mines");
  };
  std::vector<Field> row = size_fields(form.size, form.errors, [&form] { form.errors = {}; }, submit);
  // The other form has fields of these names, so a screen reader needs more than the caption.
  for (Field& field : row) {
    field.caption = field.label;
    field.label = fmt::format("Custom {}{}", static_cast<char>(field.label[0] - 'A' + 'a'), field.label.substr(1));
  }
  fields(ui, column, row);
  button_row(ui, column, {{"Start custom game", submit, icon::play, Emphasis::primary}});
}

}  // namespace uncover::ui
