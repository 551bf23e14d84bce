#pragma once

#include "src/career/seating/new_game_plan.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

// The controls that seat people at a new game. `plan` must outlive them.

/// A button for each number of people, from `fewest`.
void choose_people(Form& form, NewGamePlan& plan, std::size_t fewest,
                   const Setter<std::size_t>& seat);
void type_name(Form& form, NewGamePlan& plan, Player player);
/// Why the game cannot start, or else what the names will mean.
void add_seating_notes(Form& form, const NewGamePlan& plan);
Control start_button(NewGamePlan& plan, Navigator& go);

}  // namespace crokinole
