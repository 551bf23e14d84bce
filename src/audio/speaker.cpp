#include "src/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

namespace crokinole {

namespace {

/// Far more than a real shot has at once. Beyond it new sounds are left out; none is ever cut off.
constexpr int kChannels = 96;

}  // namespace

Speaker::Speaker() {
  constexpr int kBufferSamples = 512;
  open_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
          Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 2, kBufferSamples, nullptr, 0) == 0;
  if (open_) voices_.resize(static_cast<std::size_t>(Mix_AllocateChannels(kChannels)));
}

Speaker::~Speaker() {
  voices_.clear();
  if (open_) Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(EventKind kind, MmPerSecond speed, double pan, Seconds delay) {
  if (audible()) start(synthesise(kind, speed, random_), pan, delay);
}

void Speaker::play_slide(const Trace& trace) {
  if (audible()) start(synthesise_slide(trace, random_), 0, 0);
}

void Speaker::play(const Sounds& sounds, const Camera& camera) {
  for (const Sound& sound : sounds.impacts)
    play(sound.kind, sound.speed, camera.seen(sound.at).x / kSurfaceRadius, sound.delay);
  for (const auto& [cue, delay] : sounds.cues) {
    if (audible()) start(synthesise_cue(cue), 0, delay);
  }
  if (sounds.slide) play_slide(*sounds.slide);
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
      voice.stereo.push_back(
          static_cast<std::int16_t>(INT16_MAX * std::clamp(sample * ear, -1.0, 1.0)));
  }
  const auto bytes = static_cast<Uint32>(voice.stereo.size() * sizeof(std::int16_t));
  voice.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(voice.stereo.data()), bytes),
                    Mix_FreeChunk);
  Mix_PlayChannel(channel, voice.chunk.get(), 0);
}

}  // namespace crokinole
