#include <algorithm>

#include "app/text/words.hpp"
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

using scratch::Dial;

struct Lockable {
  /// As the tuner knows it, and as it is shown.
  std::string key, name, label;
};

void draw_locks(Form& form, Column& column, Dial dial, const std::string& title, std::vector<Lockable> items) {
  constexpr std::size_t most_shown = 60;
  Ui& ui = form.ui;
  app::Tuner& tuner = form.visit.tuner;
  if (items.empty()) return;
  const Ui::Group group(ui, Role::form, "locks" + std::to_string(std::to_underlying(dial)), title);
  caption(ui, column, title);
  if (tuner.is_locked(dial, "") || dial == Dial::bonus_counts) items.clear();
  items.insert(items.begin(), {"", tr("All"), tr("Lock all: {name}", {{"name", title}})});
  Flow flow(column, 2.2F * control_height, 5, space::xs);
  for (const Lockable& item : std::span(items).first(std::min(items.size(), most_shown))) {
    const bool locked = tuner.is_locked(dial, item.key);
    named_chip(
        ui, flow.next(control_height, space::xs), item.key, item.label, item.name, locked,
        [&tuner, dial, key = item.key] { tuner.toggle_lock(dial, key); }, locked ? padlock : open_padlock);
  }
  column.y += space::s;
  note_the_rest(ui, column, items.size(), most_shown);
}

void draw_all_locks(Form& form, Column& column) {
  Card card(form.ui, column, "locks", tr("What must not change"));
  const auto lock = [](const std::string& what) { return tr("Lock: {name}", {{"name", what}}); };
  std::vector<Lockable> values;
  std::vector<Lockable> weights;
  std::vector<Lockable> rules;
  for (const scratch::DesignedSymbol& symbol : form.design().symbols) {
    const Place name{"name", app::symbol_text(symbol.name)};
    if (!symbol.impact) values.push_back({symbol.name, name.value, lock(tr("Value of {name}", {name}))});
    weights.push_back({symbol.name, name.value, lock(tr("Weight of {name}", {name}))});
  }
  rules.reserve(form.design().rules.size());
  for (const scratch::Rule& rule : form.design().rules)
    rules.push_back(
        {rule.name, app::rule_text(rule), lock(tr("Multiplier of {name}", {{"name", app::rule_text(rule)}}))});
  draw_locks(form, card.inside, Dial::symbol_value, tr("Values"), values);
  draw_locks(form, card.inside, Dial::symbol_weight, tr("Weights"), weights);
  draw_locks(form, card.inside, Dial::rule_multiplier, tr("Rules"), rules);
  if (form.design().bonus_counts.size() > 1)
    draw_locks(form, card.inside, Dial::bonus_counts, tr("Bonuses on a card"), {{}});
}

void draw_tuned(Ui& ui, Column& column, app::DesignerVisit& visit, const scratch::Tuned& tuned) {
  constexpr std::size_t most_shown = 60;
  for (const scratch::Obstacle& obstacle : tuned.obstacles)
    callout(ui, column, app::obstacle_text(obstacle, tuned.design), Tone::warn);
  if (tuned.obstacles.empty())
    callout(ui, column,
            tuned.changes.empty() ? tr("The card meets the target as it is.") : tr("The card now meets the target."),
            Tone::good);
  const auto from_to = [](double before, double after) {
    return app::share_text(before, 1) + " → " + app::share_text(after, 1);
  };
  figures(ui, column,
          {{tr("Return"), from_to(tuned.before.rtp, tuned.after.rtp)},
           {tr("Hit rate"), from_to(tuned.before.hit_rate, tuned.after.hit_rate)}});
  if (!tuned.after.exact)
    small_print(ui, column, tr("This card is too large for exact odds, so these figures are partly simulated."));
  if (tuned.changes.empty()) return;
  label(ui, column.take(space::xl), visit.uses_tuned() ? tr("What changed") : tr("What would change"), font::label,
        ui.theme().text);
  for (const scratch::Change& change : std::span(tuned.changes).first(std::min(tuned.changes.size(), most_shown)))
    paragraph(ui, column, app::change_text(change, tuned.design), font::compact, ui.theme().text);
  column.y += space::s;
  note_the_rest(ui, column, tuned.changes.size(), most_shown);
  if (!visit.uses_tuned())
    button_rows(ui, column, {{"use", tr("Use the nearest card"), [&visit] { visit.use_tuned(); }, icon::tick}});
}

void draw_target(Form& form, Column& column) {
  Ui& ui = form.ui;
  app::DesignerVisit& visit = form.visit;
  app::Tuner& tuner = visit.tuner;
  Card card(ui, column, "tune", tr("Tune to a target"));
  note(ui, card.inside,
       tr("Finds the nearest card with whole weights and round multipliers. The symbols keep their order of value."));
  const Handler tune = [&visit] { visit.tune(); };
  std::vector<Field> target{
      bound_field(
          "rtp", tr("Return, in %"), tuner.rtp, [&tuner] { tuner.rtp_error.clear(); }, tuner.rtp_error),
      bound_field(
          "hit-rate", tr("Hit rate, in %"), tuner.hit_rate, [&tuner] { tuner.hit_rate_error.clear(); },
          tuner.hit_rate_error)};
  for (Field& field : target) {
    field.kind = "decimal";
    field.on_submit = tune;
  }
  target.back().placeholder = tr("Any");
  fields(ui, card.inside, target);
  bet_choice(ui, card.inside, visit);
  if (tuner.job.running())
    return job_row(ui, card.inside, tr("Tuning the card"), tuner.job.progress(), [&tuner] { tuner.clear(); });
  button_rows(ui, card.inside, {{"run", tr("Find the card"), tune, icon::target, Emphasis::primary}});
  if (!tuner.answer) return;
  card.inside.y += space::xs;
  *tuner.answer ? draw_tuned(ui, card.inside, visit, **tuner.answer)
                : callout(ui, card.inside, worded(tuner.answer->error()), Tone::bad);
}

}  // namespace

void tune_form(Form& form, Column& column) {
  draw_target(form, column);
  draw_all_locks(form, column);
}

}  // namespace uncover::ui
