#pragma once

#include <set>
#include "game/game.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

/// A handicap, so that a child can play a parent. `own` is one that was kept from the debug panel.
enum class Steadiness : std::uint8_t { gentle, steady, usual, shaky, own };
inline constexpr std::array<std::string_view, 5> kSteadinessNames{"gentle", "steady", "usual",
                                                                  "shaky", "own"};

/// What each steadiness but `own` means for each way to shoot.
struct SteadinessFacts {
  Sway sway;
  double flick_steadying;
  /// Times the error of the hand that dice are rolled with.
  double dice_error;
};
inline constexpr std::array<SteadinessFacts, 4> kSteadiness{{{kGentleSway, kGentleSteadying, 0.45},
                                                             {{6, 0.3, 1}, 0.4, 0.7},
                                                             {{}, 0, 1},
                                                             {{11, 0.55, 0.8}, 0, 1.5}}};

/// What decides one person's error, for each way to shoot.
struct Handicap {
  Sway sway;
  double flick_steadying = 0;
  Hand dice;
  bool operator==(const Handicap&) const = default;
};

/// How one shot left, as shares of a sway.
struct Miss {
  /// Anticlockwise.
  double line = 0;
  /// Heavier. Nothing where no weight was chosen.
  std::optional<double> weight;
  bool operator==(const Miss&) const = default;
};
using Misses = std::vector<Miss>;

/// What a person's hand is measured from. Each list has the oldest first.
struct RecentShots {
  static constexpr std::size_t kMost = 60;

  /// See Turn::timing.
  std::vector<Seconds> timings;
  /// Of release 2's timed shots, which swung through a gauge. New timings push them out.
  Misses gauge_misses;
  /// As shares of the usual sway.
  Misses flick_misses;
  bool operator==(const RecentShots&) const = default;
};

inline constexpr std::size_t kMostProfiles = 50;

/// A person who is remembered.
struct Profile {
  /// Random, and the same on every device that they have been carried to.
  ProfileId id = kGuest;
  PlayerName name = PlayerName::you();
  /// Nothing for the one in the settings.
  std::optional<Release> release;
  Steadiness steadiness = Steadiness::usual;
  /// What Steadiness::own means for them.
  std::optional<Handicap> own_handicap;
  double flick_strength = 1;
  RecentShots recent;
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
  /// Empty until they have one.
  [[nodiscard]] std::string own_name() const { return is_named() ? std::string(name) : ""; }
  bool operator==(const Profile&) const = default;
};

}  // namespace crokinole
