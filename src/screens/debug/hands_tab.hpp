#pragma once

#include "src/screens/debug/tuner.hpp"

namespace crokinole {

/// Each player's error: the hand that dice are rolled with, or a person's sway or flick.
/// `hand_name` is what has been typed as the name of a saved hand.
void fill_hands_tab(Form& form, Tuner& tuner, std::string& hand_name);

}  // namespace crokinole
