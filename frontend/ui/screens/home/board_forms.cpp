#include "ui/screens/home/board_forms.hpp"

#include <algorithm>

#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"

namespace uncover::ui {
namespace {

using app::Purpose;

std::vector<Field> size_fields(const std::string& form, app::SpecFields& size, const app::SpecFields& errors,
                               const Handler& edited) {
  std::vector<Field> row{bound_field(form + "-width", tr("Width"), size.width, edited, errors.width),
                         bound_field(form + "-height", tr("Height"), size.height, edited, errors.height),
                         bound_field(form + "-mines", tr("Mines"), size.mines, edited, errors.mines)};
  for (Field& field : row) field.kind = "number";
  return row;
}

void submitted_fields(Ui& ui, Column& column, std::vector<Field> row, const Handler& submit) {
  for (Field& field : row) field.on_submit = submit;
  fields(ui, column, row);
}

std::string first_wrong(const std::string& form, const app::SpecFields& errors) {
  return form + (!errors.width.empty() ? "-width" : !errors.height.empty() ? "-height" : "-mines");
}

void submit_board(Ui& ui, app::BoardForm& form, Purpose purpose, bool ordinary = false) {
  if (form.generating() || form.submit(purpose, ordinary)) return;
  ui.focus(!form.name_error.empty()    ? "board-name"
           : !form.email_error.empty() ? "email"
                                       : first_wrong("board", form.size_errors));
}

void draw_preview(Ui& ui, Graphics& graphics, Column& column, app::BoardForm& form) {
  Rect area = column.take(4 * (ui.compact() ? control_height : main_control_height), space::s);
  ui.painter().fill(area, ui.theme().sunken, radius::box);
  area = area.inset(space::s, space::xs);
  const std::optional<BoardSpec>& spec = form.previewed();
  if (!spec) return label(ui, area, tr("The preview needs a valid size"), font::small, ui.theme().muted, Align::centre);

  const Rect below = area.cut_bottom(font::small.line_height());
  board_view(ui, graphics, area, form.preview, {.label = tr("Preview"), .picture = true});
  const std::string density =
      tr("{share} density", {{"share", app::share_text(1.0 * spec->mines / spec->size.cells(), 1)}});
  const bool whole = form.preview.camera.board() == spec->size;
  label(ui, below, dotted({whole ? tr("A sample, not the real mines") : tr("A corner of a sample"), density}),
        font::small, ui.theme().muted, Align::centre);
}

}  // namespace

void new_board_form(Ui& ui, Graphics& graphics, Column& column, app::HomeVisit& visit) {
  app::BoardForm& form = visit.board_form;
  app::Settings& settings = visit.services.settings;
  Card card(ui, column, "make", tr("Make a board"), Role::form);
  Column& inside = card.inside;
  const Handler edited = [&form] { form.edited(); };
  const auto submit = [&](Purpose purpose) -> Handler {
    return [&ui, &form, purpose] { submit_board(ui, form, purpose); };
  };
  const Field name = bound_field("board-name", tr("Board name"), form.draft.name, edited, form.name_error);
  Field email = bound_field("email", tr("Email"), form.draft.email, edited, form.email_error);
  email.kind = "email";
  email.placeholder = tr("Stays on this device");
  using Rows = std::vector<std::vector<Field>>;
  Rows rows = ui.compact() ? Rows{{name}, {email}} : Rows{{name, email}};
  rows.push_back(size_fields("board", form.draft.size, form.size_errors, edited));
  for (const std::vector<Field>& row : rows) submitted_fields(ui, inside, row, submit(Purpose::keeping));
  draw_preview(ui, graphics, inside, form);
  // The same setting as No guessing, so that the two never disagree.
  const bool no_guess = form.no_guess();
  on_off(ui, inside, "no-guess", tr("Solvable without guessing"), {}, no_guess, [&form, &settings](bool on) {
    settings.set(app::setting::no_guess, on ? 1 : 0);
    form.edited();
  });

  if (form.generating())
    return job_row(ui, inside, tr("Generating the board"), form.progress(), [&form] { form.cancel(); });
  if (!form.failure().empty()) {
    callout(ui, inside, form.failure(), Tone::bad);
    const auto settle = [&ui, &form] { submit_board(ui, form, form.purpose(), /*ordinary=*/true); };
    if (no_guess) button_rows(ui, inside, {{"ordinary", tr("Make an ordinary board instead"), settle}});
  }
  button_rows(ui, inside,
              {{"generate", tr("Generate Board"), submit(Purpose::keeping), {}, Emphasis::primary},
               {"generate-and-play", tr("Generate and Play"), submit(Purpose::playing)}});
}

void custom_game_form(Ui& ui, Column& column, app::HomeVisit& visit) {
  const Ui::Group group(ui, Role::form, "custom", tr("Custom game"));
  const Handler submit = [&ui, &visit] {
    if (!visit.start_custom_game()) ui.focus(first_wrong("custom", visit.custom_errors));
  };
  std::vector<Field> row =
      size_fields("custom", *visit.memory.custom_size, visit.custom_errors, [&visit] { visit.custom_errors = {}; });
  // The other form has fields of these names, so a screen reader needs more than the caption.
  const std::array labels{tr("Custom width"), tr("Custom height"), tr("Custom mines")};
  for (std::size_t index = 0; index < row.size(); ++index)
    row[index].caption = std::exchange(row[index].label, labels[index]);
  column.y += space::xs;
  submitted_fields(ui, column, row, submit);
  button_rows(ui, column, {{"start", tr("Start custom game"), submit, icon::play, Emphasis::primary}});
}

}  // namespace uncover::ui
