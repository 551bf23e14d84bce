#include "ai/estimator.hpp"

#include "physics/contact.hpp"
#include "physics/hole.hpp"

namespace crokinole {

namespace {

/// The end of a slide that meets nothing but the hole and the edge.
DiscOutcome slide_out(Vec2 from, Vec2 velocity, const Material& material) {
  const MmPerSecondSquared slowing = material.deceleration();
  MmPerSecond speed = glm::length(velocity);
  Vec2 heading = speed > 0 ? velocity / speed : Vec2(1, 0);
  const Millimetres to_hole = distance_to_hole(from, heading, material.hole);
  if (to_hole < stopping_distance(speed, slowing)) {
    from += heading * to_hole;
    const HoleCrossing crossing =
        cross_hole(from, heading, speed_after(to_hole, speed, slowing), material);
    if (crossing.drops) return {from, Ending::hole, true};
    heading = crossing.heading;
    speed = crossing.speed;
  }
  const Millimetres length = stopping_distance(speed, slowing);
  const Millimetres to_edge = distance_to_edge(from, heading);
  if (to_edge < length) return {from + heading * to_edge, Ending::ditch, true};
  const Vec2 rest = from + heading * length;
  return {rest, over_hole(rest, material.hole) ? Ending::hole : Ending::surface, true};
}

}  // namespace

Estimate estimate_rest(const Candidate& candidate, const Situation& situation) {
  const Shot& shot = candidate.shot;
  const MmPerSecondSquared slowing = situation.material.deceleration();
  const MmPerSecond arriving =
      speed_after(glm::distance(shot.start, candidate.end), shot.speed(), slowing);
  if (!candidate.target || arriving == 0)
    return {slide_out(shot.start, shot.velocity, situation.material), std::nullopt};

  const Vec2 centre = situation.position.discs[*candidate.target].at;
  const Vec2 normal = glm::normalize(centre - candidate.end);
  const double fullness = glm::dot(shot.heading(), normal);
  const Vec2 push =
      Contact(Struck::disc, normal, shot.heading(), arriving).push(situation.material);
  return {slide_out(candidate.end, shot.heading() * arriving - push, situation.material),
          slide_out(centre, push, situation.material), fullness};
}

}  // namespace crokinole
