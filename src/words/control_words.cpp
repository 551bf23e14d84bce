#include "src/words/control_words.hpp"

#include <fmt/format.h>

#include <utility>

namespace crokinole {

std::string control_name(Action action, Device device, const Settings& settings) {
  if (device == Device::gamepad) return action == Action::shoot ? "A" : "B";
  const KeyName& key = settings.keys[index_of(action)];
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kShown{
      {{"Left", "←"},
       {"Right", "→"},
       {"Up", "↑"},
       {"Down", "↓"},
       {"Return", "Enter"},
       {",", "Comma"},
       {".", "Full stop"}}};
  for (const auto& [name, shown] : kShown) {
    if (key == name) return std::string(shown);
  }
  return key;
}

std::string aiming_hints(Device device, const Settings& settings, const PointerAiming& pointer) {
  const auto key = [&](Action action) { return control_name(action, Device::keyboard, settings); };
  if (device == Device::gamepad)
    return "Bumpers place  ·  Stick aims  ·  Triggers set power  ·  A shoots  ·  X hint";
  if (device == Device::keyboard) {
    return fmt::format("{} {} place  ·  {} {} aim  ·  {} {} power  ·  {} target  ·  {} shoots",
                       key(Action::move_left), key(Action::move_right), key(Action::aim_left),
                       key(Action::aim_right), key(Action::more_power), key(Action::less_power),
                       key(Action::next_target), key(Action::shoot));
  }
  if (pointer.gesture() == PointerAiming::Gesture::pulling) {
    if (pointer.power() <= 0) return "Pull back for power, or let go to aim again";
    return device == Device::touch ? "Lift to shoot  ·  Ease back to cancel"
                                   : "Release to shoot  ·  Right-click to cancel";
  }
  if (settings.flick)
    return "Drag the disc to place it  ·  Press behind it and stroke through to shoot";
  if (device == Device::touch)
    return "Drag the disc to place it  ·  Pull back from anywhere and lift to shoot";
  if (pointer.held())
    return fmt::format("Aim is held  ·  {} shoots as set  ·  Right-click frees it",
                       key(Action::shoot));
  return "Drag the disc  ·  Point to aim, Shift for fine  ·  Press, pull back, release";
}

std::string skipping_hint(Device device, const Settings& settings) {
  if (device == Device::mouse) return "Click to skip ahead";
  return device == Device::touch ? "Tap to skip ahead"
                                 : control_name(Action::skip, device, settings) + " skips ahead";
}

Instructions instructions_for(Device device, const Settings& settings) {
  const auto key = [&](Action action) { return control_name(action, Device::keyboard, settings); };
  if (device == Device::gamepad) {
    return {"The bumpers move your disc along the line.",
            "The stick aims, the d-pad trims, and Y picks a target.",
            "The right trigger adds power and the left takes it off. A shoots."};
  }
  if (device == Device::keyboard) {
    return {fmt::format("{} and {} move your disc along the line.", key(Action::move_left),
                        key(Action::move_right)),
            fmt::format("{} and {} aim, and {} picks a target.", key(Action::aim_left),
                        key(Action::aim_right), key(Action::next_target)),
            fmt::format("{} and {} set the power. {} shoots.", key(Action::more_power),
                        key(Action::less_power), key(Action::shoot))};
  }
  const std::string place = "Drag your disc along the line.";
  if (settings.flick)
    return {place, "Press behind the disc and stroke through it.",
            "The faster the stroke, the harder the shot."};
  if (device == Device::touch)
    return {place, "Touch anywhere and pull away from your target.",
            "Pull farther for more power, and lift to shoot."};
  return {place, "Point at your target.",
          "Press, pull back towards yourself for power, and release."};
}

std::string paused_hint(Device device, const Settings& settings) {
  const std::string paused = "Paused at an earlier shot";
  if (device == Device::touch) return paused;
  return fmt::format("{}  ·  {} plays on from here", paused,
                     control_name(Action::shoot, device, settings));
}

}  // namespace crokinole
