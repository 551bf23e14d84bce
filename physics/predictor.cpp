#include "physics/predictor.hpp"

#include <bit>

#include "physics/bounce.hpp"
#include "physics/contact.hpp"
#include "physics/hole.hpp"
#include "physics/impact_log.hpp"
#include "physics/obstacles.hpp"
#include "physics/separation.hpp"
#include "physics/spin.hpp"

// Paths are straight, so each moving disc plans its slide once, as a ray against circles. Only two
// moving discs need iteration, and only up to the end of the first plan.

namespace crokinole {

namespace {

/// Slower approaches are rounding error.
constexpr MmPerSecond kSlowestImpact = 1e-6;

// What the other steps cost, beside a look at a pair.
constexpr Work kEventWork = 16;
constexpr Work kIterationWork = 3;

enum class Goal : std::uint8_t { rest, edge, hole, obstacle };

/// A moving disc: where it was at time `since`, and what ends its slide if no other moving disc
/// does.
struct Slider {
  Vec2 from;
  Vec2 heading;
  MmPerSecond speed;
  Seconds since;
  Millimetres length;
  MmPerSecond end_speed;
  Seconds until;
  DiscIndex disc;
  std::size_t obstacle;
  Goal goal;
  /// The hole has acted on this slide. It turns a disc inwards, and must not then act again.
  bool crossed_hole;
};

/// A board with no grip has no spin, and pays nothing for it.
template <bool kGrips>
class Prediction {
 public:
  Prediction(const Discs& discs, const Material& material, Outcome& outcome, Work most)
      : material_(material),
        slowing_(material.deceleration()),
        per_slowing_(1 / slowing_),
        obstacles_(discs),
        outcome_(outcome),
        log_(outcome),
        most_(most) {}

  /// Returns what it cost.
  Work run(const Shot& shot) {
    launch(add_slider(outcome_.size() - 1), shot.start, shot.velocity, 0);
    for (int step = 0; step < kMaxSteps && count_ > 0 && work_ < most_; ++step) next_event();
    for (std::size_t i = 0; i < count_; ++i)
      outcome_[sliders_[i].disc].at = place_at(sliders_[i], now_);
    // A disc is pressed into a neighbour only in a pack, where impacts come in runs.
    if (bounces_.count() > 3 && work_ < most_) {
      const auto discs = static_cast<Work>(outcome_.size());
      work_ += ease_apart(outcome_) * discs * discs / 8;
    }
    if (!hole_filled_) return work_;
    // A disc that stopped on top of a sunk one drops when that is lifted out.
    for (DiscOutcome& disc : outcome_) {
      if (disc.in_play && over_hole(disc.at, material_.hole)) disc.ending = Ending::hole;
    }
    return work_;
  }

 private:
  void next_event() {
    work_ += kEventWork + static_cast<Work>(count_ * (count_ - 1) / 2);
    std::size_t first = 0;
    for (std::size_t i = 1; i < count_; ++i) {
      if (sliders_[i].until < sliders_[first].until) first = i;
    }
    Seconds when = sliders_[first].until;
    std::size_t second = first;
    for (std::size_t i = 1; i < count_; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Seconds meeting = meeting_time(sliders_[i], sliders_[j], when);
        if (meeting >= when) continue;
        when = meeting;
        first = i;
        second = j;
      }
    }
    now_ = when;
    if (first == second) return finish_slide(sliders_[first]);
    Slider& a = sliders_[first];
    Slider& b = sliders_[second];
    collide(a, place_at(a, now_), velocity_at(a, now_), b, place_at(b, now_), velocity_at(b, now_));
  }

  [[nodiscard]] Vec2 place_at(const Slider& slider, Seconds time) const {
    return slider.from +
           slider.heading * distance_slid(time - slider.since, slider.speed, slowing_);
  }

  [[nodiscard]] Vec2 velocity_at(const Slider& slider, Seconds time) const {
    return slider.heading * (slider.speed - slowing_ * (time - slider.since));
  }

  /// When two moving discs meet, or kNever if not before `limit`.
  Seconds meeting_time(const Slider& a, const Slider& b, Seconds limit) {
    constexpr Millimetres kTouch = 1e-5;
    constexpr int kMostIterations = 200;
    const Vec2 pull = (a.heading - b.heading) * slowing_;
    Vec2 offset = place_at(b, now_) - place_at(a, now_);
    Vec2 drift = velocity_at(b, now_) - velocity_at(a, now_);

    // Most pairs are parting now and still parting at the limit, along the line between them now.
    // In most of the rest, one keeps clear of the other's whole line.
    const Seconds ahead = limit - now_;
    const double parting = glm::dot(drift, offset);
    const Vec2 last = offset + (drift + pull * (ahead / 2)) * ahead;
    const auto room_beside = [&](Vec2 heading) {
      const Millimetres first_side = cross(heading, offset);
      const Millimetres last_side = cross(heading, last);
      return std::max(std::min(first_side, last_side), -std::max(first_side, last_side)) -
             kDiscDiameter;
    };
    if (std::max({std::min(parting, parting + 0.5 * glm::dot(pull, offset) * ahead),
                  room_beside(a.heading), room_beside(b.heading)}) > 0)
      return kNever;

    Seconds time = now_;
    for (int i = 0; i < kMostIterations; ++i) {
      work_ += kIterationWork;
      const Millimetres distance = glm::length(offset);
      const Vec2 normal = offset * (1 / distance);
      const MmPerSecond opening = glm::dot(drift, normal);
      const Millimetres gap = distance - kDiscDiameter;
      if (gap < kTouch && opening < -kSlowestImpact) return time;
      // The true distance is never less than the distance along this fixed normal.
      const MmPerSecondSquared inwards = std::max(1e-9, -glm::dot(pull, normal));
      const Seconds safe = time_without_contact(std::max(gap, 0.0) + kTouch, opening, inwards);
      time += safe;
      if (time >= limit) break;
      offset += (drift + pull * (safe / 2)) * safe;
      drift += pull * safe;
    }
    return kNever;
  }

  Slider& add_slider(DiscIndex disc) {
    if constexpr (kGrips) {
      if (!outcome_[disc].in_play) spins_[disc] = {};
    }
    outcome_[disc].in_play = true;
    Slider& slider = sliders_[count_++];
    slider.disc = disc;
    slider.goal = Goal::rest;
    return slider;
  }

  [[nodiscard]] MmPerSecond rim_of(const Slider& slider) const {
    if constexpr (kGrips) return spins_[slider.disc].rim_at(now_);
    return 0;
  }

  void set_spin(const Slider& slider, MmPerSecond rim, MmPerSecond speed) {
    if constexpr (kGrips) spins_[slider.disc] = Spin(rim, now_, speed, slowing_);
  }

  void launch(Slider& slider, Vec2 from, Vec2 velocity, MmPerSecond rim) {
    const MmPerSecond speed = glm::length(velocity);
    slider.crossed_hole = false;
    set_spin(slider, rim, speed);
    plan(slider, from, speed > 0 ? velocity * (1 / speed) : Vec2(1, 0), speed);
  }

  void plan(Slider& slider, Vec2 from, Vec2 heading, MmPerSecond speed) {
    slider.from = from;
    slider.heading = heading;
    slider.speed = speed;
    slider.since = now_;
    slider.goal = Goal::rest;
    slider.length = 0.5 * square(speed) * per_slowing_;
    if (!hole_filled_ && !slider.crossed_hole)
      shorten(slider, distance_to_hole(from, heading, material_.hole), Goal::hole);
    for (Obstacles::Set near = obstacles_.near_path(from, heading, slider.length); near != 0;
         near &= near - 1) {
      shorten_to_obstacle(slider, static_cast<std::size_t>(std::countr_zero(near)));
    }
    if (length_squared(from + heading * slider.length) > square(kSurfaceRadius)) {
      shorten(slider, distance_to_edge(from, heading), Goal::edge);
    }
    schedule(slider);
  }

  void replan(Slider& slider) {
    const MmPerSecond speed = std::max(0.0, slider.speed - slowing_ * (now_ - slider.since));
    plan(slider, place_at(slider, now_), slider.heading, speed);
  }

  static bool shorten(Slider& slider, Millimetres length, Goal goal) {
    if (length >= slider.length) return false;
    slider.length = length;
    slider.goal = goal;
    return true;
  }

  bool shorten_to_obstacle(Slider& slider, std::size_t obstacle, Millimetres passed = 0) const {
    const bool peg = obstacle < Obstacles::kFirstDisc;
    const Vec2 centre = peg ? kPegs[obstacle] : outcome_[obstacle - Obstacles::kFirstDisc].at;
    const Vec2 from = slider.from + slider.heading * passed;
    if (glm::dot(centre - from, slider.heading) < 1e-9) return false;
    const Millimetres ahead =
        distance_to_touch(from, slider.heading, centre, (peg ? kPegReach : kDiscDiameter) - kBite);
    if (!shorten(slider, passed + ahead, Goal::obstacle)) return false;
    slider.obstacle = obstacle;
    return true;
  }

  void schedule(Slider& slider) const {
    slider.end_speed =
        slider.goal == Goal::rest ? 0 : speed_after(slider.length, slider.speed, slowing_);
    slider.until = slider.since + (slider.speed - slider.end_speed) * per_slowing_;
  }

  void finish_slide(Slider& slider) {
    const Vec2 at = slider.from + slider.heading * slider.length;
    switch (slider.goal) {
      case Goal::rest:
        return retire(
            slider, at,
            !hole_filled_ && over_hole(at, material_.hole) ? Ending::hole : Ending::surface);
      case Goal::edge: return retire(slider, at, Ending::ditch);
      case Goal::hole: return meet_hole(slider, at);
      case Goal::obstacle:
        return slider.obstacle < Obstacles::kFirstDisc ? hit_peg(slider, at) : hit_disc(slider, at);
    }
  }

  void retire(Slider& slider, Vec2 at, Ending ending) {
    const DiscIndex disc = slider.disc;
    outcome_[disc].at = at;
    outcome_[disc].ending = ending;
    hole_filled_ = hole_filled_ || ending == Ending::hole;
    if (&slider != &sliders_[--count_]) slider = sliders_[count_];
    if (ending != Ending::surface || count_ == 0) return;

    obstacles_.set_down(disc, at);
    for (std::size_t i = 0; i < count_; ++i) {
      Slider& other = sliders_[i];
      const Millimetres passed = distance_slid(now_ - other.since, other.speed, slowing_);
      if (shorten_to_obstacle(other, Obstacles::kFirstDisc + disc, passed)) schedule(other);
    }
  }

  void meet_hole(Slider& slider, Vec2 at) {
    if (hole_filled_) return plan(slider, at, slider.heading, slider.end_speed);
    const HoleCrossing crossing = cross_hole(at, slider.heading, slider.end_speed, material_);
    if (crossing.drops) return retire(slider, at, Ending::hole);
    slider.crossed_hole = true;
    set_spin(slider, rim_of(slider), crossing.speed);
    plan(slider, at, crossing.heading, crossing.speed);
  }

  void hit_peg(Slider& slider, Vec2 at) {
    const Vec2 velocity = slider.heading * slider.end_speed;
    const MmPerSecond rim = rim_of(slider);
    log_.note(slider.disc, at);
    const auto [push, rim_change] = impact(Struck::peg, kPegs[slider.obstacle] - at, velocity, rim);
    launch(slider, at, velocity - push, rim + rim_change);
  }

  void hit_disc(Slider& slider, Vec2 at) {
    const std::size_t obstacle = slider.obstacle;
    const DiscIndex struck = obstacle - Obstacles::kFirstDisc;
    obstacles_.pick_up(struck);
    collide(slider, at, slider.heading * slider.end_speed, add_slider(struck), outcome_[struck].at,
            {0, 0});
    for (std::size_t i = 0; i < count_; ++i) {
      if (sliders_[i].goal == Goal::obstacle && sliders_[i].obstacle == obstacle)
        replan(sliders_[i]);
    }
  }

  void collide(Slider& a, Vec2 a_at, Vec2 a_velocity, Slider& b, Vec2 b_at, Vec2 b_velocity) {
    log_.note(a.disc, a_at);
    log_.note(b.disc, b_at);
    const MmPerSecond a_rim = rim_of(a);
    const MmPerSecond b_rim = rim_of(b);
    const auto [push, rim_change] =
        impact(Struck::disc, b_at - a_at, a_velocity - b_velocity, a_rim + b_rim);
    launch(a, a_at, a_velocity - push, a_rim + rim_change);
    launch(b, b_at, b_velocity + push, b_rim + rim_change);
  }

  /// Counts an impact with the body at `offset`, and gives what it does.
  Impact impact(Struck struck, Vec2 offset, Vec2 velocity, MmPerSecond rims) {
    const Contact contact(struck, unit(offset, reach_of(struck)), velocity);
    const double restitution = bounces_.next(contact.closing(), restitution_of(struck, material_));
    if constexpr (kGrips) return contact.impact(restitution, grip_of(struck, material_), rims);
    return {contact.push(restitution), 0};
  }

  /// Normalises a vector whose length is known to be near `length`, by one Newton step: a square
  /// root and a division here would lie on the path of every impact.
  static Vec2 unit(Vec2 v, Millimetres length) {
    const Vec2 rough = v * (1 / length);
    return rough * (1.5 - 0.5 * length_squared(rough));
  }

  const Material& material_;
  MmPerSecondSquared slowing_;
  double per_slowing_;
  Obstacles obstacles_;
  Bounces bounces_;
  Outcome& outcome_;
  ImpactLog log_;
  Work most_;
  std::array<Slider, kMaxDiscs> sliders_;
  /// By disc, and set only for those in play. A disc at rest may still spin.
  std::array<Spin, kGrips ? kMaxDiscs : 0> spins_;
  std::size_t count_ = 0;
  Seconds now_ = 0;
  Work work_ = 0;
  bool hole_filled_ = false;
};

}  // namespace

Outcome predict(const Discs& discs, const Shot& shot, const Material& material) {
  Work work = 0;
  return predict_counting(discs, shot, material, std::numeric_limits<Work>::max(), work);
}

Outcome predict_counting(const Discs& discs, const Shot& shot, const Material& material, Work most,
                         Work& work) {
  Outcome outcome;
  for (const Disc& disc : discs) outcome.push_back({disc.at, Ending::surface, false});
  outcome.push_back({shot.start, Ending::surface, true});
  work += material.grips() ? Prediction<true>(discs, material, outcome, most).run(shot)
                           : Prediction<false>(discs, material, outcome, most).run(shot);
  return outcome;
}

}  // namespace crokinole
