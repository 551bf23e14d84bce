#include "src/coach/plan.hpp"

namespace crokinole {

Plan result_of(const Position& before, const Ruling& ruling) {
  /// From the place of the disc that it took out, whose edge it met a disc's width away.
  constexpr Millimetres kSticks = 2.5 * kDiscDiameter;
  const Side own = before.side();
  if (!ruling.valid()) return Plan::give_up;
  if (ruling.twenties_for(own) > 0) return Plan::twenty;
  if (!before.must_hit()) return Plan::middle;
  if (ruling.takeouts_by(own) != 1)
    return ruling.takeouts_by(own) == 0 ? Plan::bump : Plan::double_takeout;
  const RuledDisc& shooter = ruling.discs.back();
  if (shooter.fate != Fate::board) return Plan::peel;

  Vec2 target(0, 0);
  for (DiscIndex disc = 0; disc < before.discs.size(); ++disc) {
    if (before.discs[disc].side != own && ruling.discs[disc].out()) target = before.discs[disc].at;
  }
  if (glm::distance(shooter.at, target) < kSticks) return Plan::stick;
  return length_squared(shooter.at) < length_squared(target) ? Plan::roll_in : Plan::roll_away;
}

}  // namespace crokinole
