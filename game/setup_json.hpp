#pragma once

#include "game/game.hpp"
#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"

namespace crokinole {

// The parts of a game's set-up, as saved games, profiles, tournaments, links and rooms all hold
// them.

inline constexpr int kMostRounds = 1'000'000'000;

Json json_of(const Format& format);
Format read_rules(const Field& field);
/// The same, but whatever is left out is as usual.
Format read_partial_rules(const Field& field, Mode usual_mode);

Json json_of(const Terms& terms);
Terms read_terms(const Field& field);

Json json_of(const Controller& who);
Controller read_controller(const Field& field);

Json json_of(const Ghost& ghost);
Ghost read_ghost(const Field& field);

Json json_of(const Sway& sway);
/// The members `release`, `sway` and `flick` of a player or a turn. Dice are left out, and are what
/// a reader takes where no release is named.
void add_technique(const Technique& technique, Json& json);
Technique read_technique(const Field& parent);
/// The member `samples` of either, or 0.
int read_samples(const Field& parent);

}  // namespace crokinole
