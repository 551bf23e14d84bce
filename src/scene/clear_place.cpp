#include "src/scene/clear_place.hpp"

#include "physics/slide.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

std::vector<Rect> boxes_in_play(const Camera& camera, const DiscSprites& discs) {
  std::vector<Rect> boxes{camera.box_of({0, 0}, kHoleRadius, 0)};
  for (const DiscSprite& disc : discs) {
    if (glm::length(disc.at) < kSurfaceRadius)
      boxes.push_back(camera.box_of(disc.at, kDiscRadius, kDiscThickness));
  }
  return boxes;
}

Vec2 nearest_clear_place(const Camera& camera, Vec2 size, Vec2 wanted,
                         const std::function<bool(Vec2)>& clear) {
  constexpr double kSteps = 48;
  const Rect room = camera.room().inset(size.x / 2, size.y / 2);
  std::optional<Vec2> best;
  for (int row = 0; row <= kSteps; ++row) {
    for (int column = 0; column <= kSteps; ++column) {
      const Vec2 at = room.at(column / kSteps, row / kSteps);
      if ((!best || glm::distance(at, wanted) < glm::distance(*best, wanted)) && clear(at))
        best = at;
    }
  }
  return best.value_or(
      room.at(wanted.x > room.centre().x ? 1 : 0, wanted.y > room.centre().y ? 1 : 0));
}

Vec2 place_for_gauge(const Camera& camera, const DiscSprites& discs, const Shot& aim, Units radius,
                     std::optional<Vec2> earlier) {
  std::vector<Rect> boxes = boxes_in_play(camera, discs);
  for (const Vec2 peg : kPegs) boxes.push_back(camera.box_of(peg, kPegRadius, kPegHeight));
  // The shooter has the power's ring round it.
  boxes.push_back(camera.box_of(aim.start, 2 * kDiscRadius, 0));
  const Vec2 start = camera.project(aim.start);
  const Vec2 line =
      camera.project(aim.start + aim.heading() * distance_to_edge(aim.start, aim.heading())) -
      start;
  const auto clear = [&](Vec2 at, Units margin) {
    const Vec2 on_line =
        start + line * std::clamp(glm::dot(at - start, line) / length_squared(line), 0.0, 1.0);
    return glm::distance(at, on_line) > radius + margin &&
           std::ranges::all_of(boxes, [&](const Rect& box) {
             return glm::distance(at, glm::clamp(at, box.at(0, 0), box.at(1, 1))) > radius + margin;
           });
  };
  if (earlier && clear(*earlier, 0)) return *earlier;
  // The margin lets the line move a little before the gauge must.
  return nearest_clear_place(camera, Vec2(2 * radius),
                             camera.project(aim.start + aim.heading() * 110.0),
                             [&](Vec2 at) { return clear(at, radius / 4); });
}

}  // namespace crokinole
