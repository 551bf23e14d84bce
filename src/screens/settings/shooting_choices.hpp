#pragma once

#include "src/screens/navigator.hpp"

namespace crokinole {

// What a player can change about how they shoot, from a table.

/// Takes this much more off every timing on this device, and off those that it has kept.
void correct_lag(const Services& services, Seconds lag);
/// A button that corrects the steady lag in these people's last shots. Nothing unless all who have
/// shot enough show it, as one person's habit must not move another's beat.
std::optional<Control> lag_button(const Services& services, const std::vector<ProfileId>& people);

/// Of the beat and the flick.
Release other_way(Release now);
/// For a button that changes to it.
Message other_way_label(Release now);
/// Makes that change. It is the player's own choice where they have one or `among_others`, and else
/// the device's. Someone who has never flicked first finds their strength.
/// `untried` is for the trial flicks, which a first flick opens.
void take_other_way(const Services& services, ProfileId id, Release now, bool among_others,
                    const Callback& untried);

}  // namespace crokinole
