#include "src/table/layout_editor.hpp"

#include <utility>

#include "rules/zones.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

void LayoutEditor::handle(const PointerEvent& event, const Camera& camera, Side side) {
  using Kind = PointerEvent::Kind;
  const Vec2 at = camera.unproject(event.at);
  if (carried_) {
    carried_->at = at + grip_;
    if (event.kind != Kind::move) put_down();
    return;
  }
  if (event.on_control || (event.kind != Kind::press && event.kind != Kind::cancel)) return;
  Discs& discs = position_.discs;
  const Millimetres reach =
      std::max(kDiscRadius, event.touch ? camera.length_of(kLeastTarget / 2, at) : 0);
  const auto distance = [&](const Disc& disc) {
    return camera.distance_to_disc(event.at, disc.at);
  };
  const Disc* nearest = std::ranges::min_element(discs, {}, distance);
  origin_.reset();
  grip_ = {0, 0};
  if (nearest != discs.end() && distance(*nearest) < reach) {
    if (event.kind == Kind::press) carried_ = *nearest;
    origin_ = nearest->at;
    grip_ = nearest->at - at;
    discs.erase(static_cast<std::size_t>(nearest - discs.begin()));
  } else if (event.kind == Kind::press && glm::length(at) < kOuterLine &&
             discs.size() + 1 < kMaxDiscs) {
    carried_ = Disc{at, side};
  }
}

/// Dropped past the outer line it is removed, and dropped on something it goes back.
void LayoutEditor::put_down() {
  Disc disc = std::exchange(carried_, std::nullopt).value_or(Disc{});
  if (zone_points(disc.at) == 0) return;
  if (resting_fault(disc.at, position_.discs) && origin_) disc.at = *origin_;
  if (!resting_fault(disc.at, position_.discs) && position_.discs.size() < kMaxDiscs &&
      disc.side < position_.lineup().sides)
    position_.discs.push_back(disc);
}

void LayoutEditor::set_mode(Mode mode) {
  const Discs discs = position_.discs;
  position_ = opening_position(mode);
  for (const Disc& disc : discs)
    position_.discs.push_back({disc.at, disc.side % position_.lineup().sides});
}

BoardScene LayoutEditor::scene() const {
  BoardScene scene{.discs = sprites_of(position_.discs)};
  mark_arc(scene.under_discs, position_);
  if (carried_)
    scene.discs.push_back({.at = carried_->at,
                           .side = carried_->side,
                           .height = kCarriedHeight,
                           .marked = resting_fault(carried_->at, position_.discs) ? 1.0 : 0.0});
  return scene;
}

}  // namespace crokinole
