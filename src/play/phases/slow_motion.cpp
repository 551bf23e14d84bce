#include "src/play/phases/slow_motion.hpp"

#include <utility>

#include "src/scene/easing.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

constexpr Seconds kLeadIn = 0.75;
constexpr Seconds kLongest = 2.8;
constexpr double kSlowest = 0.33;

/// Over the shooter's shoulder, with every hit and the hole in the picture.
CloseShot close_shot_of(const Trace& trace) {
  const Vec2 start = trace.legs.back().front().at;
  std::vector<Vec2> sights;
  for (const TraceEvent& event : trace.events) {
    if (event.kind == EventKind::disc_hit || event.kind == EventKind::drop)
      sights.push_back(event.at);
  }
  if (sights.empty()) sights.emplace_back(0, 0);
  const Vec2 focus = between(sights.front(), sights.back(), 0.5) * 0.8;
  Millimetres spread = 0;
  for (const Vec2 sight : sights) spread = std::max(spread, glm::distance(sight, focus));
  // From the side that leaves the most of the board behind the action.
  const Radians aside = to_radians(cross(-start, focus) > 0 ? -20 : 20);
  return {{.focus = focus,
           .turn = kPi / 2 - angle_of(-start) + aside,
           .pitch = to_radians(21),
           .nearness = 1.0 / 700},
          420 + 1.6 * spread};
}

}  // namespace

SlowMotion::SlowMotion(const GameTree& tree, NodeId turn, const Trace& trace)
    : film_(tree, turn, trace),
      before_(tree.before(turn).position),
      close_(close_shot_of(trace)),
      speed_(std::max(kSlowest, film_.settled() / kLongest)),
      time_(-kLeadIn) {}

bool SlowMotion::advance(Seconds elapsed, Sounds& sounds) {
  const Seconds from = std::exchange(time_, time_ + elapsed);
  film_.sound(from * speed_, time_ * speed_, speed_, sounds);
  return time_ * speed_ >= film_.settled();
}

void SlowMotion::describe(bool calm, BoardScene& scene) const {
  // It ends as the discs rest, before any is cleared away.
  const Seconds time = std::min(time_ * speed_, film_.settled() - 1e-6);
  mark_trails(scene.under_discs, before_, film_.trace(), time);
  film_.describe(time, {}, calm, scene);
}

}  // namespace crokinole
