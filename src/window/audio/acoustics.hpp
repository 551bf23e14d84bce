#pragma once

#include <array>
#include <span>
#include <vector>

namespace crokinole {

/// The room round the table, and a limiter after it. All the sounds pass through it together, so
/// however many fall at once, none clips.
class Acoustics {
 public:
  Acoustics();

  /// Left and right samples in turn, changed in place. They come out a millisecond or two later.
  void process(std::span<float> stereo);

  /// No sample leaves louder than this.
  static constexpr float kCeiling = 0.89F;

 private:
  /// Sound on its way between the walls.
  struct Echo {
    std::vector<float> samples;
    std::size_t next = 0;
    /// What is left of it after each trip.
    float kept = 0;
    /// The walls take the highs first.
    float dulled = 0;
  };
  using Frame = std::array<float, 2>;
  static constexpr std::size_t kLookAhead = 64;

  Frame reverberate(Frame dry);
  Frame limit(Frame loud);

  std::array<Echo, 8> echoes_;
  std::array<Frame, kLookAhead> ahead_{};
  std::size_t next_ = 0;
  /// The gain, where it is heading, and how fast.
  float gain_ = 1;
  float goal_ = 1;
  float fall_ = 0;
  std::size_t holding_ = 0;
  /// Samples since the last sound. Once the room is still it costs nothing.
  std::size_t quiet_for_ = 0;
};

}  // namespace crokinole
