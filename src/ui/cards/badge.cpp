#include "src/ui/cards/badge.hpp"

#include <algorithm>
#include <array>

#include "ai/bot.hpp"
#include "src/ui/cards/rival_face.hpp"

namespace crokinole {

void draw_badge(const Canvas& canvas, Vec2 centre, Units radius, std::string_view bot) {
  if (draw_rival_face(canvas, centre, radius, bot)) return;
  const auto at = [&](double x, double y) { return centre + radius * Vec2(x, y); };
  if (bot.empty()) {
    canvas.dot(centre, radius, kAccent);
    canvas.dot(at(0, -0.26), 0.3 * radius, kPanel);
    return canvas.polygon(std::array{at(-0.54, 0.6), at(-0.42, 0.28), at(-0.16, 0.14),
                                     at(0.16, 0.14), at(0.42, 0.28), at(0.54, 0.6)},
                          kPanel);
  }
  canvas.dot(centre, radius, Colour::hex(0x51625d));
  const auto pips = 1 + (std::ranges::find(levels(), bot, &Bot::name) - levels().begin());
  for (int pip = 0; pip < pips; ++pip) {
    const Vec2 way = direction_at(2 * kPi * pip / static_cast<double>(pips) - kPi / 2);
    canvas.dot(centre + (pips > 1 ? 0.46 : 0) * radius * way, 0.17 * radius, kText);
  }
}

}  // namespace crokinole
