#include "src/scene/aim_path.hpp"

#include <utility>

#include "physics/hole.hpp"
#include "physics/table.hpp"

namespace crokinole {

namespace {

Millimetres distance_to_contact(const Position& position, const Shot& shot) {
  Millimetres nearest = kNever;
  for (const Vec2 peg : kPegs)
    nearest = std::min(nearest, distance_to_touch(shot.start, shot.heading(), peg, kPegReach));
  for (const Disc& disc : position.discs)
    nearest =
        std::min(nearest, distance_to_touch(shot.start, shot.heading(), disc.at, kDiscDiameter));
  return nearest;
}

}  // namespace

AimPath aim_path(const Position& position, const Shot& shot, const Material& material) {
  using End = AimPath::End;
  AimPath path{{shot.start}};
  Shot leg = shot;
  for (bool before_hole = true;; before_hole = false) {
    const auto [length, end] =
        std::min({std::pair(stopping_distance(leg.speed(), material.deceleration()), End::rest),
                  {distance_to_contact(position, leg), End::contact},
                  {distance_to_edge(leg.start, leg.heading()), End::ditch},
                  {before_hole ? distance_to_hole(leg.start, leg.heading(), material.hole) : kNever,
                   End::hole}});
    path.points.push_back(leg.start + leg.heading() * length);
    path.end = end == End::rest && over_hole(path.points.back(), material.hole) ? End::hole : end;
    if (end != End::hole) return path;
    const HoleCrossing crossing =
        cross_hole(path.points.back(), leg.heading(),
                   speed_after(length, leg.speed(), material.deceleration()), material);
    if (crossing.drops || crossing.speed <= 0) return path;
    leg = {path.points.back(), crossing.heading * crossing.speed};
  }
}

Vec2 arrival_of(const Position& position, const Shot& shot, const Material& material) {
  const AimPath path = aim_path(position, shot, material);
  return path.end == AimPath::End::hole ? Vec2(0, 0) : path.points.back();
}

}  // namespace crokinole
