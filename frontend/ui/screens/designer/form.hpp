// What the designer's forms are built with, and the forms themselves.
#pragma once

#include "app/designer/designer_visit.hpp"
#include "ui/cards/card_tables.hpp"

namespace uncover::ui {

/// Makes controls that edit the visit's card. A card takes only what is valid, so text that is not, or not yet, stays
/// here with its error.
class Form {
 public:
  Form(Ui& context, app::DesignerVisit& shown) : ui(context), visit(shown) {}

  /// Only while the visit has a form.
  const app::Blueprint& card() const { return *visit.form(); }
  const scratch::Design& design() const { return card().design; }

  using Edit = std::function<void(app::Blueprint&)>;
  Handler edit(Edit change, std::string step = {});
  Field field(const std::string& id, std::string label, std::string value,
              std::function<Result<void>(app::Blueprint&, const std::string&)> take);
  Field amount(const std::string& id, std::string label, const scratch::Amount& value,
               std::function<void(app::Blueprint&, scratch::Amount)> take);
  /// A whole number between a minus and a plus.
  void stepper(Column& column, const std::string& id, const std::string& name, int value, int least, int most,
               const std::function<void(app::Blueprint&, int)>& take);
  /// The fields side by side, and a button that removes what they stand for.
  void removable_fields(Column& column, const std::vector<Field>& row, Edit remove);
  Button add_button(std::string id, std::string label, Edit add);
  Button remove_button(std::string label, bool disabled, Edit remove);
  /// Two events can come before a frame, and the indices in the second's handler may by then mean something else. This
  /// drops such a call.
  template <typename Call>
  auto guarded(Call call) {
    return [this, outline = card().outline(), call = std::move(call)](const auto&... arguments) {
      if (visit.form() != nullptr && card().outline() == outline) call(arguments...);
    };
  }
  void toggle_open(int index);

  Ui& ui;
  app::DesignerVisit& visit;

  /// What the open view shows. Another view starts afresh.
  struct Place {
    /// The symbol or rule whose details show.
    int open = -1;
    int page = 0;
    int area = 0;
    app::Ink ink = app::Ink::paper;
    Cell cursor;
    /// Whether the stroke on the grid adds cells.
    bool adding = true;
  } place;

 private:
  struct Typing {
    std::string id, text, error;
    /// It stands until something else changes the card.
    int revision = -1;
  } typing_;
};

inline constexpr int form_page_size = 24;
inline constexpr Shape padlock{"M6 11 L18 11 L18 20 L6 20 Z M8.5 11 L8.5 8 A12 8 3.5 180 360 L15.5 11"};
inline constexpr Shape open_padlock{"M6 11 L18 11 L18 20 L6 20 Z M8.5 11 L8.5 7 A12 7 3.5 180 340"};

/// A button that stays pressed, for the caller to draw on.
void chip(Ui& ui, Rect rect, std::string_view id, std::string label, bool pressed, Handler handler);
/// One with a name on it, and perhaps an icon before that.
void named_chip(Ui& ui, Rect rect, std::string_view id, std::string label, const std::string& name, bool pressed,
                Handler handler, std::optional<Shape> icon = {});
void field_errors(Ui& ui, Column& column, const std::vector<Field>& row);
void choose_among(Ui& ui, Column& column, const Choice& among);

/// Draws a well behind what is put in `inside` while this lives.
class Details {
 public:
  Details(Ui& ui, Column& column);
  Details(const Details&) = delete;
  Details& operator=(const Details&) = delete;
  ~Details();

  Column inside;

 private:
  Ui& ui_;
  Column& column_;
};

struct CellGrid {
  std::string label;
  /// What a cell shows and says, and whether it is filled in.
  std::function<std::string(Cell)> text;
  std::function<bool(Cell)> filled;
  /// For each cell that a stroke meets.
  std::function<void(Cell, bool first)> touch;
};
void cell_grid(Form& form, Column& column, const CellGrid& grid);

/// These need the visit to have a form.
void size_form(Form& form, Column& column);
void look_form(Form& form, Column& column);
void symbols_form(Form& form, Column& column);
void bonuses_form(Form& form, Column& column);
void rules_form(Form& form, Column& column);
void tune_form(Form& form, Column& column);

void bet_choice(Ui& ui, Column& column, app::DesignerVisit& visit);
/// Every bet's odds, and for the chosen one its prizes, shares and a hundred cards.
void odds_by_bet_card(Ui& ui, Column& column, app::DesignerVisit& visit);
void odds_details(Ui& ui, Column& first, Column& second, app::DesignerVisit& visit);
/// The chosen bet's odds, perhaps from before the last edit, or null.
const scratch::BetOdds* chosen_odds(const app::DesignerVisit& visit);

}  // namespace uncover::ui
