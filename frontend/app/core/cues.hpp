// What the player hears and feels. Every sound is computed here from a few notes, so a platform only plays samples.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

enum class Cue : std::uint8_t { open, flood, flag, unflag, chord, win, big_win, loss, foil };
inline constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::foil) + 1;

/// Its sound and its vibration, as far as the settings allow. Returns at once.
void play_cue(const Services& services, Cue cue);

}  // namespace uncover::app
