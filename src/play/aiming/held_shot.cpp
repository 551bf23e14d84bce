#include "src/play/aiming/held_shot.hpp"

#include "src/scene/clear_place.hpp"

namespace crokinole {

void HeldShot::advance(const PhaseTick& tick, const DiscSprites& discs, const Shot& aim) {
  if (place_) held_ += tick.elapsed;
  const Camera& camera = tick.camera;
  const Units per_mm = camera.board_size() / (2 * kBoardRadius);
  const Units radius = std::clamp(28.0, 44 * per_mm, 66 * per_mm);
  place_ = camera.unproject(place_for_gauge(
      camera, discs, aim, radius, place_ ? std::optional(camera.project(*place_)) : std::nullopt));
  radius_ = camera.length_of(radius, *place_);
  const Seconds middle = swing_.next_middle(held_);
  if (middle - held_ <= tick.elapsed && std::exchange(ticked_, middle) != middle)
    tick.sounds.cues.push_back({Cue::tick, middle - held_});
}

std::optional<Shot> HeldShot::let_go(const Shot& aim) const {
  // Nobody can read the gauge in less.
  constexpr Seconds kQuickestReaction = 0.2;
  if (holder_.kind == Holder::Kind::button && held_ < kQuickestReaction) return std::nullopt;
  return swung_shot(aim, sway_, swing_.at(held_));
}

mark::SwayGauge HeldShot::gauge(const Shot& aim) const {
  constexpr Seconds kTail = 0.045;
  const Degrees widest = sway_.as_hand().angle_at(aim.speed());
  return {place_.value_or(aim.start), radius_, swing_.at(held_), swing_.at(held_ - kTail),
          kCleanAngle / std::max(widest, kCleanAngle)};
}

}  // namespace crokinole
