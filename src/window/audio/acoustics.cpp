#include "src/window/audio/acoustics.hpp"

#include <utility>

#include "src/window/audio/synth.hpp"

namespace crokinole {

namespace {

/// Trips of 3 to 13 metres. They share no factor, so that no note rings on.
constexpr std::array<std::size_t, 8> kTrips{431, 599, 761, 967, 1151, 1373, 1571, 1811};
/// To die away by 60 dB: a furnished room.
constexpr Seconds kRinging = 0.42;
constexpr float kWetness = 0.2F;
constexpr std::size_t kStillAfter = kSampleRate;

}  // namespace

Acoustics::Acoustics() : quiet_for_(kStillAfter) {
  for (std::size_t i = 0; i < echoes_.size(); ++i) {
    echoes_[i].samples.resize(kTrips[i]);
    echoes_[i].kept =
        static_cast<float>(std::pow(1e-3, static_cast<double>(kTrips[i]) / kSampleRate / kRinging));
  }
}

// A feedback delay network, whose echoes are mixed by a Householder reflection.
Acoustics::Frame Acoustics::reverberate(Frame dry) {
  float total = 0;
  Frame wet{};
  for (std::size_t i = 0; i < echoes_.size(); ++i) {
    Echo& echo = echoes_[i];
    echo.dulled += 0.55F * (echo.samples[echo.next] * echo.kept - echo.dulled);
    total += echo.dulled;
    wet[i % 2] += i % 4 < 2 ? echo.dulled : -echo.dulled;
  }
  for (std::size_t i = 0; i < echoes_.size(); ++i) {
    Echo& echo = echoes_[i];
    // The tiny offset keeps a dying echo from becoming a denormal number, which is slow.
    echo.samples[echo.next] =
        echo.dulled - total / 4 + (dry[0] + dry[1]) * (i % 3 == 0 ? -0.5F : 0.5F) + 1e-15F;
    echo.next = (echo.next + 1) % echo.samples.size();
  }
  return {dry[0] + kWetness * wet[0], dry[1] + kWetness * wet[1]};
}

// The gain slides down while a peak is still on its way, so there is no step to hear.
Acoustics::Frame Acoustics::limit(Frame loud) {
  constexpr float kRecovery = 1.0F / (0.08F * kSampleRate);
  const float allowed = kCeiling / std::max({kCeiling, std::abs(loud[0]), std::abs(loud[1])});
  if (allowed < 1) holding_ = kLookAhead + 1;
  if (allowed < goal_) {
    goal_ = allowed;
    fall_ = std::max(fall_, (gain_ - goal_) / kLookAhead);
  }
  if (gain_ > goal_) {
    gain_ = std::max(goal_, gain_ - fall_);
  } else {
    fall_ = 0;
    if (holding_ == 0) goal_ = gain_ += kRecovery * (1 - gain_);
  }
  holding_ -= std::min<std::size_t>(holding_, 1);
  const Frame out = std::exchange(ahead_[next_], loud);
  next_ = (next_ + 1) % kLookAhead;
  return {out[0] * gain_, out[1] * gain_};
}

void Acoustics::process(std::span<float> stereo) {
  for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
    quiet_for_ = stereo[i] == 0 && stereo[i + 1] == 0 ? std::min(quiet_for_ + 1, kStillAfter) : 0;
    if (quiet_for_ == kStillAfter) continue;
    const Frame out = limit(reverberate({stereo[i], stereo[i + 1]}));
    stereo[i] = out[0];
    stereo[i + 1] = out[1];
  }
}

}  // namespace crokinole
