#include "src/play/aiming/held_shot.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

void HeldShot::pass_time(const Tick& tick) {
  constexpr int kFramesInMean = 8;
  constexpr Seconds kSlowestFrame = 0.06;
  held_ += tick.elapsed + tick.input.skipped;
  release_delay_ = tick.input.release_age + tick.settings.beat_lag;
  frames_ = std::min(frames_ + 1, kFramesInMean);
  frame_length_ += (std::min(tick.elapsed, kSlowestFrame) - frame_length_) / frames_;
}

void HeldShot::count(const Shot& aim, Sounds& sounds) {
  /// A pull is at rest once its velocity has stayed within this share for this long.
  constexpr double kStill = 0.02;
  constexpr Seconds kSettling = 0.1;
  constexpr Seconds kLeastNotice = 0.04;
  constexpr Seconds kLatestHeard = 0.05;
  if (!beating_ && glm::distance(aim.velocity, resting_.velocity) > kStill * aim.speed()) {
    resting_ = aim;
    held_ = 0;
  }
  beating_ = beating_ || held_ >= kSettling;
  if (!beating_) return;
  // Each is sent ahead with its delay, so that it keeps time at any rate of frames.
  for (const Seconds until = held_ + std::max(kLeastNotice, 2 * frame_length_);
       beat_.time_of(next_count_) <= until; ++next_count_) {
    const int place = (next_count_ + Beat::kCounts) % Beat::kCounts;
    const Seconds delay = beat_.time_of(next_count_) - held_;
    if (delay > -kLatestHeard && (place == 0 || place >= Beat::kCounts - Beat::kTicks))
      sounds.cues.push_back({place == 0 ? Cue::beat : Cue::count, std::max(0.0, delay)});
  }
}

mark::BeatRing HeldShot::ring(Vec2 at) const {
  constexpr Seconds kFlashLasts = 0.15;
  if (!beating_) return {at};
  // A frame takes one length to reach the screen, and stays there for another.
  const Seconds seen = held_ + 1.5 * frame_length_;
  const Seconds timing = beat_.timing_at(seen);
  return {at, (beat_.next_after(seen) - seen) / beat_.period(),
          timing < 0 ? 0 : 1 - progress(timing, 0, kFlashLasts)};
}

std::optional<Seconds> HeldShot::let_go() const {
  constexpr Seconds kLongestTap = 0.2;
  if (holder_.kind == Holder::Kind::button && held_ < kLongestTap) return std::nullopt;
  return beat_.timing_at(held_ - release_delay_);
}

}  // namespace crokinole
