#pragma once

#include <array>
#include <string_view>
#include "physics/hand.hpp"
#include "text/message.hpp"

namespace crokinole {

/// What decides a shot's error. With `dice` it is the hand's random error, as for every bot.
enum class Release : std::uint8_t { dice, timed, flick };
inline constexpr std::array<std::string_view, 3> kReleaseNames{"dice", "timed", "flick"};

/// All that differs between the ways to shoot. Code asks this, and does not compare a Release.
struct ReleaseTraits {
  /// The player makes the error, so the shot comes with what left their hand, and their hand is
  /// measured from such shots. Otherwise the game rolls it from a hand that was set.
  bool own_error = false;
  /// The error is a share of the technique's Sway, by how far from the beat it is let go.
  bool sways = false;
  /// A stroke through the disc is the shot, by the technique's FlickFeel.
  bool stroked = false;

  MessageId title;
  /// As a room's rule.
  MessageId only;
  MessageId explanation;
  /// What a player's steadiness does to it.
  MessageId steadiness;
};

inline constexpr std::array<ReleaseTraits, kReleaseNames.size()> kReleaseTraits{{
    {.title = msgid("No timing"),
     .only = msgid("no timing"),
     .explanation = msgid("No timing: the game adds a random error to the shot that you choose."),
     .steadiness =
         msgid("A steadier player gets smaller errors, so that a child can play a parent.")},
    {.own_error = true,
     .sways = true,
     .title = msgid("Timed"),
     .only = msgid("timed only"),
     .explanation = msgid("Timed: hold the shot, and let go on the beat, as the ring closes."),
     .steadiness = msgid(
         "With Gentle or Steady a missed beat costs less, so that a child can play a parent.")},
    {.own_error = true,
     .stroked = true,
     .title = msgid("Flick"),
     .only = msgid("flick only"),
     .explanation =
         msgid("Flick: your own stroke through the disc is the shot. Keys and gamepads are timed."),
     .steadiness =
         msgid("Steady and Gentle draw your line towards the aim that you tap on the board.")},
}};

constexpr const ReleaseTraits& traits_of(Release release) {
  return kReleaseTraits[static_cast<std::size_t>(release)];
}

/// How far a timed shot can err, and how often its beat comes. beat.hpp has the rule.
struct Sway {
  /// Of the line, to each side.
  Degrees angle = 8;
  /// Of the logarithm of speed, from the lightest to the heaviest.
  double speed = 0.4;
  /// From one beat to the next.
  Seconds period = 0.9;
  /// `angle` grows by this share for each 1000 mm/s above 1000.
  double growth = 0.3;

  /// The hand for which one standard deviation is the whole sway.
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
/// With more strength, a stroke could be slow enough to be steered, and would be no flick.
inline constexpr Range kStrengthRange{0.1, 2};
/// Earlier releases stored more, which acts as the most.
inline constexpr Range kStoredStrengthRange{0.1, 8};

/// How a player makes shots. One who flicks still has a sway, for the keys and the gamepad.
struct Technique {
  Release release = Release::dice;
  Sway sway;
  FlickFeel flick;

  [[nodiscard]] constexpr const ReleaseTraits& traits() const { return traits_of(release); }
  bool operator==(const Technique&) const = default;
};

inline constexpr Sway kGentleSway{.angle = 4, .speed = 0.2, .period = 1.1};
inline constexpr double kGentleSteadying = 0.75;
/// For a game against someone who cannot see what the sliders say.
Technique no_easier_than_gentle(Technique technique);

/// How much of a result is the player's own doing. Results are compared only within one of these.
enum class Footing : std::uint8_t { skill, gentle, dice, exact };
inline constexpr std::array<std::string_view, 4> kFootingNames{"skill", "gentle", "dice", "exact"};
inline constexpr std::array<Footing, 4> kFootings{Footing::skill, Footing::gentle, Footing::dice,
                                                  Footing::exact};

Footing footing_of(const Technique& technique, const Hand& hand);

}  // namespace crokinole
