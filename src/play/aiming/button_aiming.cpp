#include "src/play/aiming/button_aiming.hpp"

namespace crokinole {

namespace {

bool apply_press(const Press& press, double rightwards, Aim& aim) {
  const double size = press.fine ? 0.1 : 1;
  switch (press.action) {
    case Action::move_left: aim.step(-rightwards * size * to_radians(2)); break;
    case Action::move_right: aim.step(rightwards * size * to_radians(2)); break;
    case Action::move_forward: aim.set_forward(aim.forward() + size * kLineReach / 2); break;
    case Action::move_back: aim.set_forward(aim.forward() - size * kLineReach / 2); break;
    case Action::aim_left: aim.turn(rightwards * size * to_radians(0.5)); break;
    case Action::aim_right: aim.turn(-rightwards * size * to_radians(0.5)); break;
    case Action::more_power: aim.add_power(press.fine ? 0.004 : 0.02); break;
    case Action::less_power: aim.add_power(press.fine ? -0.004 : -0.02); break;
    case Action::next_target: aim.next_target(); break;
    default: break;
  }
  return press.action == Action::shoot;
}

}  // namespace

bool aim_with_buttons(const Input& input, std::optional<std::size_t> own_pad, const Camera& camera,
                      Seconds elapsed, Aim& aim) {
  // A seat at the top of the screen faces the player, so its right is the player's left.
  const double rightwards = camera.faced(seat_direction(aim.position().seat())).y < -0.7 ? -1 : 1;
  for (std::size_t pad = 0; pad < input.pads.size(); ++pad) {
    if (own_pad && pad != *own_pad) continue;
    // The triggers raise and lower the power, which then stays, so no shot depends on timing.
    const PadAxes& axes = input.pads[pad];
    if (axes.move != 0) aim.step(rightwards * axes.move * to_radians(36) * elapsed);
    if (axes.forward != 0) aim.set_forward(aim.forward() + axes.forward * 3 * kLineReach * elapsed);
    if (axes.aim != 0) aim.turn(-rightwards * axes.aim * to_radians(32) * elapsed);
    if (axes.power != 0) aim.add_power(0.45 * axes.power * elapsed);
  }
  if (!input.press || (own_pad && input.press->pad && input.press->pad != own_pad)) return false;
  return apply_press(*input.press, rightwards, aim);
}

}  // namespace crokinole
