#pragma once

#include "src/coach/help_pages.hpp"
#include "src/play/aiming/pointer_aiming.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

// Hints that follow the device in use and the keys as they are bound.

/// How a player shoots, and with what.
struct ShootingMethod {
  Device device = Device::mouse;
  /// The pointer strokes through the disc, and does not pull.
  bool strokes = false;
  /// The moment of letting go counts.
  bool timed = false;
};

/// The key or button for an action, as the player would name it.
std::string control_name(Action action, Device device, const Settings& settings);

std::string placing_hint(Device device, const Settings& settings);
std::string aiming_hints(const ShootingMethod& method, const Settings& settings,
                         const PointerAiming& pointer, bool holding);
std::string replay_hint(Device device);
std::string skipping_hint(Device device, const Settings& settings);
std::string paused_hint(Device device, const Settings& settings);

Instructions instructions_for(const ShootingMethod& method, const Settings& settings);

}  // namespace crokinole
