#pragma once

#include "src/settings/settings.hpp"
#include "src/store/roster.hpp"

namespace crokinole {

// People at a table, and their profiles.

/// A profile as it sits down: with its way to shoot, and its hand as measured or as set for dice.
Controller controller_of(const Profile& profile, const Settings& settings);

/// The one whose sway a seat has, or else the usual.
Steadiness steadiness_of(const Controller& who);

/// A player's recent misses with one kind of release.
Misses misses_of(const Roster& roster, const Game& game, Player player, Release release);

/// Notes the turn at a game's cursor in its player's profile, and returns their hand as it now
/// measures. A guest's is measured from this game alone.
Hand measure_last_turn(Roster& roster, const Game& game);

/// What New game offers: the last table; or else singles, against the novice for a newcomer.
GameSetup offered_setup(const Roster& roster, const Settings& settings, bool newcomer);

/// Seats this many people, from the roster while it has any more, and bots in the other seats. The
/// mode changes if it has too few.
void seat_people(GameSetup& setup, std::size_t people, const Roster& roster,
                 const Settings& settings);

/// Gives each person who has typed a name the profile of that name, which is made if need be, and
/// stores the steadiness chosen for each. The table is remembered, and someone who plays alone
/// becomes the current profile.
void enrol(GameSetup& setup, const PerPlayer<std::optional<Steadiness>>& chosen, Roster& roster,
           const Settings& settings);

/// The person of that name, for a room. Their profile is made if need be; `at_hand` is the one that
/// may take the name, if it has none yet.
Controller person_named(const std::string& name, ProfileId at_hand, Roster& roster,
                        const Settings& settings);

/// The same people for another game, each shooting as their profile and the settings now say,
/// unless they were tuned. A guest keeps their steadiness.
GameSetup seated_afresh(const GameSetup& setup, const Roster& roster, const Settings& settings);

}  // namespace crokinole
