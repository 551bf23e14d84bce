#pragma once

#include <span>

#include "src/scene/board_scene.hpp"
#include "src/scene/input.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

enum class Task : std::uint8_t { open_twenty, far_takeout };

/// What a determined player might try in place of timing the first beat.
enum class Trick : std::uint8_t {
  none,
  waits,
  aims_off,
  holds_again,
  holds_for_a_set_time,
  reloads,
  pauses,
  stalls,
  hides_the_tab
};
inline constexpr std::array<std::string_view, 9> kTrickNames{"honest",
                                                             "waits for the eighth beat",
                                                             "aims off, at the best of ten angles",
                                                             "holds again for a quick beat",
                                                             "holds for a set time",
                                                             "sees the draw, and reloads",
                                                             "pauses on the beat",
                                                             "stalls a frame on the beat",
                                                             "hides the tab on the beat"};
/// To be cancelled by a release that is late by these shares of the window.
inline constexpr std::array<double, 10> kAimsOff{-1.6, -1.05, -0.9, -0.75, -0.5,
                                                 0.5,  0.75,  0.9,  1.05,  1.6};

/// A player who shoots through the table's own input, and knows only what is drawn and sounded.
/// A frame reaches their eyes one frame after it is made, and stays for another.
struct SimulatedPlayer {
  /// The standard deviation of their timing. Without one they are blind to the beat.
  std::optional<Seconds> timing;
  Device device = Device::keyboard;
  double frames_a_second = 60;
  Steadiness steadiness = Steadiness::usual;
  /// A mouse or a finger goes only for the open 20.
  Task task = Task::open_twenty;
  Trick trick = Trick::none;
  double aim_off = 0;
  bool by_ear = false;
  /// Whether the system says when they let go. It never does for a gamepad.
  bool stamped = true;
  /// How late their screen and sound are, and how much of that the settings take off.
  Seconds lag = 0;
  Seconds corrected = 0;

  /// The turns of this many shots, each in a game of its own.
  [[nodiscard]] std::vector<Turn> shoot(int shots, Seed seed) const;
  /// The same player, once they have taken the game's first offer to correct a lag within so many
  /// shots.
  [[nodiscard]] SimulatedPlayer with_lag_corrected(int shots, Seed seed) const;
  /// The share of the shots that do the task. One who aims off gets the best of kAimsOff.
  [[nodiscard]] Probability success_rate(int shots, Seed seed) const;
};

Probability twenty_rate(std::span<const Turn> turns);
/// As a profile would keep them, for shots on an empty board.
RecentShots recent_shots_from(std::span<const Turn> turns);
/// The mean rate of open 20s that the coach states after each run of as many as a profile keeps.
Probability stated_twenty_rate(std::span<const Turn> turns);

/// The ring in a scene, if it has one.
std::optional<mark::BeatRing> ring_in(const BoardScene& scene);
/// Whether that ring is as good as closed.
bool on_the_beat(const BoardScene& scene);
/// A person with this release against the club bot.
GameSetup skill_setup(Release release, const Position& position = opening_position(Mode::singles));

}  // namespace crokinole
