#pragma once

#include "src/career/tournament/tournament.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

// What a tournament's screen says of it.

std::string heat_name(const Fixture& fixture);
void add_champion(Form& form, const Tournament& tournament);
/// What is worth saying before the games of this fixture's round.
void add_news(Form& form, const Tournament& tournament, const Fixture& due);
void add_standings(Form& form, const Tournament& tournament);
/// The latest first.
void draw_results(const Canvas& canvas, Flow& flow, const Tournament& tournament);

}  // namespace crokinole
