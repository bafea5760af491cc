#pragma once

#include "app/core/visit.hpp"
#include "app/home/board_form.hpp"

namespace uncover::app {

/// What was typed on the home page.
struct HomeMemory {
  BoardDraft board;
  bool custom_open = false;
  /// Empty until that form is first opened.
  std::optional<SpecFields> custom_size;
};

class HomeVisit : public Visit {
 public:
  struct Offers {
    /// Zero if there is no such game.
    Id unfinished = 0;
    std::vector<Id> recent_boards;
  };

  HomeVisit(Services shared, HomeMemory& typed) : Visit(shared), memory(typed), board_form(shared, typed.board) {}

  void library_changed() override { board_form.recall(); }
  void leave() override;
  bool is_making_something() const override { return board_form.generating(); }

  const Offers& offers();
  /// Of the last new game, or for a first one Beginner.
  BoardSpec usual_level() const;
  void toggle_custom_game();
  /// False if a field is wrong.
  bool start_custom_game();

  HomeMemory& memory;
  BoardForm board_form;
  SpecFields custom_errors;

 private:
  Offers offers_;
  /// The library's revision that they are for.
  std::uint64_t looked_up_ = 0;
};

}  // namespace uncover::app
