#include "src/scene/clear_place.hpp"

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

}  // namespace crokinole
