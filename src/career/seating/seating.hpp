#pragma once

#include "src/store/roster.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

// People at a table, and their profiles.

inline Release release_of(const Profile& profile, const Settings& settings) {
  return profile.release.value_or(settings.release);
}

/// What a profile's steadiness comes to.
Handicap handicap_of(const Profile& profile, const Settings& settings);

/// A profile as it sits down: with its way to shoot, and its hand as measured or as set for dice.
Controller controller_of(const Profile& profile, const Settings& settings);

/// The one whose sway or dice a seat has, or else the usual. `accuracy` is the hand in the settings
/// that its dice were made from.
Steadiness steadiness_of(const Controller& who, const Hand& accuracy);

/// If one remembered person plays in this game, the menus become theirs.
void hand_over_to_its_person(const GameSetup& setup, Roster& roster);

/// From the player's profile, or for a guest from the game.
RecentShots recent_shots_of(const Roster& roster, const Game& game, Player player);

/// What New game offers: the last table; or else singles, against the novice for a newcomer.
GameSetup offered_setup(const Roster& roster, const Settings& settings, bool newcomer);

/// Whether what was typed names someone: it is neither blank nor one of the game's defaults.
bool is_own_name(const std::string& typed);

/// Why a player cannot be called this, as a sentence, or nothing if they can.
std::optional<std::string> name_fault(const std::string& name, ProfileId own_id,
                                      const Roster& roster);

/// The profile that a typed name stands for, which is made if need be; kGuest if there is no room.
/// Only a profile that nobody has used takes a new name, and not if it is among those `seated`.
ProfileId enrol(const std::string& name, Roster& roster, std::span<const Controller> seated = {});

/// The person of that name, for a room. With no name it is `at_hand`, who may be kGuest.
Controller person_named(const std::string& name, ProfileId at_hand, Roster& roster,
                        const Settings& settings);

/// The same people for another game, each shooting as their profile and the settings now say,
/// unless they were tuned. A guest keeps their steadiness.
GameSetup seated_afresh(const GameSetup& setup, const Roster& roster, const Settings& settings);

}  // namespace crokinole
