#pragma once

#include <span>

#include "src/scene/board_scene.hpp"
#include "src/scene/input.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

/// A player who goes for the open 20 through the table's own input, and sees only what is drawn.
struct SimulatedPlayer {
  /// The standard deviation of their timing. Without one they let go at once, blind.
  std::optional<Seconds> timing;
  Device device = Device::keyboard;
  double frames_a_second = 60;
  Steadiness steadiness = Steadiness::usual;

  /// The turns of this many shots, each in a game of its own.
  [[nodiscard]] std::vector<Turn> shoot(int shots, Seed seed) const;
};

Probability twenty_rate(std::span<const Turn> turns);
/// The standard deviations of the errors in these turns.
Hand true_hand(std::span<const Turn> turns);
/// As the game measures it from them.
Hand hand_measured_from(std::span<const Turn> turns);

/// The gauge in a scene, if it has one.
std::optional<mark::SwayGauge> gauge_in(const BoardScene& scene);
/// A person with this release against the club bot.
GameSetup skill_setup(Release release, const Position& position = opening_position(Mode::singles));

}  // namespace crokinole
