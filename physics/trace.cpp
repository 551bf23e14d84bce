#include "physics/trace.hpp"

#include <algorithm>

#include "physics/slide.hpp"

namespace crokinole {

Leg Trace::state_at(DiscIndex disc, Seconds time) const {
  const std::vector<Leg>& path = legs[disc];
  time = std::clamp(time, 0.0, duration);
  const Leg& leg = *std::prev(std::ranges::upper_bound(path, time, {}, &Leg::time));
  const MmPerSecond speed = glm::length(leg.velocity);
  if (speed == 0) return {time, leg.at, leg.velocity, leg.spin};

  const Seconds elapsed = std::min(time - leg.time, speed / deceleration);
  const Vec2 heading = leg.velocity / speed;
  return {time, leg.at + heading * distance_slid(elapsed, speed, deceleration),
          heading * std::max(0.0, speed - deceleration * elapsed), leg.spin};
}

Radians Trace::turn_at(DiscIndex disc, Seconds time) const {
  const std::vector<Leg>& path = legs[disc];
  Millimetres travel = 0;
  for (std::size_t i = 0; i < path.size() && path[i].time < time; ++i)
    travel += path[i].spin.rim_travel(
        path[i].time, i + 1 < path.size() ? std::min(time, path[i + 1].time) : time);
  return travel / kDiscRadius;
}

}  // namespace crokinole
