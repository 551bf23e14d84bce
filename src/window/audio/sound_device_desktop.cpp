#include "src/window/audio/sound_device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include "src/platform/system.hpp"
#include "src/window/audio/acoustics.hpp"
#include "src/window/audio/synth.hpp"

namespace crokinole {

struct SoundDevice::Parts {
  struct Voice {
    std::vector<float> stereo;
    std::shared_ptr<Mix_Chunk> chunk;
  };

  bool open = false;
  /// Once the device is open, only its thread touches this.
  Acoustics acoustics;
  /// One for each of the mixer's channels.
  std::vector<Voice> voices;
};

SoundDevice::SoundDevice() : parts_(std::make_unique<Parts>()) {
  constexpr int kBufferSamples = 512;
  // Far more than a real shot has at once. Beyond it new sounds are left out; none is ever cut off.
  constexpr int kChannels = 96;
  // With no sound card, ALSA and others each explain at length.
  with_errors_unprinted([&] {
    parts_->open =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
        Mix_OpenAudioDevice(kSampleRate, AUDIO_F32SYS, 2, kBufferSamples, nullptr, 0) == 0;
  });
  if (!open()) return;
  parts_->voices.resize(static_cast<std::size_t>(Mix_AllocateChannels(kChannels)));
  Mix_SetPostMix(
      [](void* acoustics, Uint8* stream, int bytes) {
        static_cast<Acoustics*>(acoustics)->process(
            {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
      },
      &parts_->acoustics);
}

SoundDevice::~SoundDevice() {
  if (open()) Mix_SetPostMix(nullptr, nullptr);
  parts_->voices.clear();
  if (open()) Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool SoundDevice::open() const {
  return parts_->open;
}

void SoundDevice::play(std::vector<float> stereo) {
  const int channel = Mix_GroupAvailable(-1);
  if (channel < 0) return;
  Parts::Voice& voice = parts_->voices[static_cast<std::size_t>(channel)];
  voice.chunk.reset();
  voice.stereo = std::move(stereo);
  const auto bytes = static_cast<Uint32>(voice.stereo.size() * sizeof(float));
  voice.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(voice.stereo.data()), bytes),
                    Mix_FreeChunk);
  Mix_PlayChannel(channel, voice.chunk.get(), 0);
}

}  // namespace crokinole
