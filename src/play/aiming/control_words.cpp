#include "src/play/aiming/control_words.hpp"

#include <fmt/ranges.h>
#include <utility>

#include "src/platform/language.hpp"

namespace crokinole {

namespace {

std::string hints(std::initializer_list<std::string> each) {
  return fmt::format("{}", fmt::join(each, "  ·  "));
}

std::string shooting_hint(const ShootingMethod& method, const std::string& key) {
  return method.timed ? tr("Hold {key}, and let go on the beat", key) : tr("{key} shoots", key);
}

std::string shooting_instruction(const ShootingMethod& method, const std::string& key) {
  return method.timed ? tr("Hold {key}, and let go as the ring closes.", key)
                      : tr("{key} shoots.", key);
}

}  // namespace

std::string control_name(Action action, Device device, const Settings& settings) {
  if (device == Device::gamepad) return action == Action::shoot ? "A" : "B";
  const KeyName& key = settings.keys[index_of(action)];
  // UNTRANSLATED: SDL's names.
  constexpr auto kShown = std::to_array<std::pair<std::string_view, MessageId>>(
      {{"Left", {"←"}},
       {"Right", {"→"}},
       {"Up", {"↑"}},
       {"Down", {"↓"}},
       // TRANSLATORS: The name of a key, as are the next four.
       {"Return", msgid("Enter")},
       {"Space", msgid("Space")},
       {"Tab", msgid("Tab")},
       {",", msgid("Comma")},
       {".", msgid("Full stop")}});
  for (const auto& [name, shown] : kShown) {
    if (key == name) return tr(shown);
  }
  return key;
}

std::string placing_hint(Device device, const Settings& settings) {
  const auto key = [&](Action action) { return control_name(action, device, settings); };
  if (device == Device::gamepad) return tr("Bumpers place");
  if (device != Device::keyboard) return tr("Drag the disc along the line");
  // TRANSLATORS: The fields are keys, and the word is what they do.
  return tr("{forward} {left} {back} {right} place", key(Action::move_forward),
            key(Action::move_left), key(Action::move_back), key(Action::move_right));
}

std::string aiming_hints(const ShootingMethod& method, const Settings& settings,
                         const PointerAiming& pointer, bool holding) {
  const auto key = [&](Action action) { return control_name(action, Device::keyboard, settings); };
  const Device device = method.device;
  const std::optional<double> power = pointer.power();
  if (power && *power <= 0) return tr("Pull back for power, or let go to aim again");
  if (power || holding) {
    constexpr std::array kCancels{msgid("Right-click cancels"), msgid("Esc cancels"),
                                  msgid("B cancels"), msgid("Back to the start cancels")};
    return hints({tr(kCancels[index_of(device)]),
                  holding ? tr("Let go as the ring closes") : tr("Let go to shoot")});
  }
  const std::string place = placing_hint(device, settings);
  if (device == Device::gamepad)
    return hints({place, tr("Stick aims"), tr("Triggers set power"), tr("X hint"),
                  shooting_hint(method, control_name(Action::shoot, device, settings))});
  if (device == Device::keyboard) {
    return hints({place,
                  // TRANSLATORS: In this and the next two, the fields are keys, and the word is
                  // what they do.
                  tr("{left} {right} aim", key(Action::aim_left), key(Action::aim_right)),
                  tr("{more} {less} power", key(Action::more_power), key(Action::less_power)),
                  tr("{key} target", key(Action::next_target)),
                  shooting_hint(method, key(Action::shoot))});
  }
  if (method.strokes) return hints({place, tr("Flick it from behind")});

  const std::string pull =
      method.timed ? tr("Pull back, hold, and let go on the beat") : tr("Pull back, and let go");
  if (device == Device::touch) return hints({place, pull});
  if (pointer.aim_locked())
    return hints(
        {tr("Aim is held"), tr("Right-click frees it"), shooting_hint(method, key(Action::shoot))});
  return hints({place, tr("Point to aim, Shift for fine"), pull});
}

std::string replay_hint(Device device) {
  constexpr std::array kSkips{
      msgid("A click or any key skips the replay"), msgid("Any key skips the replay"),
      msgid("Any button skips the replay"), msgid("A tap skips the replay")};
  return tr(kSkips[index_of(device)]);
}

std::string skipping_hint(Device device, const Settings& settings) {
  if (device == Device::mouse) return tr("Click to skip ahead");
  if (device == Device::touch) return tr("Tap to skip ahead");
  return tr("{key} skips ahead", control_name(Action::skip, device, settings));
}

std::string paused_hint(Device device, const Settings& settings) {
  std::string paused = tr("Paused at an earlier shot");
  if (device == Device::touch) return paused;
  return hints(
      {paused, tr("{key} plays on from here", control_name(Action::shoot, device, settings))});
}

Instructions instructions_for(const ShootingMethod& method, const Settings& settings) {
  const auto key = [&](Action action) { return control_name(action, method.device, settings); };
  if (method.device == Device::gamepad) {
    return {tr("The bumpers move your disc along the line, and a firm push of the stick forward or "
               "back."),
            tr("The stick aims, the d-pad trims, and Y picks a target."),
            tr("The right trigger adds power and the left takes it off."),
            shooting_instruction(method, key(Action::shoot))};
  }
  if (method.device == Device::keyboard) {
    return {
        tr("{left} and {right} move your disc along the line, and {forward} and {back} forward and "
           "back.",
           key(Action::move_left), key(Action::move_right), key(Action::move_forward),
           key(Action::move_back)),
        tr("{left} and {right} aim, and {key} picks a target.", key(Action::aim_left),
           key(Action::aim_right), key(Action::next_target)),
        tr("{more} and {less} set the power.", key(Action::more_power), key(Action::less_power)),
        shooting_instruction(method, key(Action::shoot))};
  }
  const std::string place =
      tr("Drag your disc along the line, and a little forward or back if you like.");
  if (method.strokes)
    return {place, tr("If you like, tap your target first, to be told how near you came."),
            tr("The faster the stroke, the harder the shot."),
            tr("Press behind the disc, or on its back, and stroke through it.")};
  const std::string release = method.timed
                                  ? tr("Hold the pull still, and let go as the ring closes.")
                                  : tr("Let go to shoot.");
  if (method.device == Device::touch)
    return {place,
            tr("Touch anywhere and pull away from your target. Rest, then slide, to aim finely."),
            tr("Pull back farther for more power."), release};
  return {place, tr("Point at your target, or pull your disc away from it."),
          tr("Press, and pull back farther for more power."), release};
}

}  // namespace crokinole
