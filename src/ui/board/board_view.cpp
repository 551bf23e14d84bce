#include "src/ui/board/board_view.hpp"

namespace crokinole {

namespace {

void add_key(const Press& press, Steering& steering) {
  constexpr Radians kOrbitStep = to_radians(7.5);
  constexpr double kZoomStep = 0.18;
  const Vec2 step = press.fine ? Vec2(0, kOrbitStep) : Vec2(-kOrbitStep, 0);
  switch (press.action) {
    case Action::orbit_left: steering.orbit -= step; break;
    case Action::orbit_right: steering.orbit += step; break;
    // A gamepad has one button for it, and the other stick's press comes back.
    case Action::zoom_in: steering.zoom += press.pad ? 2 * kZoomStep : kZoomStep; break;
    case Action::zoom_out: steering.zoom -= kZoomStep; break;
    default: return;
  }
  steering.stepped = true;
}

}  // namespace

bool BoardView::update(const Input& input, Settings& settings, View view, const CameraWish& wish,
                       Seconds elapsed) {
  constexpr Seconds kVeilTime = 0.3;
  Steering steering = input.steering;
  if (input.press && !wish.still) {
    add_key(*input.press, steering);
    if (input.pressed(Action::usual_view)) rig_.return_home();
    if (input.pressed(Action::view) && input.press->pad) home_or_next_view(settings, view);
    if (input.pressed(Action::view) && !input.press->pad) settings.view = other_than(view);
  }
  const bool calm = settings.reduced_motion;
  const bool gliding = rig_.update(settings.view.value_or(view), wish, steering, elapsed, calm);
  const double wanted = rig_.magnified() ? 1 : 0;
  const double step = calm ? 1 : elapsed / kVeilTime;
  veil_ = std::clamp(wanted, veil_ - step, veil_ + step);
  return gliding || veil_ != wanted;
}

void BoardView::home_or_next_view(Settings& settings, View view) {
  if (rig_.strayed()) return rig_.return_home();
  settings.view = other_than(view);
}

void BoardView::draw_empty(const Ui& ui, const BoardLayout& layout) {
  if (std::exchange(window_, ui.canvas.bounds()) != ui.canvas.bounds()) rig_.cut();
  const Camera& camera = rig_.place(layout.board, layout.stage());
  ui.painter.backdrop(camera);
  ui.canvas.silently([&] { ui.canvas.at_usual_size([&] { ui.painter.ring_values(camera); }); });
  room_ = {spills() ? std::optional(layout.stage()) : std::nullopt, layout.banner()};
  notice_room_ = layout.notice_room();
  if (!spills()) return;
  const Rect stage = layout.stage();
  Rect rest = ui.canvas.bounds();
  for (const Rect strip : {rest.cut_top(stage.y), rest.cut_bottom(rest.bottom() - stage.bottom()),
                           rest.cut_left(stage.x), rest.cut_right(rest.right() - stage.right())})
    ui.canvas.fill(strip, Colour::hex(0x0b1110).faded(0.92 * veil_));
}

PerSide<Vec2> BoardView::homes() const {
  const Camera seen = camera().value_or(Camera());
  PerSide<Vec2> homes;
  for (Side side = 0; side < homes.size(); ++side)
    homes[side] =
        homes_ ? seen.unproject((*homes_)[side]) : left_of(seen.far_side(1.2 * kBoardRadius));
  return homes;
}

void BoardView::paint(const Ui& ui, const BoardScene& scene) const {
  if (const std::optional<Camera>& seen = camera())
    ui.canvas.silently([&] { paint_scene(ui.canvas, ui.painter, *seen, scene, room_); });
}

}  // namespace crokinole
