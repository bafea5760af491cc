#include <algorithm>

#include "ui/cards/ticket_face.hpp"
#include "ui/page/page.hpp"
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

using View = app::DesignerView;

/// By `View`.
constexpr std::array view_titles{tr_later("Card"),  tr_later("Symbols"), tr_later("Bonuses"),
                                 tr_later("Rules"), tr_later("Tune"),    tr_later("JSON")};

class DesignerScreen : public ScreenOf<app::DesignerVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    PageLayout page(ui, services, tr("Design a card"));
    const bool sound = visit.checked && visit.checked->table;
    TwoColumns columns(ui, page.column, page.column.width * 0.56F);
    draw_views(columns.left());
    draw_view(columns.left());
    draw_faults(visit.view() == View::json && !sound ? columns.right() : columns.left());
    draw_actions(columns.left());
    if (sound) draw_sample(graphics, columns.right());
    if (visit.view() == View::card) draw_templates(columns.left());
    if (!sound) return draw_sharing(columns.right());
    const float odds_top = columns.right().y;
    odds_by_bet_card(ui, columns.right(), visit);
    odds_details(ui, columns.right(), columns.left(), visit);
    draw_sharing(columns.right());
    pay_table_card(ui, columns.left().y < columns.right().y ? columns.left() : columns.right(), *visit.checked->table,
                   visit.draft.text.miss, visit.checked->look);
    const bool odds_in_view =
        odds_top > ui.scroll - 2 * control_height && odds_top < ui.scroll + ui.view.height - 4 * control_height;
    if (!odds_in_view && ui.scroll > header_height && visit.view() != View::json) draw_floating_odds();
  }

 private:
  void show(View view) {
    form_.place = {};
    visit.show(view);
  }

  void draw_views(Column& column) {
    constexpr int count = view_titles.size();
    Flow flow(column, 0, column.width < count * 2 * control_height ? count / 2 : count, space::xs);
    for (int index = 0; index < count; ++index) {
      const auto view = static_cast<View>(index);
      button(ui, flow.next(control_height, space::xs),
             {.id = view_titles[index],
              .label = tr(view_titles[index]),
              .handler = [this, view] { show(view); },
              .pressed = view == visit.view()});
    }
    column.y += space::s;
  }

  void draw_view(Column& column) {
    const View view = visit.view();
    if (view == View::json) return draw_json(column);
    if (view == View::card) draw_basics(column);
    if (visit.form() != nullptr) {
      constexpr std::array forms{look_form, symbols_form, bonuses_form, rules_form, tune_form};
      forms[std::to_underlying(view)](form_, column);
    } else if (visit.checked && !visit.checked->design) {
      callout(ui, column,
              visit.checked->table ? tr("This card is too large for the forms. Edit its JSON.")
                                   : tr("The forms come back when the JSON has no error."),
              Tone::accent);
    }
  }

  Field text_field(const std::string& id, std::string label, std::string& value, std::string error = {}) {
    return bound_field(id, std::move(label), value, [this, id] { visit.edited(id); }, std::move(error));
  }

  void draw_basics(Column& column) {
    Card card(ui, column);
    fields(ui, card.inside,
           {text_field("title", tr("Title"), visit.draft.text.title, visit.title_error),
            text_field("bets", tr("Allowed bets"), visit.draft.text.bets, visit.bets_error)});
    if (visit.form() != nullptr) size_form(form_, card.inside);
  }

  void draw_templates(Column& column) {
    Card card(ui, column, "templates", tr("Start from"));
    const auto start = [this](const std::string& id, std::string label) {
      return Button{id, std::move(label), [this, id] { visit.start_from(id); }};
    };
    Buttons buttons{start(app::blank_card, tr("A blank card"))};
    for (const app::CardChoice& shipped : shipped_) buttons.push_back(start(shipped.id, tr(shipped.title.c_str())));
    buttons.push_back(file_button(services, tr("Load a file")));
    button_rows(ui, card.inside, buttons);
  }

  void draw_json(Column& column) {
    // A phone has no width to spare for a card around it.
    std::optional<Card> card;
    if (!ui.compact()) card.emplace(ui, column);
    Column& inside = card ? card->inside : column;
    Field config = text_field("config", tr("Config"), visit.draft.text.config);
    // Some of the page is always in view beside it, to scroll by.
    config.lines = std::clamp(static_cast<int>(ui.view.height * 0.52F / code_line_height), 8, 28);
    config.caret = std::exchange(wanted_caret_, std::nullopt);
    if (visit.checked) {
      for (const app::ConfigFault& error : visit.checked->errors) config.marked_lines.push_back(error.line - 1);
    }
    text_area(ui, inside, config);
    inside.y += space::s;
    small_print(ui, inside, tr("The forms write this text anew, without its comments."));
    inside.y += space::xs;
  }

  void draw_faults(Column& column) {
    constexpr std::size_t most_shown = 6;
    if (!visit.checked) return;
    int count = 0;
    for (const auto& [faults, tone] :
         {std::pair{&visit.checked->errors, Tone::bad}, {&visit.checked->warnings, Tone::warn}}) {
      for (const app::ConfigFault& fault : std::span(*faults).first(std::min(faults->size(), most_shown))) {
        Column words{column.x, column.y, column.width - (fault.line > 0 ? control_height + space::xs : 0)};
        callout(ui, words, fault.text, tone);
        Rect line = column.take(std::max(words.y - space::s - column.y, control_height), space::s);
        const auto go = [this, place = Cell{fault.line - 1, fault.column - 1}] {
          show(View::json);
          wanted_caret_ = place;
        };
        if (fault.line > 0) {
          button(ui, line.cut_right(control_height),
                 icon_button("fault" + std::to_string(count++), tr("Go to line {number}", {{"number", fault.line}}), go,
                             icon::search));
        }
      }
      note_the_rest(ui, column, faults->size(), most_shown);
    }
  }

  void draw_actions(Column& column) {
    Buttons buttons{{"keep", tr("Keep this card"), [this] { visit.keep(); }, icon::tick, Emphasis::primary},
                    {.id = "undo",
                     .label = tr("Undo"),
                     .handler = [this] { visit.undo(); },
                     .icon = icon::undo,
                     .disabled = !visit.can_undo()}};
    if (visit.can_discard())
      buttons.push_back({"discard", tr("Discard changes"), [this] { visit.discard_changes(); }, icon::close});
    if (visit.draft.id != 0)
      buttons.push_back({"delete", tr("Delete"), [this] { visit.remove(); }, icon::bin, Emphasis::danger});
    button_rows(ui, column, buttons);
    column.y += space::s;
  }

  void draw_sample(Graphics& graphics, Column& column) {
    constexpr float widest = 360;
    if (!visit.sample) return;
    const app::PlayedCard& sample = *visit.sample;
    const Size size = sample.table.size;
    const Ui::Group group(ui, Role::region, "sample", tr("Sample ticket"));
    const float width = std::min(column.width, widest);
    const float height = std::min(TicketFace::height_for(width, size), widest * 1.05F);
    const Rect line = column.take(height, space::s);
    const TicketFace face(ui, line.centred(width, height), size,
                          visit.form() != nullptr ? visit.form()->look : visit.checked->look);
    const std::string result = app::result_text(sample.evaluation.reward);
    ui.add(Role::image, tr("A sample ticket. {result}", {{"result", result}}), face.whole);
    const scratch::BetOdds* odds = visit.odds_are_current() ? chosen_odds(visit) : nullptr;
    face.draw_blank(visit.draft.text.title, odds_line(odds != nullptr ? &odds->odds : nullptr));
    face.draw_symbols(sample, /*with_wins=*/true);
    // Some foil stays on where its colour is chosen.
    if (visit.view() == View::card) face.draw_foil(graphics, half_scratched(size));
    face.draw_plaque(result, app::luck_of(sample.evaluation.reward, visit.terms().bet));
    button(ui, column.take(control_height, space::l).centred(width, control_height),
           {"another", tr("Draw another"), [this] { visit.draw_another(); }, icon::dice});
  }

  const app::Foil& half_scratched(Size size) {
    if (std::exchange(foil_size_, size) == size) return foil_;
    foil_.cover(size);
    for (int index = 0; index < size.cells() * 2 / 3; ++index) foil_.reveal(size.cell(index));
    return foil_;
  }

  /// On a long form the odds still follow each edit in sight.
  void draw_floating_odds() {
    const scratch::BetOdds* odds = chosen_odds(visit);
    if (odds == nullptr) return;
    const Ui::Fixed fixed(ui);
    Painter& painter = ui.painter();
    const std::string line = visit.odds_are_current() ? odds_line(&odds->odds) : tr("Working out the odds");
    const float width = std::min(painter.text_width(line, font::label) + 2 * space::l, ui.view.width - 2 * space::s);
    const Rect pill = Rect{0, space::xs, ui.view.width, space::xl + space::xs}.centred(width, space::xl + space::xs);
    painter.fill(pill, ui.theme().text, pill.height / 2);
    painter.fitted_text(pill.inset(space::s, 0), line, font::label, ui.theme().surface, Align::centre);
  }

  void draw_sharing(Column& column) {
    Card card(ui, column, "share", tr("Share"));
    button_rows(ui, card.inside,
                {{"link", tr("Copy link"), [this] { visit.copy_link(); }, icon::share},
                 {"download", tr("Download the config"), [this] { visit.download(); }, icon::download},
                 {"report", tr("Save a report"), [this] { visit.save_report(); }, icon::chart}});
    if (visit.report_job.running())
      job_row(ui, card.inside, tr("Writing the report"), visit.report_job.progress(),
              [this] { visit.report_job.cancel(); });
  }

  Form form_{ui, visit};
  const std::vector<app::CardChoice> shipped_ = app::shipped_cards();
  std::optional<Cell> wanted_caret_;
  app::Foil foil_;
  Size foil_size_;
};

}  // namespace

std::unique_ptr<Screen> designer_screen(Ui& ui, app::DesignerVisit& visit) {
  return std::make_unique<DesignerScreen>(ui, visit);
}

}  // namespace uncover::ui
