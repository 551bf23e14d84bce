#pragma once

#include "src/store/profiles_file.hpp"

namespace crokinole {

/// Gives `own` the ids of another profile of the same person, and each choice that it has not made.
void take_in(Profile& own, const Profile& other);

/// Makes two stored players one, with the results of both, and the name and choices of `kept`. A
/// spare copy is made of each file that changes. Throws InputError, and the two are then still
/// apart.
void join_players(Storage& storage, ProfileId kept, ProfileId other);

}  // namespace crokinole
