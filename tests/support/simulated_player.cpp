#include "tests/support/simulated_player.hpp"

#include "ai/sampler.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/measured_hand.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using Pointer = PointerEvent::Kind;

/// Watches the dot cross the middle once. Returns when that seemed to be.
Seconds watch_a_crossing(PresenterDriver& driver) {
  const auto dot = [&] {
    return gauge_in(scene_of(driver.presenter(), driver.settings)).value().error;
  };
  for (Vec2 before = dot();; before = dot()) {
    driver.frame();
    if (glm::dot(before, dot()) > 0) continue;
    // A frame is seen for all the time until the next, so its moment is the middle of that.
    return driver.now + driver.frame_length *
                            (0.5 - glm::length(dot()) / (glm::length(before) + glm::length(dot())));
  }
}

}  // namespace

std::optional<mark::SwayGauge> gauge_in(const BoardScene& scene) {
  for (const Mark& each : scene.over_discs) {
    if (const auto* gauge = std::get_if<mark::SwayGauge>(&each)) return *gauge;
  }
  return std::nullopt;
}

GameSetup skill_setup(Release release, const Position& position) {
  GameSetup setup =
      setup_from(position, controller_of({.id = kFirstProfile, .release = release}, {}));
  setup.seed = 1;
  return setup;
}

std::vector<Turn> SimulatedPlayer::shoot(int shots, Seed seed) const {
  Random random(seed);
  PresenterDriver driver;
  driver.frame_length = 1 / frames_a_second;
  GameSetup setup = usual_setup(Mode::singles, controller_of({.steadiness = steadiness}, {}));
  const bool touch = device == Device::touch;
  const Vec2 pulled(
      0, -driver.camera.length_of(
             kPullSlack + full_pull(driver.camera) * power_of_speed(twenty_weight(kOuterLine, {})),
             {0, 0}));
  std::vector<Turn> turns;
  for (int shot = 0; shot < shots; ++shot) {
    setup.seed = random.next();
    driver.sit_at(Game(setup));
    if (device == Device::keyboard) {
      driver.press(Action::shoot);
    } else {
      driver.pointer(Pointer::press, {0, 0}, touch);
      driver.pointer(Pointer::move, pulled, touch);
    }
    if (timing) {
      const Seconds moment = watch_a_crossing(driver) + setup.players[0].technique.sway.period / 2 +
                             *timing * random.normal();
      // The game hears of it when it next reads its input.
      while (driver.now + driver.frame_length < moment) driver.frame();
    }
    if (device == Device::keyboard) {
      driver.let_go(Action::shoot);
    } else {
      driver.pointer(Pointer::release, pulled, touch);
    }
    if (driver.game().cursor != 1) throw std::runtime_error("the shot did not leave");
    turns.push_back(driver.game().tree.turn(1));
  }
  return turns;
}

Probability twenty_rate(std::span<const Turn> turns) {
  return rate(static_cast<double>(std::ranges::count_if(
                  turns, [](const Turn& turn) { return turn.ruling.twenties_for(0) > 0; })),
              static_cast<double>(turns.size()));
}

Hand true_hand(std::span<const Turn> turns) {
  Vec2 squares(0, 0);
  for (const Turn& turn : turns) {
    const ShotError error = error_of_shot(turn.intended, turn.executed);
    squares += Vec2(square(error.angle), square(error.speed)) / static_cast<double>(turns.size());
  }
  return {std::sqrt(squares.x), std::sqrt(squares.y)};
}

Hand hand_measured_from(std::span<const Turn> turns) {
  Misses misses;
  for (const Turn& turn : turns)
    add_miss(misses, miss_of(opening_position(Mode::singles), turn).value());
  return measured_hand(turns.back().technique, misses);
}

}  // namespace crokinole
