#pragma once

#include <limits>
#include "physics/board.hpp"
#include "physics/outcome.hpp"

namespace crokinole {

/// Notes in an outcome what the referee must know of each impact. Both simulators use it.
class ImpactLog {
 public:
  /// `outcome` has every disc where it starts, and must outlive the log.
  explicit ImpactLog(Outcome& outcome) : outcome_(outcome), shooter_from_(outcome.back().at) {}

  void note(DiscIndex disc, Vec2 at) {
    DiscOutcome& noted = outcome_[disc];
    if (noted.impacts < std::numeric_limits<std::uint8_t>::max()) ++noted.impacts;
    const bool inside = inside_line(at, kOuterLine);
    if (leaving_start_ && disc + 1 == outcome_.size()) {
      leaving_start_ = !inside && !passes_inside(shooter_from_, at);
      shooter_from_ = at;
      if (leaving_start_) return;
    }
    noted.hit_on_line = noted.hit_on_line || !inside;
  }

 private:
  static bool passes_inside(Vec2 from, Vec2 to) {
    const Vec2 path = to - from;
    const double along = -glm::dot(from, path);
    return along > 0 && along < length_squared(path) &&
           inside_line(from + path * (along / length_squared(path)), kOuterLine);
  }

  Outcome& outcome_;
  /// Where the shooter's latest slide began, while it has never been clear of the line.
  Vec2 shooter_from_;
  bool leaving_start_ = true;
};

}  // namespace crokinole
