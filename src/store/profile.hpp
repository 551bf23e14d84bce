#pragma once

#include <set>
#include "game/game.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

/// A handicap, so that a child can play a parent.
enum class Steadiness : std::uint8_t { gentle, steady, usual, shaky };
inline constexpr std::array<std::string_view, 4> kSteadinessNames{"gentle", "steady", "usual",
                                                                  "shaky"};

/// What a steadiness means for each way to shoot.
struct SteadinessFacts {
  Sway sway;
  double flick_steadying;
  /// Times the error of the hand that dice are rolled with.
  double dice_error;
};
inline constexpr std::array<SteadinessFacts, 4> kSteadiness{
    {{{4, 0.2, 1.1}, 0.75, 0.45}, {{6, 0.3, 1}, 0.4, 0.7}, {{}, 0, 1}, {{11, 0.55, 0.8}, 0, 1.5}}};

/// How one shot left, as shares of the sway: anticlockwise, and heavier. A flick's are shares of
/// the usual sway.
using Miss = Vec2;
/// Oldest first.
using Misses = std::vector<Miss>;
inline constexpr std::size_t kMostMisses = 60;

inline constexpr std::size_t kMostProfiles = 50;

/// A person who is remembered.
struct Profile {
  /// Random, and the same on every device that they have been carried to.
  ProfileId id = kGuest;
  PlayerName name = PlayerName::you();
  /// Nothing for the one in the settings.
  std::optional<Release> release;
  Steadiness steadiness = Steadiness::usual;
  double flick_strength = 1;
  Misses timed_misses;
  Misses flick_misses;
  /// Nothing for the side's usual one.
  std::optional<Paint> paint;
  /// Those of the players that have been joined into this one. Games and results keep them.
  std::set<ProfileId> other_ids;
  /// Release 2 knew them only as kFirstProfile, so each of their devices has made up its own id.
  bool once_unidentified = false;

  [[nodiscard]] bool has_id(ProfileId other) const {
    return other == id || other_ids.contains(other);
  }
  /// Safe to show. A typed name is cut to `most` letters.
  [[nodiscard]] Message shown_name(std::size_t most = 200) const { return name.shown(most); }
  [[nodiscard]] bool is_named() const { return !name.is_you(); }
  [[nodiscard]] const Misses& misses(Release of) const {
    return of == Release::flick ? flick_misses : timed_misses;
  }
  bool operator==(const Profile&) const = default;
};

}  // namespace crokinole
