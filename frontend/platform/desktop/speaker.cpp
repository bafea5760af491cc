#include "platform/desktop/speaker.hpp"

#include <algorithm>
#include <functional>

#include "app/base/host.hpp"

namespace uncover::platform {

Speaker::Speaker() {
  const SDL_AudioSpec wanted{.freq = app::Signal::sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = feed,
                             .userdata = this};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(std::span<const float> sound) {
  if (device_ == 0 || sound.empty()) return;
  SDL_LockAudioDevice(device_);
  waiting_.resize(std::max(waiting_.size(), sound.size()));
  std::ranges::transform(sound, waiting_, waiting_.begin(), std::plus());
  SDL_UnlockAudioDevice(device_);
  SDL_PauseAudioDevice(device_, 0);
}

void Speaker::feed(void* speaker, Uint8* bytes, int size) {
  std::deque<float>& waiting = static_cast<Speaker*>(speaker)->waiting_;
  for (float& sample : std::span(reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float))) {
    sample = waiting.empty() ? 0 : waiting.front();
    if (!waiting.empty()) waiting.pop_front();
  }
}

}  // namespace uncover::platform
