// Long work: plain data in, progress and plain data out. To add a kind, declare it here and list it in jobs.cpp.
// Each StoredLayout here holds its bitmap, whatever its size.
#pragma once

#include "app/jobs/jobs.hpp"
#include "app/jobs/screenshot.hpp"
#include "records/payloads.hpp"
#include "uncover/formats.hpp"
#include "uncover/positions.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

struct GenerateRequest {
  BoardSpec spec;
  Cell start;
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  std::uint64_t seed = 0;
  /// Of a board that needs no guess; any, if empty.
  std::optional<StepKind> grade;

  using Answer = records::StoredLayout;
  Result<Answer> run(const Progress& progress) const;
  /// Empty for a board that needs no guess. Any other is quicker to make in place than to copy out of a worker.
  Slices<Answer> in_slices() const;
};

struct DailyRequest {
  int day = 0;

  using Answer = records::StoredLayout;
  Result<Answer> run(const Progress& progress) const;
};

struct GradeRequest {
  records::StoredLayout layout;

  using Answer = Grade;
  Result<Answer> run(const Progress& progress) const;
};

struct HintRequest {
  Position position;

  using Answer = Hint;
  Result<Answer> run(const Progress& progress) const;
};

struct OddsRequest {
  Position position;

  using Answer = Analysis;
  Result<Answer> run(const Progress& progress) const;
};

struct ReviewRequest {
  records::StoredLayout layout;
  std::vector<Event> log;

  using Answer = Review;
  Result<Answer> run(const Progress& progress) const;
};

/// formats::Contents, with the layout packed.
struct BoardFile {
  std::optional<records::StoredLayout> layout;
  std::optional<Position> position;
  std::optional<std::vector<Event>> replay;
  std::optional<std::string> name;
  std::string warning;
  /// If the file is a share link, its route.
  std::string link;
  /// If it is a bare grid, the ways to read it as a position.
  std::vector<formats::Reading> readings;
  /// If it is a picture, which then has one reading.
  std::optional<Screenshot> screenshot;
};

struct ReadRequest {
  std::string bytes;
  bool expects_position = false;

  using Answer = BoardFile;
  Result<Answer> run(const Progress& progress) const;
};

struct WriteRequest {
  formats::Format format = formats::Format::json;
  records::StoredLayout layout;
  std::string name;
  std::string site;

  using Answer = std::string;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
