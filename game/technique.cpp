#include "game/technique.hpp"

namespace crokinole {

Footing footing_of(const Technique& technique, const Hand& hand) {
  // An error this small never costs an open 20.
  const auto exact = [](const Hand& error) { return error.angle < 0.3 && error.speed < 0.02; };
  if (!technique.traits().own_error) return exact(hand) ? Footing::exact : Footing::dice;
  if (technique.traits().stroked)
    return technique.flick.steadying > 0 ? Footing::gentle : Footing::skill;

  const Sway& sway = technique.sway;
  const Sway usual;
  if (exact(sway.as_hand())) return Footing::exact;
  const bool gentle = sway.angle < usual.angle || sway.speed < usual.speed ||
                      sway.period > usual.period || sway.growth < usual.growth;
  return gentle ? Footing::gentle : Footing::skill;
}

}  // namespace crokinole
