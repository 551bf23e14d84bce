#include "src/play/aiming/place_gesture.hpp"

namespace crokinole {

PointerGesture::Step PlaceGesture::move(const PointerEvent& event, const PointerView& view,
                                        Aim& aim) {
  // The middle catches a disc that is brought this near.
  constexpr Millimetres kCatch = 3;
  const Vec2 at = view.camera.unproject(event.at);
  // No hand follows the line exactly, so a drag must stray this far to leave it.
  const Millimetres slack = std::max(kDiscRadius / 2, view.camera.length_of(12, at));
  const Millimetres strayed = forward_of(at) - forward_of(pressed_at_);
  const Millimetres forward = forward_of(start_) + strayed - std::clamp(strayed, -slack, slack);
  aim.set_forward(std::abs(forward) < kCatch ? 0 : forward);
  aim.move_to(place_of(aim.position().seat(), at));
  return Step::goes_on;
}

}  // namespace crokinole
