#include "game/technique.hpp"

#include <algorithm>

namespace crokinole {

Footing footing_of(const Technique& technique, const Hand& hand) {
  // An error this small never costs an open 20.
  const auto exact = [](const Hand& error) { return error.angle < 0.3 && error.speed < 0.02; };
  if (!technique.traits().own_error) return exact(hand) ? Footing::exact : Footing::dice;

  // One who flicks can turn to the keys at any shot, so their sway counts too.
  const Sway& sway = technique.sway;
  const Sway usual;
  if (exact(sway.as_hand())) return Footing::exact;
  const bool gentle = sway.angle < usual.angle || sway.speed < usual.speed ||
                      sway.period > usual.period || sway.growth < usual.growth;
  const bool steadied = technique.traits().stroked && technique.flick.steadying > 0;
  return gentle || steadied ? Footing::gentle : Footing::skill;
}

Technique no_easier_than_gentle(Technique technique) {
  Sway& sway = technique.sway;
  sway.angle = std::max(sway.angle, kGentleSway.angle);
  sway.speed = std::max(sway.speed, kGentleSway.speed);
  sway.growth = std::max(sway.growth, kGentleSway.growth);
  technique.flick.steadying = std::min(technique.flick.steadying, kGentleSteadying);
  return technique;
}

}  // namespace crokinole
