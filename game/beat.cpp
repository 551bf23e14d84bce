#include "game/beat.hpp"

#include <algorithm>
#include <bit>

namespace crokinole {

namespace {

/// In periods. It leaves time for a pull to be seen to rest, and then for both ticks.
constexpr Range kFirstBeat{0.62, 0.85};
/// A late release is heavy by this share of the weight's sway, as it is wide by all of the line's.
constexpr double kWeightShare = 0.5;
/// The slope goes on for so many windows, which is further than a blind shot can stray. Otherwise a
/// player could aim off for the slope's end, where being too late would win a second chance.
constexpr double kSlopeEnds = 1.3;

}  // namespace

Beat::Beat(const Sway& sway, Seed seed)
    : period_(sway.period),
      first_(sway.period * Random(seed).uniform(kFirstBeat.low, kFirstBeat.high)) {}

Seconds Beat::next_after(Seconds time) const {
  return first_ + period_ * std::max(0.0, std::floor((time - first_) / period_) + 1);
}

Seconds Beat::timing_at(Seconds time) const {
  return std::max(kTimingRange.low, time - next_after(time - period_ / 2));
}

Seconds window_of(const Sway& sway) {
  return std::min(kBeatWindow, sway.period / 2 / kSlopeEnds);
}

bool is_blind(const Sway& sway, Seconds timing) {
  return std::abs(timing) > kSlopeEnds * window_of(sway);
}

Hand timed_hand(const Sway& sway, double share) {
  return {.angle = share * sway.angle,
          .speed = share * kWeightShare * sway.speed,
          .growth = sway.growth,
          .link = -1};
}

Shot timed_shot(const Shot& intended, const Sway& sway, Seconds timing, Seed turn_seed) {
  double late = timing / window_of(sway);
  if (is_blind(sway, timing)) {
    // With the aim in the draw, a player who has seen this turn's once cannot aim off for it.
    const auto aim = std::bit_cast<std::uint64_t>(angle_of(intended.velocity) + timing);
    late = Random(turn_seed, aim, Purpose::hand).uniform(-1, 1);
  }
  return {intended.start, slipped_velocity(intended.velocity, timed_hand(sway, 1), {-late})};
}

}  // namespace crokinole
