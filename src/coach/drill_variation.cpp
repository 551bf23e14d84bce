#include "src/coach/drill_variation.hpp"

#include <utility>

#include "rules/placement.hpp"
#include "src/coach/drill_judge.hpp"

namespace crokinole {

namespace {

/// `size` runs from 1 down to 0, where only the mirror is left.
std::optional<Drill> moved(Drill drill, double size, bool may_mirror, Random& random) {
  constexpr Radians kMostTurn = to_radians(14);
  constexpr Millimetres kMostNudge = 12;
  const bool mirrored = random.chance(0.5) && may_mirror;
  const Radians turn = size * random.uniform(-kMostTurn, kMostTurn);
  const Vec2 seat = seat_direction(drill.position.seat());
  const auto place = [&](Vec2 at) {
    return rotated(mirrored ? 2 * glm::dot(at, seat) * seat - at : at, turn);
  };

  if (drill.goal.rest) drill.goal.rest->centre = place(drill.goal.rest->centre);
  const Discs discs = std::exchange(drill.position.discs, {});
  for (const Disc& disc : discs) {
    // A hanger must still hang, so the nudge shrinks towards the hole.
    const Millimetres reach = size * std::min(kMostNudge, glm::length(disc.at) / 10);
    const Vec2 way = direction_at(random.uniform(0, 2 * kPi));
    const Vec2 at = place(disc.at) + way * (reach * random.uniform());
    if (resting_fault(at, drill.position.discs) || zone_points(at) != zone_points(disc.at))
      return std::nullopt;
    drill.position.discs.push_back({at, disc.side});
  }
  return FreeArc(drill.position).blocked() ? std::nullopt : std::optional(drill);
}

}  // namespace

VariedDrill varied(const Drill& drill, const Hand& hand, const Material& material,
                   Variation variation, const std::stop_token& stop) {
  constexpr int kTries = 8;
  constexpr double kNearlyAsOften = 0.7;
  const Appraisal usual = solve_drill(drill, hand, material, stop);
  Random random(variation.seed);
  for (int left = kTries; left > 0 && !drill.position.discs.empty() && !stop.stop_requested();
       --left) {
    const std::optional<Drill> other =
        moved(drill, square(static_cast<double>(left) / kTries), variation.may_mirror, random);
    if (!other) continue;
    const Appraisal answer = solve_drill(*other, hand, material, stop);
    if (answer.value >= kNearlyAsOften * usual.value) return {*other, answer};
  }
  return {drill, usual};
}

}  // namespace crokinole
