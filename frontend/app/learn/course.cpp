#include "app/learn/course.hpp"

#include <algorithm>

#include "records/practice.hpp"
#include "solver/wording.hpp"

namespace uncover::app {

ExerciseBoard::ExerciseBoard(const Exercise& exercise) {
  const Size size{static_cast<int>(exercise.rows[0].size()), static_cast<int>(exercise.rows.size())};
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    const char letter = exercise.rows[cell.row][cell.column];
    position.faces.push_back(letter >= '0' && letter <= '8' ? number_face(letter - '0')
                             : letter == 'F'                ? Face::flag
                                                            : Face::covered);
    if (std::string_view("*Fx!").contains(letter)) mines.push_back(cell);
    if (letter == 'S') start = cell;
    if (letter == 'S' || letter == 'o') to_open.push_back(cell);
    if (letter == 'x') to_flag.push_back(cell);
    if (letter == '?' || letter == '!') guesses.push_back(cell);
  }
  position.spec = {size, static_cast<int>(mines.size())};
}

std::string lesson_title(const Lesson& lesson) {
  const std::optional<Pattern> pattern = pattern_named(lesson.name);
  return pattern ? solver::pattern_title(*pattern, language()) : tr(lesson.title.c_str());
}

CourseVisit::CourseVisit(Services shared) : Visit(shared), reading_(shared.host) {
  const auto cannot_load = [this](const Error& error) {
    refuse({tr("The lessons cannot be opened"), worded(error)});
    services.host.redraw();
  };
  const auto read = [this, cannot_load](Result<std::vector<Lesson>> lessons) {
    if (!lessons) return cannot_load(lessons.error());
    lessons_ = std::move(*lessons);
    loaded();
  };
  shared.host.read_asset("lessons/course.json", loading_.guard([this, cannot_load, read](const Result<Bytes>& file) {
    file ? reading_.start(CourseRequest{std::string(text_of(*file))}, read) : cannot_load(file.error());
  }));
}

bool CourseVisit::is_done(const Lesson& lesson) const {
  return services.library().has(records::lesson_key(lesson.name));
}

const Lesson* CourseVisit::next_lesson() const {
  const auto next = std::ranges::find_if(lessons_, [this](const Lesson& lesson) { return !is_done(lesson); });
  return next == lessons_.end() ? nullptr : &*next;
}

}  // namespace uncover::app
