#pragma once

#include "src/screens/screens.hpp"

namespace crokinole {

// The controls that set up a game, here or in a room.

void choose_mode(Context& context, Flow& flow, GameSetup& setup);
/// It may open a dialog, which `setup` must outlive.
void choose_board(Context& context, Flow& flow, GameSetup& setup);
void choose_format(Context& context, Flow& flow, GameSetup& setup);
/// Gives the usual length in place of one that `choose_format` does not list.
void offer_a_listed_length(Format& format);

}  // namespace crokinole
