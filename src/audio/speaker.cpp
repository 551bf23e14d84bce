#include "src/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include "src/audio/cues.hpp"
#include "src/platform/system.hpp"

namespace crokinole {

namespace {

/// Far more than a real shot has at once. Beyond it new sounds are left out; none is ever cut off.
constexpr int kChannels = 96;

}  // namespace

Speaker::Speaker() {
  constexpr int kBufferSamples = 512;
  // With no sound card, ALSA and others each explain at length.
  with_errors_unprinted([&] {
    open_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
            Mix_OpenAudioDevice(kSampleRate, AUDIO_F32SYS, 2, kBufferSamples, nullptr, 0) == 0;
  });
  if (!open_) return;
  voices_.resize(static_cast<std::size_t>(Mix_AllocateChannels(kChannels)));
  Mix_SetPostMix(
      [](void* acoustics, Uint8* stream, int bytes) {
        static_cast<Acoustics*>(acoustics)->process(
            {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
      },
      &acoustics_);
}

Speaker::~Speaker() {
  if (open_) Mix_SetPostMix(nullptr, nullptr);
  voices_.clear();
  if (open_) Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const Sound& sound, double pan) {
  if (audible()) start(synthesise(sound, random_), pan, sound.delay);
}

void Speaker::play(const Sounds& sounds, const Camera& camera) {
  for (const Sound& sound : sounds.impacts) play(sound, camera.faced(sound.at).x / kSurfaceRadius);
  for (const auto& [cue, delay] : sounds.cues) {
    if (audible()) start(synthesise_cue(cue), 0, delay);
  }
  if (sounds.slide && audible()) start(synthesise_slide(*sounds.slide, random_), 0, 0);
}

void Speaker::start(const Samples& samples, double pan, Seconds delay) {
  const int channel = Mix_GroupAvailable(-1);
  if (channel < 0 || samples.empty()) return;
  Voice& voice = voices_[static_cast<std::size_t>(channel)];
  voice.chunk.reset();

  // Equal power across the pan, and a volume that is even to the ear.
  const Vec2 gain =
      direction_at(kPi / 4 * (1 + 0.7 * std::clamp(pan, -1.0, 1.0))) * (1.4 * square(volume_));
  voice.stereo.assign(2 * static_cast<std::size_t>(std::max(0.0, delay) * kSampleRate), 0);
  for (const float sample : samples) {
    for (const double ear : {gain.x, gain.y})
      voice.stereo.push_back(static_cast<float>(sample * ear));
  }
  const auto bytes = static_cast<Uint32>(voice.stereo.size() * sizeof(float));
  voice.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(voice.stereo.data()), bytes),
                    Mix_FreeChunk);
  Mix_PlayChannel(channel, voice.chunk.get(), 0);
}

}  // namespace crokinole
