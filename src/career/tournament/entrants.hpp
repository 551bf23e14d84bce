#pragma once

#include "ai/bot.hpp"
#include "src/career/tournament/tournament.hpp"
#include "src/store/roster.hpp"
#include "src/store/tour_record.hpp"

namespace crokinole {

/// A bot's name says its style: "Club peeler".
Entrant entrant_of(const Bot& bot);
/// For one who is not a person.
Bot bot_in(const Entrant& entrant);
/// A person and the five rivals round the one that they are to play next.
std::vector<Entrant> field_for(const Profile& person, const TourRecord& tour);
/// A venue's cup, between a person and its rivals.
Tournament cup_at(Venue venue, const Profile& person, Seed seed);
/// Whether it is a cup, and not this person's.
bool is_anothers_cup(const Tournament& tournament, const Profile& person);
/// A warning to this person that a new tournament would end this one.
std::string replacing_words(const Tournament& tournament, const Profile& person);

/// What an entrant is called in their games, and on a screen.
PlayerName seated_name(const Entrant& entrant);
inline Message name_of(const Entrant& entrant, std::size_t most = 200) {
  return seated_name(entrant).shown(most);
}

/// Gives a number to each that has the name of another: of a person, or else of an earlier one.
void tell_apart(std::vector<Entrant>& entrants);
/// The same, once each person in the roster has the name that they have there.
void name_entrants(const Roster& roster, std::vector<Entrant>& entrants);

}  // namespace crokinole
