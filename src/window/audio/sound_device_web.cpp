#include "src/window/audio/sound_device.hpp"

#include "src/platform/page_web.hpp"
#include "src/window/audio/acoustics.hpp"
#include "src/window/audio/synth.hpp"

namespace crokinole {

// SDL would mix on the page's thread, and crackle at each slow frame. So each sound gets its own
// echo here, and the browser mixes them.
struct SoundDevice::Parts {
  const PagePart sound = page("sound");
};

SoundDevice::SoundDevice() : parts_(std::make_unique<Parts>()) {}

SoundDevice::~SoundDevice() = default;

bool SoundDevice::open() const {
  return parts_->sound.call<bool>("isOpen");
}

void SoundDevice::play(std::vector<float> stereo) {
  constexpr std::size_t kEchoSamples = kSampleRate * 2 / 5;
  stereo.resize(stereo.size() + 2 * kEchoSamples);
  Acoustics().process(stereo);
  parts_->sound.call<void>(
      "play", emscripten::val(emscripten::typed_memory_view(stereo.size(), stereo.data())),
      kSampleRate);
}

}  // namespace crokinole
