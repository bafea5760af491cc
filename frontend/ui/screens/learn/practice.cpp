#include <algorithm>

#include "app/learn/puzzle_visit.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

/// "85% right · 4.2 s".
std::string form_text(const records::Form& form) {
  if (form.attempts == 0) return {};
  return dotted({tr("{share} right", {{"share", app::share_text(1.0 * form.solved / form.attempts, 0)}}),
                 form.solved > 0 ? app::seconds_text(form.median_ms) : ""});
}

/// A bar for each attempt, as tall as it was slow. A miss is a cross, so that nothing rests on the colour.
void draw_attempts(Ui& ui, Rect rect, std::span<const records::Attempt> attempts) {
  constexpr int shown = 2 * records::attempts_a_form;
  constexpr float slowest_ms = 20'000;
  ui.painter().fill(rect.cut_bottom(1), ui.theme().line);
  for (int place = 0; const records::Attempt& attempt : attempts.last(std::min<std::size_t>(attempts.size(), shown))) {
    Rect bar = rect.part(place++, shown, 2);
    const float share = std::sqrt(std::clamp(static_cast<float>(attempt.time_ms) / slowest_ms, 0.01F, 1.0F));
    attempt.solved ? ui.painter().fill(bar.cut_bottom(share * rect.height), ui.theme().good, 1)
                   : ui.painter().shape(bar.cut_top(bar.width).inset(-radius::mark), icon::cross, ui.theme().bad);
  }
}

class PracticeScreen : public ScreenOf<app::PracticeVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    const app::Practice& practice = visit.practice();
    PageLayout page(ui, services, tr("Puzzles"),
                    tr("Practice picks what you need: your own mistakes, and the patterns that you miss."));
    draw_mistakes(page.column, practice);
    Card card(ui, page.column, "patterns", tr("Patterns"));
    Flow flow(card.inside, measure::aside * 0.7F, 4, space::s);
    for (const Pattern pattern : puzzle_patterns) {
      const records::PatternProgress progress = records::progress_of(pattern, practice.attempts);
      const bool charted = !practice.attempts.empty() && (!ui.compact() || !progress.attempts.empty());
      const float words = font::strong.line_height() + font::small.line_height();
      draw_pattern(flow.next(words + (charted ? font::small.line_height() + space::xl : 0) + 2 * space::m, space::s),
                   pattern, progress);
    }
    if (!practice.attempts.empty())
      small_print(ui, card.inside, tr("Each bar is a puzzle, and a lower one was quicker. A cross is a miss."));
  }

 private:
  void draw_mistakes(Column& column, const app::Practice& practice) {
    Card card(ui, column, "mistakes", tr("Your mistakes"));
    if (practice.due.empty() && practice.resting + practice.learned == 0) {
      note(ui, card.inside,
           tr("Each needless guess in a finished game becomes a puzzle here, and comes back until you have learned "
              "it."));
    } else {
      figures(ui, card.inside,
              {{tr("Due now"), count_text(std::ssize(practice.due))},
               {tr_in("puzzles", "Later"), count_text(practice.resting)},
               {tr("Learned"), count_text(practice.learned)}});
    }
    button_rows(ui, card.inside,
                {link("practise", tr("Practise"), app::Route{app::Page::puzzles, app::practice_argument}.fragment(),
                      icon::play, Emphasis::primary),
                 link("lessons", tr("All lessons"), address_of(app::Page::learn), icon::bulb)});
  }

  void draw_pattern(Rect rect, Pattern pattern, const records::PatternProgress& progress) {
    const Theme& theme = ui.theme();
    const std::string title = solver::pattern_title(pattern, language());
    const std::string now = progress.attempts.empty() ? tr("Not tried yet") : form_text(progress.now);
    const std::string before =
        progress.before.attempts > 0 ? tr("Before: {figures}", {{"figures", form_text(progress.before)}}) : "";
    const std::string address = app::Route{app::Page::puzzles, std::string(name_of(pattern))}.fragment();
    draw_ground(ui, link_node(ui, rect, address, listed({title, now, before}), address), theme.sunken, radius::box);
    rect = rect.inset(space::m);
    ui.painter().fitted_text(rect.cut_top(font::strong.line_height()), title, font::strong, theme.text);
    ui.painter().fitted_text(rect.cut_top(font::small.line_height()), now, font::small,
                             progress.attempts.empty() ? theme.muted : theme.text);
    if (progress.attempts.empty()) return;
    if (!before.empty())
      ui.painter().fitted_text(rect.cut_top(font::small.line_height()), before, font::small, theme.muted);
    draw_attempts(ui, rect.cut_bottom(rect.height - space::xs), progress.attempts);
  }
};

}  // namespace

std::unique_ptr<Screen> practice_screen(Ui& ui, app::PracticeVisit& visit) {
  return std::make_unique<PracticeScreen>(ui, visit);
}

}  // namespace uncover::ui
