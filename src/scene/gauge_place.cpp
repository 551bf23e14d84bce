#include "src/scene/gauge_place.hpp"

#include "physics/slide.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

Vec2 place_for_gauge(const DiscSprites& discs, const Shot& aim, Millimetres radius,
                     std::optional<Vec2> earlier) {
  const auto clear = [&](Vec2 at, Millimetres margin) {
    const auto away = [&](Vec2 from, Millimetres size) {
      return glm::distance(at, from) > radius + size + margin;
    };
    const Vec2 on_line =
        aim.start + aim.heading() * std::clamp(glm::dot(at - aim.start, aim.heading()), 0.0,
                                               distance_to_edge(aim.start, aim.heading()));
    // The shooter has the power's ring round it.
    return away({0, 0}, kHoleRadius) && away(aim.start, 2.2 * kDiscRadius) && away(on_line, 0) &&
           std::ranges::all_of(kPegs, [&](Vec2 peg) { return away(peg, kPegRadius); }) &&
           std::ranges::all_of(discs,
                               [&](const DiscSprite& disc) { return away(disc.at, kDiscRadius); });
  };
  if (earlier && clear(*earlier, 0)) return *earlier;

  // The margin lets the line move a little before the gauge must.
  constexpr Millimetres kMargin = 12;
  constexpr int kSteps = 24;
  const Vec2 wanted = aim.start + aim.heading() * 110.0;
  const Millimetres reach = kBoardRadius - radius;
  // On a packed board, the corner of the square round it is still free.
  Vec2 best(std::copysign(reach, aim.start.x), std::copysign(reach, aim.start.y));
  for (int row = -kSteps; row <= kSteps; ++row) {
    for (int column = -kSteps; column <= kSteps; ++column) {
      const Vec2 at = Vec2(column, row) * (reach / kSteps);
      if (glm::distance(at, wanted) < glm::distance(best, wanted) && clear(at, kMargin)) best = at;
    }
  }
  return best;
}

}  // namespace crokinole
