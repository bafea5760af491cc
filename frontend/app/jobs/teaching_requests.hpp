// The jobs of questions, lessons and puzzles. They are run in app/learn.
#pragma once

#include "app/jobs/jobs.hpp"
#include "records/payloads.hpp"
#include "uncover/teaching.hpp"

namespace uncover::app {

struct QuestionRequest {
  Position position;
  Cell cell;

  using Answer = CellAnswer;
  Result<Answer> run(const Progress& progress) const;
};

struct Vetting {
  CellAnswer answer;
  /// Unless the move is certain: mines that fit the position and would prove it wrong, if any could be laid out.
  std::vector<Cell> mines;
};

/// Whether opening the cell, or flagging it, is certain.
struct VetRequest {
  Position position;
  Cell cell;
  bool flag = false;

  using Answer = Vetting;
  Result<Answer> run(const Progress& progress) const;
};

/// One small board of a lesson. docs/learning.md describes the file.
struct Exercise {
  std::vector<std::string> rows;
  std::string task;
  std::string praise;
  /// For a guess that is as safe as any, and yet not the one to take.
  std::string objection;
  std::vector<Cell> ringed;
  /// It is about chording.
  bool chord = false;
  /// It goes on until the game is won.
  bool whole_board = false;
};

struct Lesson {
  std::string name;
  std::string part;
  /// Empty for a pattern's lesson, which has the pattern's.
  std::string title;
  std::string summary;
  std::vector<Exercise> exercises;
};

struct CourseRequest {
  std::string json;

  using Answer = std::vector<Lesson>;
  Result<Answer> run(const Progress& progress) const;
};

struct PatternPuzzleRequest {
  Pattern pattern = Pattern::one_one;
  std::uint64_t seed = 0;

  using Answer = Puzzle;
  Result<Answer> run(const Progress& progress) const;
};

struct MistakePuzzleRequest {
  records::StoredLayout layout;
  std::vector<Event> log;
  int event = 0;
  int symmetry = 0;

  using Answer = Puzzle;
  Result<Answer> run(const Progress& progress) const;
};

struct SharedPuzzleRequest {
  std::string payload;

  using Answer = Puzzle;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
