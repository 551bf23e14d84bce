#include "src/play/aiming/control_words.hpp"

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

std::string aiming_hints(const ShootingMethod& method, const Settings& settings,
                         const PointerAiming& pointer, bool holding) {
  const auto key = [&](Action action) { return control_name(action, Device::keyboard, settings); };
  const auto shoots = [&](const std::string& name) {
    return method.timed ? "Hold " + name + ", and let go in the green" : name + " shoots";
  };
  const Device device = method.device;
  const bool pulling = pointer.gesture() == PointerAiming::Gesture::pulling;
  if (pulling && pointer.power() <= 0) return "Pull back for power, or let go to aim again";
  if (pulling || holding) {
    constexpr std::array<std::string_view, 4> kCancels{"Right-click cancels", "Esc cancels",
                                                       "B cancels", "Back to the ring cancels"};
    return fmt::format("{}  ·  Let go {}", kCancels[index_of(device)],
                       holding ? "in the green" : "to shoot");
  }
  if (device == Device::gamepad)
    return "Bumpers place  ·  Stick aims  ·  Triggers set power  ·  X hint  ·  " + shoots("A");
  if (device == Device::keyboard) {
    return fmt::format("{} {} {} {} place  ·  {} {} aim  ·  {} {} power  ·  {} target  ·  {}",
                       key(Action::move_forward), key(Action::move_left), key(Action::move_back),
                       key(Action::move_right), key(Action::aim_left), key(Action::aim_right),
                       key(Action::more_power), key(Action::less_power), key(Action::next_target),
                       shoots(key(Action::shoot)));
  }
  if (method.strokes) return "Drag the disc to place it  ·  Press behind it and stroke through";
  const std::string pull =
      method.timed ? "Pull back, and let go in the green" : "Pull back, and let go";
  if (device == Device::touch) return "Drag the disc along the line  ·  " + pull;
  if (pointer.held())
    return "Aim is held  ·  Right-click frees it  ·  " + shoots(key(Action::shoot));
  return "Drag the disc along the line  ·  Point to aim, Shift for fine  ·  " + pull;
}

std::string replay_hint(Device device) {
  constexpr std::array<std::string_view, 4> kSkips{"A click or any key", "Any key", "Any button",
                                                   "A tap"};
  return fmt::format("{} skips the replay", kSkips[index_of(device)]);
}

std::string skipping_hint(Device device, const Settings& settings) {
  if (device == Device::mouse) return "Click to skip ahead";
  return device == Device::touch ? "Tap to skip ahead"
                                 : control_name(Action::skip, device, settings) + " skips ahead";
}

Instructions instructions_for(const ShootingMethod& method, const Settings& settings) {
  const auto key = [&](Action action) { return control_name(action, Device::keyboard, settings); };
  const std::string timing = "let go as the dot crosses the green.";
  const auto by = [&](const std::string& name) {
    return method.timed ? "Hold " + name + ", and " + timing : name + " shoots.";
  };
  if (method.device == Device::gamepad) {
    return {
        "The bumpers move your disc along the line, and a firm push of the stick forward or back.",
        "The stick aims, the d-pad trims, and Y picks a target.",
        "The right trigger adds power and the left takes it off.", by("A")};
  }
  if (method.device == Device::keyboard) {
    return {
        fmt::format("{} and {} move your disc along the line, and {} and {} forward and back.",
                    key(Action::move_left), key(Action::move_right), key(Action::move_forward),
                    key(Action::move_back)),
        fmt::format("{} and {} aim, and {} picks a target.", key(Action::aim_left),
                    key(Action::aim_right), key(Action::next_target)),
        fmt::format("{} and {} set the power.", key(Action::more_power), key(Action::less_power)),
        by(key(Action::shoot))};
  }
  const std::string place =
      "Drag your disc along the line, and a little forward or back if you like.";
  if (method.strokes)
    return {place, "Press behind the disc and stroke through it.",
            "The faster the stroke, the harder the shot.", "Nothing is added to it."};
  const std::string release = method.timed ? "Hold the pull, and " + timing : "Let go to shoot.";
  if (method.device == Device::touch)
    return {place,
            "Touch anywhere and pull away from your target. Rest, then slide, to aim finely.",
            "Pull back farther for more power.", release};
  return {place, "Point at your target, or pull your disc away from it.",
          "Press, and pull back farther for more power.", release};
}

std::string paused_hint(Device device, const Settings& settings) {
  const std::string paused = "Paused at an earlier shot";
  if (device == Device::touch) return paused;
  return fmt::format("{}  ·  {} plays on from here", paused,
                     control_name(Action::shoot, device, settings));
}

}  // namespace crokinole
