#pragma once

#include <memory>
#include <vector>

namespace crokinole {

/// Where sounds go: through the room's acoustics, any number at once. A file for each system.
class SoundDevice {
 public:
  SoundDevice();
  ~SoundDevice();

  [[nodiscard]] bool open() const;
  /// Left and right samples in turn, at kSampleRate.
  void play(std::vector<float> stereo);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace crokinole
