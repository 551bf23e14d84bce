#include "src/scene/camera_rig.hpp"

#include <utility>

#include "physics/board.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

constexpr Seconds kLongGlide = 0.6;
constexpr Seconds kShortGlide = 0.16;
/// Any lower, and the rail would hide the shooter.
constexpr Radians kLowestPitch = to_radians(20);
constexpr double kMostZoom = 3;

}  // namespace

bool CameraRig::update(View view, const CameraWish& wish, const Steering& steering, Seconds elapsed,
                       bool calm) {
  if (!wish.still || !shown_) {
    const Goal goal{view, wish.seat.value_or(goal_.seat), wish.close};
    if (goal.view != goal_.view || goal.seat != goal_.seat) stray_ = {};
    if (std::exchange(goal_, goal) != goal) glide(kLongGlide);
    if (!goal_.close) steer(steering);
  }
  if (glide_ && (calm || wish.pointed_at || (glide_->time += elapsed) >= glide_->length))
    glide_.reset();
  return glide_.has_value();
}

void CameraRig::glide(Seconds length) {
  if (shown_) glide_ = {*shown_, length};
}

void CameraRig::return_home() {
  if (std::exchange(stray_, {}) != Stray{}) glide(kLongGlide);
}

void CameraRig::steer(const Steering& steering) {
  if (!shown_) return;
  const Stray before = stray_;
  const Radians usual = pose_for(goal_.view, shown_->room()).pitch;
  stray_.orbit.x += steering.orbit.x;
  if (steering.orbit.y != 0)
    stray_.orbit.y =
        std::clamp(stray_.orbit.y + steering.orbit.y, kLowestPitch - usual, kPi / 2 - usual);
  stray_.zoom = std::clamp(stray_.zoom * std::exp(steering.zoom), 1.0, kMostZoom);
  if (stray_.zoom < 1.001) {
    stray_ = {stray_.orbit};
  } else if (stray_.zoom > before.zoom) {
    Vec2 at = steering.towards ? shown_->unproject(*steering.towards) : Vec2(0, 0);
    at *= kSurfaceRadius / std::max(kSurfaceRadius, glm::length(at));
    // This anchor keeps `at` where it is.
    stray_.anchor = shown_->unproject(between(shown_->project(before.anchor), shown_->project(at),
                                              (stray_.zoom - before.zoom) / (stray_.zoom - 1)));
  }
  if (steering.stepped && stray_ != before) glide(kShortGlide);
}

Camera CameraRig::wanted(Rect room) const {
  if (goal_.close) {
    // Seen from so low, the board is half as high as it is wide. A squarer room gets a higher and
    // nearer look, and a longer one a wider.
    constexpr double kShape = 1.9;
    const double shape = room.w / std::max(room.h, 1.0);
    const double squareness = progress(-shape, -kShape, kShape - 1);
    Pose pose = goal_.close->pose;
    pose.pitch += to_radians(8) * squareness;
    return Camera::close_up(
        room, pose, goal_.close->span * (1 - 0.25 * squareness) * std::max(1.0, shape / kShape));
  }
  Pose pose = pose_for(goal_.view, room, kPi / 2 * static_cast<double>(index_of(goal_.seat)));
  pose.turn += stray_.orbit.x;
  pose.pitch = std::clamp(pose.pitch + stray_.orbit.y, kLowestPitch, kPi / 2);
  if (goal_.view == View::top)
    pose.nearness = pose_for(View::seat, room).nearness * std::min(1.0, 2 * (kPi / 2 - pose.pitch));
  return Camera::whole_board(room, pose).zoomed(stray_.anchor, stray_.zoom);
}

const Camera& CameraRig::place(Rect room, Rect stage) {
  const Camera goal = wanted(goal_.close ? room.within(stage) : room).cropped(stage);
  if (!glide_) return shown_.emplace(goal);
  const double share = glide_->time / glide_->length;
  // A short glide may be one of many, so it starts at speed.
  const double way = glide_->length == kShortGlide ? 1 - square(1 - share) : eased(share);
  return shown_.emplace(glide_->from.towards(goal, way));
}

}  // namespace crokinole
