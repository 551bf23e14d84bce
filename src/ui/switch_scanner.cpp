#include "src/ui/switch_scanner.hpp"

#include <algorithm>
#include <utility>

namespace crokinole {

void SwitchScanner::scan(Input& input, Seconds elapsed, Seconds dwell, bool held,
                         std::optional<std::string> typed) {
  constexpr Seconds kTypingPause = 8;
  // The keys that move the focus and use it do nothing at the board.
  if (input.menu_key && input.menu_key != MenuKey::back) input.press.reset();
  // After a press there is longer, to see what it did and to press again.
  if (input.menu_key || held || !input.pointer_events.empty()) rested_ = std::min(rested_, -dwell);
  // The switch itself may be Space.
  if (typed) std::erase(*typed, ' ');
  if (std::exchange(typed_, typed) != typed)
    rested_ = typed ? -kTypingPause : std::max(rested_, -dwell);
  // So that the focus shows.
  if (input.pointer_events.empty() && input.device != Device::gamepad)
    input.device = Device::keyboard;
  if ((rested_ += elapsed) < dwell) return;
  rested_ = 0;
  input.menu_key = MenuKey::down;
}

}  // namespace crokinole
