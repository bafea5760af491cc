// A board's page: a saved board, or one from a link that is not saved yet.
#pragma once

#include "app/board/layout_view.hpp"
#include "app/core/visit.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

class BoardVisit : public Visit {
 public:
  /// `list` is where deleting the board leads.
  BoardVisit(Services shared, Id id, Route list);
  BoardVisit(Services shared, const std::string& link_payload);

  void library_changed() override;

  void show_mines();
  /// Adds a shared board to the library, and goes to its page there.
  void save_shared();
  void remove();

  /// Null while a link is being read.
  const records::Board* board() const { return shared_ ? &*shared_ : services.library().board(id_); }
  bool is_shared() const { return shared_.has_value(); }
  Route play_route() const;
  const std::optional<Grade>& grade() const { return grade_; }

  LayoutView view{services.host};

 private:
  void not_found(std::string why) { refuse({tr("Board not found"), std::move(why)}); }
  void load();

  Id id_ = 0;
  Route list_;
  std::optional<records::Board> shared_;
  std::optional<Grade> grade_;
  Job job_{services.host};
  Lifetime loading_;
};

}  // namespace uncover::app
