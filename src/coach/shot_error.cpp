#include "src/coach/shot_error.hpp"

#include "ai/sampler.hpp"

namespace crokinole {

ShotError error_of_shot(const Shot& meant, const Shot& executed) {
  return {to_degrees(wrapped(angle_of(executed.velocity) - angle_of(meant.velocity))),
          std::log(executed.speed() / meant.speed())};
}

std::optional<Shot> meant_shot(const Position& before, const Turn& turn) {
  constexpr ShotError kWidestOpenTwenty{20, 1.2};
  if (turn.forfeited()) return std::nullopt;
  if (!turn.technique.traits().stroked) return turn.intended;
  const Vec2 start = turn.executed.start;
  const Shot open = straight_twenty(start, turn.material);
  const ShotError error = error_of_shot(open, turn.executed);
  const bool aimed_elsewhere =
      turn.has_intention() && std::abs(cross(start, turn.intended.heading())) > kHoleRadius;
  if (before.discs.empty() && !aimed_elsewhere && std::abs(error.angle) < kWidestOpenTwenty.angle &&
      std::abs(error.speed) < kWidestOpenTwenty.speed)
    return open;
  return turn.has_intention() ? std::optional(turn.intended) : std::nullopt;
}

}  // namespace crokinole
