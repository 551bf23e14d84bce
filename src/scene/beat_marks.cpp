#include "src/scene/beat_marks.hpp"

#include "src/scene/easing.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

void mark_perfect_release(Marks& marks, const Trace& trace, std::optional<Seconds> time) {
  constexpr Colour kGold = Colour::hex(0xffc53d);
  constexpr Seconds kTrailLasts = 0.45;
  constexpr int kTrailPieces = 18;
  const DiscIndex shooter = trace.legs.size() - 1;
  const Vec2 start = trace.state_at(shooter, 0).at;
  if (!time) return marks.push_back(mark::Ring{start, 2 * kDiscRadius, kGold, 4});

  for (const Seconds delay : {0.0, 0.1}) {
    const double way = progress(*time, delay, 0.55);
    if (way > 0 && way < 1)
      marks.emplace_back(mark::Ring{start, kDiscRadius + 70 * std::sqrt(way),
                                    glowing((delay > 0 ? kGold : kWhite).faded(1 - way)),
                                    1 + 7 * (1 - way)});
  }
  const auto place = [&](int piece) {
    const Seconds then = *time - kTrailLasts * piece / kTrailPieces;
    return trace.state_at(shooter, std::clamp(then, 0.0, trace.duration)).at;
  };
  for (int piece = 0; piece < kTrailPieces; ++piece) {
    const double fresh = 1 - static_cast<double>(piece) / kTrailPieces;
    if (place(piece) != place(piece + 1))
      marks.emplace_back(mark::Stroke{{place(piece + 1), place(piece)},
                                      glowing(kGold.faded(0.85 * fresh)),
                                      1.3 * kDiscRadius * fresh});
  }
}

}  // namespace crokinole
