#pragma once

#include <SDL.h>

#include <deque>
#include <span>

namespace uncover::platform {

/// The default sound device. Where there is none, it plays nothing.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Mixes it with what is still playing.
  void play(std::span<const float> sound);

 private:
  /// Called on SDL's thread, with the device locked.
  static void feed(void* speaker, Uint8* bytes, int size);

  std::deque<float> waiting_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace uncover::platform
