#include "app/home/home_visit.hpp"

#include "records/query/search.hpp"
#include "support/text.hpp"

namespace uncover::app {

void HomeVisit::leave() {
  // Jobs take turns, so one that went on would hold up the next game.
  if (!board_form.generating()) return;
  services.notices.show({.text = tr("{name} was not made, because you left before it was ready.",
                                    {{"name", in_quotes(trim(memory.board.name))}}),
                         .error = true});
}

const HomeVisit::Offers& HomeVisit::offers() {
  const records::Library& library = services.library();
  if (std::exchange(looked_up_, library.revision()) != library.revision()) {
    const records::SavedGame* unfinished = library.game_to_continue();
    offers_ = {unfinished != nullptr ? unfinished->id : 0, records::search(library, {}).boards};
  }
  return offers_;
}

BoardSpec HomeVisit::usual_level() const {
  return Route{Page::new_game, services.settings.text(setting::last_level)}.spec().value_or(beginner);
}

void HomeVisit::toggle_custom_game() {
  memory.custom_open = !memory.custom_open;
  if (memory.custom_size) return;
  const Route last{Page::new_game, services.settings.text(setting::custom_board)};
  const BoardSpec spec = last.spec().value_or(BoardSpec{{24, 20}, 90});
  memory.custom_size = {std::to_string(spec.size.width), std::to_string(spec.size.height), std::to_string(spec.mines)};
}

bool HomeVisit::start_custom_game() {
  const auto spec = check_spec(*memory.custom_size, Purpose::playing);
  custom_errors = spec ? SpecFields{} : spec.error();
  if (!spec) return false;
  const Route route = Route::to_new_game(*spec);
  services.settings.set_text(setting::custom_board, route.argument);
  services.router.go(route);
  return true;
}

}  // namespace uncover::app
