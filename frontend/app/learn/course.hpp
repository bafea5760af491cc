// The lessons, which are data in assets/lessons, and how far the player has got in them.
#pragma once

#include "app/core/visit.hpp"
#include "app/jobs/teaching_requests.hpp"

namespace uncover::app {

/// What the letters of an exercise's rows say.
struct ExerciseBoard {
  explicit ExerciseBoard(const Exercise& exercise);

  Position position;
  std::vector<Cell> mines;
  std::optional<Cell> start;
  std::vector<Cell> to_open;
  std::vector<Cell> to_flag;
  /// Any one of these will do.
  std::vector<Cell> guesses;
};

std::string lesson_title(const Lesson& lesson);

/// Loads the lessons. By itself it shows their list.
class CourseVisit : public Visit {
 public:
  explicit CourseVisit(Services shared);

  /// Empty until they have loaded.
  const std::vector<Lesson>& lessons() const { return lessons_; }
  bool is_done(const Lesson& lesson) const;
  /// The first that is not done; null if all are.
  const Lesson* next_lesson() const;

 protected:
  virtual void loaded() {}

 private:
  Lifetime loading_;
  Job reading_;
  std::vector<Lesson> lessons_;
};

}  // namespace uncover::app
