#pragma once

#include "src/screens/screen.hpp"

namespace crokinole {

// The controls that set up a game, here or in a room. `setup` must outlive them.

void choose_mode(Form& form, GameSetup& setup);
/// It may open a dialog, which `material` must also outlive.
void choose_board(Form& form, Material& material, const Settings& settings, Navigator& go);
void choose_format(Form& form, Format& format);

/// Gives the usual length in place of one that `choose_format` does not list.
void offer_a_listed_length(Format& format);

}  // namespace crokinole
