#pragma once

#include "src/controls/pointer_aiming.hpp"
#include "src/settings/settings.hpp"

namespace crokinole {

// Hints that follow the device in use and the keys as they are bound.

/// The key or button for an action, as the player would name it.
std::string control_name(Action action, Device device, const Settings& settings);

std::string aiming_hints(Device device, const Settings& settings, const PointerAiming& pointer);
std::string skipping_hint(Device device, const Settings& settings);

std::string paused_hint(Device device, const Settings& settings);

/// A sentence on how to do each part of a shot.
struct Instructions {
  std::string place;
  std::string aim;
  std::string shoot;
};
Instructions instructions_for(Device device, const Settings& settings);

}  // namespace crokinole
