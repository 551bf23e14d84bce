#include "src/ui/cards/trophies.hpp"

#include <array>

namespace crokinole {

namespace {

Colour trophy_colour(bool won) {
  return won ? kAccent : Colour::hex(0x55635f);
}

}  // namespace

void draw_star(const Canvas& canvas, Vec2 centre, Units radius, bool won) {
  constexpr int kPoints = 5;
  const auto corner = [&](int step) {
    return centre +
           (step % 2 == 0 ? 1 : 0.46) * radius * direction_at(kPi * step / kPoints - kPi / 2);
  };
  // One that is not won is hollow, so that more than its colour tells it.
  if (!won) {
    std::array<Vec2, 2 * kPoints + 2> outline{};
    for (int step = 0; step < std::ssize(outline); ++step)
      outline[static_cast<std::size_t>(step)] = corner(step);
    return canvas.path(outline, trophy_colour(false), 1.4);
  }
  // The blades overlap, or their smoothed edges would show as seams.
  for (int tip = 0; tip < 2 * kPoints; tip += 2)
    canvas.polygon(std::array{corner(tip - 1), corner(tip), corner(tip + 1), corner(tip + kPoints)},
                   kAccent);
}

void draw_cup(const Canvas& canvas, Vec2 centre, Units radius, bool won) {
  const Colour colour = trophy_colour(won);
  const auto at = [&](double x, double y) { return centre + radius * Vec2(x, y); };
  for (const double side : {-1.0, 1.0})
    canvas.ring(at(0.6 * side, -0.42), 0.3 * radius, colour, 0.13 * radius);
  canvas.polygon(std::array{at(-0.62, -0.9), at(0.62, -0.9), at(0.56, -0.25), at(0.38, 0.1),
                            at(0.1, 0.3), at(-0.1, 0.3), at(-0.38, 0.1), at(-0.56, -0.25)},
                 colour);
  canvas.line(at(0, 0.2), at(0, 0.75), colour, 0.22 * radius);
  canvas.fill(Rect::around(at(0, 0.8), radius, 0.22 * radius), colour, 2);
}

}  // namespace crokinole
