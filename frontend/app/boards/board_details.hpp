// The board on a board's page: a saved one, or one from a link that is not saved yet.
#pragma once

#include "app/boards/layout_view.hpp"
#include "app/jobs/jobs.hpp"
#include "app/services.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

class BoardDetails {
 public:
  explicit BoardDetails(Services services) : view(services.host), services_(services), grade_job_(services.host) {}

  void open(const records::Board& board);
  /// `board` has no id.
  void open_shared(records::Board board);
  void refuse(std::string problem);
  void close();

  void show_mines();
  /// Adds a shared board to the library, and goes to its page there.
  void save_shared();
  void remove();

  /// The saved board as it is now, or the shared one. Null if there is none.
  const records::Board* board() const { return shared_ ? &*shared_ : services_.library().board(id_); }
  const std::string& problem() const { return problem_; }
  const std::optional<Grade>& grade() const { return grade_; }

  LayoutView view;

 private:
  void load();

  Services services_;
  Id id_ = 0;
  std::optional<records::Board> shared_;
  std::optional<Grade> grade_;
  std::string problem_;
  Job grade_job_;
  Lifetime loading_;
};

}  // namespace uncover::app
