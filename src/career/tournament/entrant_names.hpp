#pragma once

#include "src/career/tournament/tournament.hpp"
#include "src/store/roster.hpp"

namespace crokinole {

/// Gives a number to each that has the name of another: of a person, or else of an earlier one.
void tell_apart(std::vector<Entrant>& entrants);
/// The same, once each person in the roster has the name that they have there.
void name_entrants(const Roster& roster, std::vector<Entrant>& entrants);

}  // namespace crokinole
