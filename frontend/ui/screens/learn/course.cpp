#include "app/learn/course.hpp"

#include <algorithm>

#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

class CourseScreen : public ScreenOf<app::CourseVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& /*graphics*/) override {
    if (visit.lessons().empty()) return loading_page(ui, services, tr("Learn"));
    PageLayout page(ui, services, tr("Learn"), tr("Short lessons that you play. A wrong move costs nothing."));
    draw_way_on(page.column);
    TwoColumns columns(ui, page.column);
    draw_part(columns.left(), "basics", tr("Your first game"));
    draw_part(columns.left(), "patterns", tr("Patterns"));
    draw_part(columns.right(), "harder", tr("Harder patterns"));
    draw_part(columns.right(), "endings", tr("Counting and guessing"));
  }

 private:
  static std::string address(const app::Lesson& lesson) { return app::Route{app::Page::learn, lesson.name}.fragment(); }

  void draw_way_on(Column& column) {
    const std::vector<app::Lesson>& lessons = visit.lessons();
    const auto done =
        std::ranges::count_if(lessons, [this](const app::Lesson& lesson) { return visit.is_done(lesson); });
    Card card(ui, column);
    const std::string progress =
        tr_n("{done} of {count} lesson done", "{done} of {count} lessons done", std::ssize(lessons), {{"done", done}});
    caption(ui, card.inside, progress);
    progress_bar(ui, card.inside.take(space::l, space::s), progress,
                 static_cast<double>(done) / static_cast<double>(lessons.size()));
    Buttons buttons{link("puzzles", tr("Puzzles"), address_of(app::Page::puzzles), icon::target)};
    if (const app::Lesson* next = visit.next_lesson()) {
      buttons.insert(buttons.begin(),
                     link("next", done == 0 ? tr("Start the course") : tr("Next lesson"), address(*next), icon::play));
    }
    buttons.front().emphasis = Emphasis::primary;
    button_rows(ui, card.inside, buttons);
  }

  void draw_part(Column& column, const std::string& part, const std::string& title) {
    Card card(ui, column, part, title);
    for (const app::Lesson& lesson : visit.lessons()) {
      if (lesson.part != part) continue;
      const bool done = visit.is_done(lesson);
      link_row(ui, card.inside,
               {.address = address(lesson),
                .icon = done ? icon::tick : icon::bulb,
                .tone = done ? Tone::good : Tone::accent,
                .title = app::lesson_title(lesson),
                .subtitle = tr(lesson.summary.c_str()),
                .title_aside = done ? tr_in("lesson", "Done") : ""});
    }
  }
};

}  // namespace

std::unique_ptr<Screen> course_screen(Ui& ui, app::CourseVisit& visit) {
  return std::make_unique<CourseScreen>(ui, visit);
}

}  // namespace uncover::ui
