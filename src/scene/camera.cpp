#include "src/scene/camera.hpp"

#include <span>
#include <vector>

#include "src/scene/easing.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

namespace {

/// Nearer to the eye than this share of the focus, nothing is drawn.
constexpr double kNearest = 0.05;

Rect box_round(std::span<const Vec2> points) {
  Vec2 low = points.front();
  Vec2 high = low;
  for (const Vec2 point : points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

}  // namespace

Pose pose_for(View view, Rect room, Radians turn) {
  constexpr Millimetres kSeatDistance = 1000;
  if (view == View::top) return {.turn = turn};
  const double wideness = progress(room.w / std::max(room.h, 1.0), 1, 0.45);
  return {.turn = turn,
          .pitch = to_radians(std::lerp(54, 40, wideness)),
          .nearness = 1 / kSeatDistance};
}

Camera Camera::whole_board(Rect room, const Pose& pose) {
  Camera camera(room, pose);
  const Rect board = camera.outline();
  camera.units_per_mm_ = std::min(std::max(room.w, 1.0) / board.w, std::max(room.h, 1.0) / board.h);
  camera.origin_ = room.centre() - board.centre() * camera.units_per_mm_;
  return camera;
}

Camera Camera::close_up(Rect room, const Pose& pose, Millimetres span) {
  Camera camera(room, pose);
  camera.units_per_mm_ = std::max(room.w, 1.0) / span;
  camera.origin_ = room.centre();
  return camera;
}

Camera Camera::towards(const Camera& other, double share) const {
  if (share >= 1) return other;
  Camera camera = other;
  camera.pose_ = {between(pose_.focus, other.pose_.focus, share),
                  pose_.turn + share * wrapped(other.pose_.turn - pose_.turn),
                  std::lerp(pose_.pitch, other.pose_.pitch, share),
                  std::lerp(pose_.nearness, other.pose_.nearness, share)};
  camera.origin_ = between(origin_, other.origin_, share);
  camera.units_per_mm_ = std::lerp(units_per_mm_, other.units_per_mm_, share);
  return camera;
}

Camera Camera::cropped(Rect seen) const {
  Camera camera = *this;
  camera.room_ = room_.within(seen);
  return camera;
}

Camera Camera::zoomed(Vec2 anchor, double times) const {
  Camera camera = *this;
  camera.origin_ += (origin_ - project(anchor)) * (times - 1);
  camera.units_per_mm_ *= times;
  return camera;
}

double Camera::depth_of(Vec2 from_focus, Millimetres height) const {
  const Vec2 slant = direction_at(pose_.pitch);
  return std::max(kNearest, 1 + pose_.nearness * (from_focus.y * slant.x - height * slant.y));
}

Vec2 Camera::project(Vec2 at, Millimetres height) const {
  const Vec2 from_focus = rotated(at - pose_.focus, pose_.turn);
  const Vec2 slant = direction_at(pose_.pitch);
  const Vec2 seen(from_focus.x, -(from_focus.y * slant.y + height * slant.x));
  return origin_ + seen * (units_per_mm_ / depth_of(from_focus, height));
}

Vec2 Camera::unproject(Vec2 point, Millimetres height) const {
  constexpr double kShallowest = 0.02;
  const Vec2 seen = (point - origin_) / units_per_mm_ * Vec2(1, -1);
  const Vec2 slant = direction_at(pose_.pitch);
  const Millimetres away = (seen.y * (1 - pose_.nearness * height * slant.y) - height * slant.x) /
                           std::max(kShallowest, slant.y - seen.y * pose_.nearness * slant.x);
  return pose_.focus + rotated({seen.x * depth_of({0, away}, height), away}, -pose_.turn);
}

Units Camera::size_of(Millimetres length, Vec2 at) const {
  return length * units_per_mm_ / depth_of(rotated(at - pose_.focus, pose_.turn), 0);
}

Vec2 Camera::step_seen(Vec2 at, Vec2 step) const {
  return (project(at + Vec2(0.5, 0)) - project(at - Vec2(0.5, 0))) * step.x +
         (project(at + Vec2(0, 0.5)) - project(at - Vec2(0, 0.5))) * step.y;
}

Vec2 Camera::step_unseen(Vec2 at, Vec2 step) const {
  const Vec2 east = step_seen(at, {1, 0});
  const Vec2 north = step_seen(at, {0, 1});
  return Vec2(cross(step, north), cross(east, step)) / cross(east, north);
}

Millimetres Camera::distance_to_disc(Vec2 point, Vec2 disc) const {
  return std::min(glm::distance(unproject(point), disc),
                  glm::distance(unproject(point, kDiscThickness), disc));
}

Rect Camera::box_of(Vec2 at, Millimetres radius, Millimetres height) const {
  std::vector<Vec2> points;
  for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
    for (const Millimetres up : {0.0, height})
      points.push_back(project(at + rotated(way * radius, -pose_.turn), up));
  }
  return box_round(points);
}

Rect Camera::outline() const {
  constexpr int kSamples = 48;
  std::vector<Vec2> points;
  for (int i = 0; i < kSamples; ++i) {
    const Vec2 at = direction_at(2 * kPi * i / kSamples - pose_.turn) * kBoardRadius;
    for (const Millimetres height : {-kBaseDepth, kRailHeight})
      points.push_back(project(at, height));
  }
  return box_round(points);
}

bool Camera::shows_surface_in(Rect rect) const {
  // The surface is an ellipse whose axes are the canvas's.
  const Vec2 middle =
      between(project(far_side(kSurfaceRadius)), project(-far_side(kSurfaceRadius)), 0.5);
  return glm::length(unproject(glm::clamp(middle, rect.at(0, 0), rect.at(1, 1)))) < kSurfaceRadius;
}

}  // namespace crokinole
