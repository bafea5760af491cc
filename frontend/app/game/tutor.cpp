#include "app/game/tutor.hpp"

namespace uncover::app {
namespace {

/// Some players never flag, and should not be told to for ever.
constexpr std::size_t games_taught = 5;

int bit_of(Action move) { return 1 << std::to_underlying(move); }

}  // namespace

Tutor::Tutor(Services services)
    : settings_(services.settings),
      is_first_game_(services.store.was_read() && !settings_.knows_player() && settings_.is_newcomer()),
      teaching_(settings_.is_newcomer() && services.library().games().size() < games_taught) {}

void Tutor::saw(Action move) {
  if (is_first_game_) settings_.set(setting::began_new, 1);
  if (teaching_) settings_.set(setting::moves_learned, settings_.get(setting::moves_learned) | bit_of(move));
}

std::optional<Action> Tutor::lesson() const {
  for (const Action move : {Action::reveal, Action::flag, Action::chord}) {
    if (teaching_ && (settings_.get(setting::moves_learned) & bit_of(move)) == 0) return move;
  }
  return std::nullopt;
}

}  // namespace uncover::app
