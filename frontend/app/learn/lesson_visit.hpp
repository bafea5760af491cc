// One lesson, played an exercise at a time. Nothing of it is stored but that it was finished.
#pragma once

#include "app/learn/course.hpp"
#include "app/learn/quiz.hpp"

namespace uncover::app {

class LessonVisit : public CourseVisit {
 public:
  explicit LessonVisit(Services shared);

  // These are for when the quiz is ready.
  const Lesson& lesson() const { return *lesson_; }
  /// Null for the last.
  const Lesson* following() const { return lesson_ == &lessons().back() ? nullptr : lesson_ + 1; }
  int step() const { return step_; }
  bool at_last_step() const { return step_ + 1 == std::ssize(lesson_->exercises); }
  const Exercise& exercise() const { return lesson_->exercises[step_]; }
  const ExerciseBoard& board() const { return *board_; }
  const Game& game() const { return *game_; }
  /// The kind of move that comes next, for telling a newcomer how to make it.
  Action wanted_action() const;
  /// Whether the guess that ended the exercise was right and still hit a mine.
  bool unlucky() const { return game_->status() == Status::lost; }
  std::string correction_text() const;

  void go_to_step(int step);
  void show_how();

  Quiz quiz;
  Coach coach;

 private:
  void loaded() override;
  void play(Move move);
  std::optional<Cell> next_target() const;
  bool is_solved_by(Move move) const;

  const Lesson* lesson_ = nullptr;
  int step_ = 0;
  std::optional<ExerciseBoard> board_;
  std::optional<Game> game_;
};

}  // namespace uncover::app
