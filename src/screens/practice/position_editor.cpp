#include "src/screens/practice/position_editor.hpp"

#include <utility>

#include "rules/zones.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

void PositionEditor::handle(const PointerEvent& event, const Camera& camera, Side side) {
  using Kind = PointerEvent::Kind;
  const Vec2 at = camera.unproject(event.at);
  if (carried_) {
    carried_->at = at + grip_;
    // A finger strays further than a mouse, which may be placing a disc to the millimetre.
    if (origin_ &&
        glm::distance(carried_->at, *origin_) > camera.length_of(event.touch ? 6 : 0.5, at))
      dragged_ = true;
    if (event.kind == Kind::release && origin_ && !dragged_ && !cursor_)
      carried_ = Disc{*origin_, (carried_->side + 1) % position_.lineup().sides};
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
  dragged_ = false;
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

void PositionEditor::show_cursor(bool shown) {
  if (carried_) put_down();
  cursor_ = shown ? std::optional(seat_direction(position_.seat()) * 150.0) : std::nullopt;
}

void PositionEditor::move_cursor(Vec2 to) {
  cursor_ = to * (kOuterLine / std::max(kOuterLine, glm::length(to)));
  if (carried_) carried_->at = *cursor_ + grip_;
}

void PositionEditor::handle(const Input& input, const Camera& camera, Side side, Seconds elapsed) {
  using Kind = PointerEvent::Kind;
  constexpr MmPerSecond kStickSpeed = 260;
  if (!cursor_) return;
  const Vec2 away = camera.far_side(1);
  const auto as_pointer = [&](Kind kind) {
    handle({kind, camera.project(*cursor_)}, camera, side);
  };
  if (input.pressed(Action::next_target)) {
    const Discs& discs = position_.discs;
    const Disc* under = std::ranges::find_if(
        discs, [&](const Disc& disc) { return glm::distance(disc.at, *cursor_) < 1; });
    if (!carried_ && !discs.empty())
      move_cursor((discs.end() - under > 1 ? under + 1 : discs.begin())->at);
  } else if (input.pressed(Action::hint) || input.key == "Delete" || input.key == "Backspace") {
    if (!std::exchange(carried_, std::nullopt)) as_pointer(Kind::cancel);
  } else if (input.menu_key == MenuKey::accept) {
    const bool lifting = !carried_;
    as_pointer(lifting ? Kind::press : Kind::release);
    // On the bare board, one press puts down a new disc.
    if (lifting && carried_ && !origin_) put_down();
  } else if (input.menu_key && *input.menu_key <= MenuKey::right) {
    const Vec2 way =
        std::array{away, -away, left_of(away), -left_of(away)}[index_of(*input.menu_key)];
    move_cursor(*cursor_ +
                way * (input.device == Device::gamepad ? 3.0 : (input.shift ? 1.0 : 10.0)));
  }
  for (const PadAxes& pad : input.pads)
    move_cursor(*cursor_ +
                (away * pad.forward - left_of(away) * pad.aim) * (kStickSpeed * elapsed));
}

/// Dropped past the outer line it is removed, and dropped on something it goes back.
void PositionEditor::put_down() {
  Disc disc = std::exchange(carried_, std::nullopt).value_or(Disc{});
  if (zone_points(disc.at) == 0) return;
  if (resting_fault(disc.at, position_.discs) && origin_) disc.at = *origin_;
  if (!resting_fault(disc.at, position_.discs) && position_.discs.size() < kMaxDiscs &&
      disc.side < position_.lineup().sides)
    position_.discs.push_back(disc);
}

void PositionEditor::set_mode(Mode mode) {
  const Discs discs = position_.discs;
  position_ = opening_position(mode);
  for (const Disc& disc : discs)
    position_.discs.push_back({disc.at, disc.side % position_.lineup().sides});
}

void PositionEditor::set_shots_left(std::size_t shots) {
  const Lineup& lineup = position_.lineup();
  position_.left = {};
  for (std::size_t shot = 0; shot < shots; ++shot)
    ++position_.left[lineup.order[(position_.turn + shot) % lineup.turns]];
}

BoardScene PositionEditor::scene() const {
  BoardScene scene{.discs = sprites_of(position_.discs)};
  mark_arc(scene.under_discs, position_);
  if (carried_)
    scene.discs.push_back({.at = carried_->at,
                           .side = carried_->side,
                           .height = kCarriedHeight,
                           .marked = resting_fault(carried_->at, position_.discs) ? 1.0 : 0.0});
  if (cursor_) {
    scene.over_discs.emplace_back(mark::Ring{*cursor_, kDiscRadius + 4, kInk, 4.5});
    scene.over_discs.emplace_back(mark::Ring{*cursor_, kDiscRadius + 4, glowing(kWhite), 2});
  }
  return scene;
}

}  // namespace crokinole
