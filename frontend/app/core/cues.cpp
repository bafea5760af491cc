#include "app/core/cues.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "support/random.hpp"

namespace uncover::app {
namespace {

/// A struck tone that glides from one pitch to another and dies away.
struct Note {
  Cue cue;
  int start_ms, length_ms;
  float from_hz, to_hz;
  float level;
  /// The share of it that is hiss, which the pitch makes duller or brighter.
  float noise = 0;
};

// The tunes keep to the pentatonic scale of C, so that sounds which overlap agree.
constexpr std::array notes{
    Note{Cue::open, 0, 55, 660, 520, 0.11F, 0.1F},   Note{Cue::flood, 0, 110, 392, 392, 0.09F},
    Note{Cue::flood, 45, 110, 523, 523, 0.08F},      Note{Cue::flood, 90, 120, 659, 659, 0.07F},
    Note{Cue::flood, 135, 160, 784, 784, 0.06F},     Note{Cue::flag, 0, 30, 2400, 2400, 0.06F, 1},
    Note{Cue::flag, 5, 85, 700, 1047, 0.1F},         Note{Cue::unflag, 0, 70, 784, 523, 0.07F},
    Note{Cue::chord, 0, 60, 587, 523, 0.09F, 0.1F},  Note{Cue::chord, 32, 80, 784, 784, 0.08F},
    Note{Cue::win, 0, 200, 523, 523, 0.1F},          Note{Cue::win, 85, 200, 659, 659, 0.1F},
    Note{Cue::win, 170, 220, 784, 784, 0.1F},        Note{Cue::win, 265, 480, 1047, 1047, 0.1F},
    Note{Cue::win, 265, 480, 659, 659, 0.05F},       Note{Cue::loss, 0, 320, 900, 120, 0.17F, 1},
    Note{Cue::loss, 0, 420, 220, 65, 0.15F},         Note{Cue::foil, 0, 80, 2600, 3600, 0.05F, 1},
    Note{Cue::foil, 35, 80, 3400, 2600, 0.04F, 1},   Note{Cue::big_win, 0, 160, 523, 523, 0.1F},
    Note{Cue::big_win, 70, 160, 659, 659, 0.1F},     Note{Cue::big_win, 140, 160, 784, 784, 0.1F},
    Note{Cue::big_win, 210, 200, 1047, 1047, 0.1F},  Note{Cue::big_win, 300, 200, 1319, 1319, 0.09F},
    Note{Cue::big_win, 390, 400, 1568, 1568, 0.08F}, Note{Cue::big_win, 390, 400, 1047, 1047, 0.06F},
    Note{Cue::big_win, 390, 400, 523, 523, 0.06F},
};

void add_note(std::vector<float>& sound, const Note& note) {
  constexpr int samples_a_ms = Signal::sample_rate / 1000;
  // Any faster, and a note would begin with a click.
  constexpr float attack = 3 * samples_a_ms;
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  const int start = note.start_ms * samples_a_ms;
  const int length = note.length_ms * samples_a_ms;
  sound.resize(std::max<std::size_t>(sound.size(), start + length));
  Random random(start);
  float phase = 0;
  float hiss = 0;
  for (int index = 0; index < length; ++index) {
    const float age = static_cast<float>(index) / static_cast<float>(length);
    const float left = 1 - age;
    const float step = turn * std::lerp(note.from_hz, note.to_hz, age) / Signal::sample_rate;
    hiss += (static_cast<float>(random.below(2001)) / 1000 - 1 - hiss) * step;
    // The octave fades first, as it does in wood.
    const float tone = 0.8F * std::sin(phase) + 0.2F * left * std::sin(2 * phase);
    const float envelope = std::min(static_cast<float>(index) / attack, 1.0F) * left * left * left;
    sound[start + index] += note.level * envelope * std::lerp(tone, hiss, note.noise);
    phase += phase > turn ? step - turn : step;
  }
}

std::span<const int> vibration_of(Cue cue) {
  static constexpr std::array tick{6};
  static constexpr std::array tap{15};
  static constexpr std::array ripple{8, 35, 8};
  static constexpr std::array fanfare{15, 70, 15, 70, 45};
  static constexpr std::array thud{70, 40, 25};
  switch (cue) {
    case Cue::flag:
    case Cue::unflag: return tap;
    case Cue::flood:
    case Cue::chord: return ripple;
    case Cue::win:
    case Cue::big_win: return fanfare;
    case Cue::loss: return thud;
    default: return tick;
  }
}

std::span<const float> sound_of(Cue cue) {
  static std::array<std::vector<float>, cue_count> sounds;
  std::vector<float>& sound = sounds[static_cast<std::size_t>(cue)];
  if (!sound.empty()) return sound;
  for (const Note& note : notes) {
    if (note.cue == cue) add_note(sound, note);
  }
  return sound;
}

}  // namespace

void play_cue(const Services& services, Cue cue) {
  Signal signal;
  if (services.settings.on(setting::sound)) signal.sound = sound_of(cue);
  if (services.settings.on(setting::haptics)) signal.vibration = vibration_of(cue);
  if (!signal.sound.empty() || !signal.vibration.empty()) services.host.play(signal);
}

}  // namespace uncover::app
