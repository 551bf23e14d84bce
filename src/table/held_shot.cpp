#include "src/table/held_shot.hpp"

#include "src/scene/gauge_place.hpp"

namespace crokinole {

void HeldShot::advance(const PhaseTick& tick, const DiscSprites& discs, const Shot& aim) {
  if (place_) held_ += tick.elapsed;
  radius_ = std::clamp(tick.camera.length_of(28), 44.0, 66.0);
  place_ = place_for_gauge(discs, aim, radius_, place_);
  const Seconds middle = swing_.next_middle(held_);
  if (middle - held_ <= tick.elapsed && std::exchange(ticked_, middle) != middle)
    tick.sounds.cues.push_back({Cue::tick, middle - held_});
}

mark::SwayGauge HeldShot::gauge(const Shot& aim) const {
  constexpr Seconds kTail = 0.045;
  const Degrees widest = sway_.as_hand().angle_at(aim.speed());
  return {place_.value_or(aim.start), radius_, swing_.at(held_), swing_.at(held_ - kTail),
          kCleanAngle / std::max(widest, kCleanAngle)};
}

}  // namespace crokinole
