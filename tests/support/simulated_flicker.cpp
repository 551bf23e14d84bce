#include "tests/support/simulated_flicker.hpp"

#include "ai/sampler.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

Probability SimulatedFlicker::twenty_rate(int shots, Seed seed) const {
  constexpr Millimetres kRunUp = 60;
  Random random(seed);
  PresenterDriver driver;
  driver.frame_length = 1.0 / 125;
  GameSetup setup = skill_setup(Release::flick);
  setup.players[0].technique.flick.strength = strength;
  const Vec2 disc = start_at(Seat::south, 0);
  const Vec2 meant(0, twenty_weight(kOuterLine, setup.material) / strength);
  int sunk = 0;
  for (int shot = 0; shot < shots; ++shot) {
    driver.sit_at(Game(setup));
    const Vec2 velocity = slipped_velocity(meant, {line, weight}, draw_slip(random));
    Vec2 at = disc - glm::normalize(velocity) * kRunUp;
    for (auto kind = PointerEvent::Kind::press; driver.game().cursor == kRoot && at.y < 0;
         kind = PointerEvent::Kind::move, at += velocity * driver.frame_length)
      driver.pointer(kind, driver.camera.unproject(glm::round(driver.camera.project(at))));
    if (driver.game().cursor != kRoot) sunk += driver.game().tree.turn(1).ruling.twenties_for(0);
  }
  return rate(sunk, shots);
}

}  // namespace crokinole
