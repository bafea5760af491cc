#include "app/jobs/teaching_requests.hpp"

#include <nlohmann/json.hpp>

#include "app/learn/puzzle_link.hpp"
#include "app/storage/large_layouts.hpp"

namespace uncover::app {

Result<CellAnswer> QuestionRequest::run(const Progress& /*progress*/) const { return ask_about(position, cell); }

Result<Vetting> VetRequest::run(const Progress& /*progress*/) const {
  return ask_about(position, cell).transform([this](CellAnswer answer) {
    const bool certain = answer.certainty == (flag ? Certainty::mine : Certainty::safe);
    return Vetting{std::move(answer), certain ? std::vector<Cell>()
                                              : arrangement_with(position, cell, !flag).value_or(std::vector<Cell>())};
  });
}

Result<std::vector<Lesson>> CourseRequest::run(const Progress& /*progress*/) const try {
  std::vector<Lesson> course;
  for (const auto& lesson : nlohmann::json::parse(json)) {
    course.push_back({lesson.at("name"), lesson.at("part"), lesson.value("title", ""), lesson.at("summary")});
    for (const auto& exercise : lesson.at("exercises")) {
      Exercise& added = course.back().exercises.emplace_back(exercise.at("rows"), exercise.at("task"),
                                                             exercise.at("praise"), exercise.value("objection", ""));
      for (const auto& cell : exercise.value("ringed", nlohmann::json::array()))
        added.ringed.push_back({cell.at(0), cell.at(1)});
      added.chord = exercise.value("chord", false);
      added.whole_board = exercise.value("whole_board", false);
    }
  }
  return course;
} catch (const nlohmann::json::exception& error) {
  return fail(std::string("The lessons cannot be read: ") + error.what());
}

Result<Puzzle> PatternPuzzleRequest::run(const Progress& /*progress*/) const { return make_puzzle(pattern, seed); }

Result<Puzzle> MistakePuzzleRequest::run(const Progress& /*progress*/) const {
  return unpack_layout(layout)
      .and_then([this](const Layout& mines) { return moment_before(mines, log, event); })
      .and_then([this](const Moment& moment) {
        Moment turned = transformed(moment, symmetry);
        return puzzle_at(std::move(turned.position), turned.cell);
      });
}

Result<Puzzle> SharedPuzzleRequest::run(const Progress& /*progress*/) const { return read_puzzle_link(payload); }

}  // namespace uncover::app
