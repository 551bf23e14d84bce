#pragma once

#include "src/screens/navigator.hpp"

namespace crokinole {

// What a player can change about how they shoot, from a table.

/// Takes this much more off every timing on this device, and off those that it has kept.
void correct_lag(const Services& services, Seconds lag);
/// A button that corrects the steady lag in a player's last shots. Nothing if they show none.
std::optional<Control> lag_button(const Services& services, ProfileId id);

}  // namespace crokinole
