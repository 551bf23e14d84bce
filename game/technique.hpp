#pragma once

#include <array>
#include <string_view>
#include "physics/hand.hpp"

namespace crokinole {

/// What decides a shot's error. With `dice` it is the hand's random error, as for every bot.
enum class Release : std::uint8_t { dice, timed, flick };
inline constexpr std::array<std::string_view, 3> kReleaseNames{"dice", "timed", "flick"};

/// How far and how fast the error of a timed shot swings while it is held.
struct Sway {
  /// Of the line, to each side.
  Degrees angle = 8;
  /// Of the logarithm of speed, each way.
  double speed = 0.4;
  /// Of one whole swing, there and back.
  Seconds period = 0.9;
  /// `angle` grows by this share for each 1000 mm/s above 1000.
  double growth = 0.3;

  /// The hand for which one standard deviation is the whole swing.
  [[nodiscard]] constexpr Hand as_hand() const {
    return {.angle = angle, .speed = speed, .growth = growth};
  }
  bool operator==(const Sway&) const = default;
};

/// How a stroke becomes a shot.
struct FlickFeel {
  /// The shot's speed, for each unit of the stroke's.
  double strength = 1;
  /// The share of the way that the line is drawn towards the chosen aim.
  double steadying = 0;
  bool operator==(const FlickFeel&) const = default;
};

inline constexpr Range kSwayAngleRange{0, 20};
inline constexpr Range kSwaySpeedRange{0, 1};
inline constexpr Range kSwayPeriodRange{0.3, 3};
inline constexpr Range kSwayGrowthRange{0, 2};
inline constexpr Range kStrengthRange{0.1, 8};

/// How a player makes shots. One who flicks still has a sway, for the keys and the gamepad.
struct Technique {
  Release release = Release::dice;
  Sway sway;
  FlickFeel flick;
  bool operator==(const Technique&) const = default;
};

/// How much of a result is the player's own doing. Results are compared only within one of these.
enum class Footing : std::uint8_t { skill, gentle, dice, exact };
inline constexpr std::array<std::string_view, 4> kFootingNames{"skill", "gentle", "dice", "exact"};
inline constexpr std::array<Footing, 4> kFootings{Footing::skill, Footing::gentle, Footing::dice,
                                                  Footing::exact};

Footing footing_of(const Technique& technique, const Hand& hand);

}  // namespace crokinole
