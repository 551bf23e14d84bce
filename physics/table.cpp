#include "physics/table.hpp"

#include <optional>

#include "physics/bounce.hpp"
#include "physics/box2d_world.hpp"
#include "physics/contact.hpp"
#include "physics/hole.hpp"
#include "physics/impact_log.hpp"
#include "physics/separation.hpp"

// A fixed time step finds each contact late and turns cut shots by degrees. So the table steps from
// contact to contact: it glides for as long as nothing can touch, then solves one impact.

namespace crokinole {

namespace {

/// An overlap that Box2D's single precision is sure to see.
constexpr Millimetres kSureOverlap = 0.00005;
/// Slower approaches are rounding error.
constexpr MmPerSecond kSlowestHit = 0.01;
/// Keeps time moving while two discs overlap without approaching.
constexpr Seconds kShortestGlide = 1e-4;

struct Piece {
  Vec2 heading;
  MmPerSecond speed;
  /// The hole has acted on this slide. It turns a disc inwards, and must not then act again.
  bool crossed_hole;
  Spin spin{};

  [[nodiscard]] Vec2 velocity() const { return heading * speed; }
};

/// A moving disc and another body.
struct Pair {
  DiscIndex disc;
  std::size_t body;
  Millimetres gap;
  MmPerSecond opening;
  bool both_move;
};

class Table {
 public:
  Table(const Discs& discs, const Shot& shot, const Material& material, Trace* trace)
      : material_(material),
        slowing_(material.deceleration()),
        trace_(trace),
        world_(material.grips() ? Box2dWorld::Discs::turning : Box2dWorld::Discs::upright) {
    if (trace_ != nullptr) *trace_ = {.deceleration = slowing_};
    for (const Disc& disc : discs) add(disc.at);
    add(shot.start);
    launch(discs.size(), shot.velocity);
    note(EventKind::flick, discs.size(), shot.speed());
  }

  Outcome run() {
    ImpactLog log(outcome_);
    for (int step = 0; step < kMaxSteps && any_moves(); ++step) {
      Seconds safe = kNever;
      std::optional<Pair> impact;
      for_each_pair([&](const Pair& pair) {
        const bool hits = pair.gap < -kSureOverlap && pair.opening < -kSlowestHit;
        if (hits && (!impact || pair.opening < impact->opening)) impact = pair;
        safe = std::min(safe, safe_time(pair));
      });
      if (!impact || !collide(*impact, log)) glide(safe);
    }
    ease_apart(outcome_);
    // A disc that stopped on top of a sunk one drops when that is lifted out.
    for (DiscIndex disc = 0; disc < pieces_.size(); ++disc) {
      if (outcome_[disc].in_play && on_surface(disc) &&
          over_hole(outcome_[disc].at, material_.hole))
        leave(disc, Ending::hole);
    }
    if (trace_ != nullptr) trace_->duration = now_;
    return outcome_;
  }

 private:
  void add(Vec2 at) {
    world_.add_disc(at);
    pieces_.push_back({{0, 0}, 0, false});
    outcome_.push_back({at, Ending::surface, false});
    if (trace_ != nullptr) trace_->legs.push_back({{0, at, {0, 0}}});
  }

  [[nodiscard]] bool on_surface(DiscIndex disc) const {
    return outcome_[disc].ending == Ending::surface;
  }

  [[nodiscard]] bool any_moves() const {
    return std::ranges::any_of(pieces_, [](const Piece& piece) { return piece.speed > 0; });
  }

  template <typename Visit>
  void for_each_pair(Visit visit) const {
    for (DiscIndex disc = 0; disc < pieces_.size(); ++disc) {
      if (pieces_[disc].speed == 0) continue;
      const auto against = [&](std::size_t body, Vec2 at, Vec2 velocity, Millimetres reach) {
        const Vec2 offset = at - outcome_[disc].at;
        const Millimetres distance = glm::length(offset);
        const MmPerSecond opening =
            glm::dot(velocity - pieces_[disc].velocity(), offset) / distance;
        visit(Pair{disc, body, distance - reach, opening, velocity != Vec2(0, 0)});
      };
      for (DiscIndex other = 0; other < pieces_.size(); ++other) {
        const bool seen = other <= disc && pieces_[other].speed > 0;
        if (seen || !on_surface(other)) continue;
        against(other, outcome_[other].at, pieces_[other].velocity(), kDiscDiameter);
      }
      for (std::size_t peg = 0; peg < kPegs.size(); ++peg) {
        against(Box2dWorld::kFirstPeg + peg, kPegs[peg], {0, 0}, kPegReach);
      }
    }
  }

  [[nodiscard]] Seconds safe_time(const Pair& pair) const {
    // A straight slide that leads away from a still body never comes back to it.
    if (!pair.both_move && pair.opening >= 0) return kNever;
    const Seconds time = time_without_contact(std::max(0.0, pair.gap + kBite), pair.opening,
                                              pair.both_move ? 2 * slowing_ : slowing_);
    return pair.gap < -kSureOverlap ? std::max(time, kShortestGlide) : time;
  }

  /// Gives Box2D a disc's motion at this instant.
  void hand_over(DiscIndex disc) {
    world_.set_velocity(disc, pieces_[disc].velocity());
    world_.set_rim_speed(disc, pieces_[disc].spin.rim_at(now_));
  }

  bool collide(const Pair& pair, ImpactLog& log) {
    const bool peg = pair.body >= Box2dWorld::kFirstPeg;
    const Struck struck = peg ? Struck::peg : Struck::disc;
    hand_over(pair.disc);
    if (!peg) hand_over(pair.body);
    const double restitution = bounces_.next(-pair.opening, restitution_of(struck, material_));
    if (!world_.collide(pair.disc, pair.body, restitution, grip_of(struck, material_)))
      return false;

    log.note(pair.disc, outcome_[pair.disc].at);
    if (peg) {
      note(EventKind::peg_hit, pair.disc, -pair.opening, pair.body - Box2dWorld::kFirstPeg);
    } else {
      log.note(pair.body, outcome_[pair.body].at);
      const bool faster = pieces_[pair.disc].speed >= pieces_[pair.body].speed;
      note(EventKind::disc_hit, faster ? pair.disc : pair.body, -pair.opening,
           faster ? pair.body : pair.disc);
      launch(pair.body, world_.velocity(pair.body), world_.rim_speed(pair.body));
    }
    launch(pair.disc, world_.velocity(pair.disc), world_.rim_speed(pair.disc));
    return true;
  }

  /// When a disc will next reach the hole, the edge and rest, if nothing hits it.
  struct Milestones {
    Seconds hole = kNever;
    Seconds edge = kNever;
    Seconds rest = kNever;
  };

  [[nodiscard]] Milestones milestones(DiscIndex disc) const {
    const Piece& piece = pieces_[disc];
    const Vec2 at = outcome_[disc].at;
    const auto when = [&](Millimetres distance) {
      const bool reached = distance < stopping_distance(piece.speed, slowing_);
      return reached ? time_to_slide(distance, piece.speed, slowing_) : kNever;
    };
    return {.hole = hole_filled_ || piece.crossed_hole
                        ? kNever
                        : when(distance_to_hole(at, piece.heading, material_.hole)),
            .edge = when(distance_to_edge(at, piece.heading)),
            .rest = piece.speed / slowing_};
  }

  void glide(Seconds time) {
    std::array<Milestones, kMaxDiscs> due;
    for (DiscIndex disc = 0; disc < pieces_.size(); ++disc) {
      if (pieces_[disc].speed == 0) continue;
      due[disc] = milestones(disc);
      time = std::min({time, due[disc].hole, due[disc].edge, due[disc].rest,
                       Box2dWorld::kLongestStep / pieces_[disc].speed});
    }
    // Box2D has no sliding friction, so each disc glides at its mean speed over the step.
    for (DiscIndex disc = 0; disc < pieces_.size(); ++disc) {
      const Piece& piece = pieces_[disc];
      if (piece.speed > 0)
        world_.set_velocity(disc, piece.heading * (piece.speed - slowing_ * time / 2));
    }
    world_.glide(time);
    now_ += time;

    for (DiscIndex disc = 0; disc < pieces_.size(); ++disc) {
      if (pieces_[disc].speed == 0) continue;
      outcome_[disc].at = world_.place(disc);
      pieces_[disc].speed = std::max(0.0, pieces_[disc].speed - slowing_ * time);
      if (time >= due[disc].edge) {
        leave(disc, Ending::ditch);
      } else if (time >= due[disc].rest || pieces_[disc].speed == 0) {
        stop(disc);
      } else if (time >= due[disc].hole && !hole_filled_) {
        meet_hole(disc);
      }
    }
  }

  void launch(DiscIndex disc, Vec2 velocity, MmPerSecond rim = 0) {
    outcome_[disc].in_play = true;
    const MmPerSecond speed = glm::length(velocity);
    const Spin spin = pieces_[disc].spin = Spin(rim, now_, speed, slowing_);
    if (speed == 0) return stop(disc);
    pieces_[disc] = {velocity / speed, speed, false, spin};
    start_leg(disc);
  }

  void halt(DiscIndex disc) {
    pieces_[disc].speed = 0;
    world_.set_velocity(disc, {0, 0});
    start_leg(disc);
  }

  void stop(DiscIndex disc) {
    halt(disc);
    if (!hole_filled_ && over_hole(outcome_[disc].at, material_.hole)) leave(disc, Ending::hole);
  }

  void meet_hole(DiscIndex disc) {
    Piece& piece = pieces_[disc];
    const HoleCrossing crossing =
        cross_hole(outcome_[disc].at, piece.heading, piece.speed, material_);
    if (crossing.drops) return leave(disc, Ending::hole);
    note(EventKind::lip, disc, piece.speed);
    piece = {crossing.heading, crossing.speed, true,
             Spin(piece.spin.rim_at(now_), now_, crossing.speed, slowing_)};
    start_leg(disc);
  }

  void leave(DiscIndex disc, Ending ending) {
    note(ending == Ending::hole ? EventKind::drop : EventKind::ditch, disc, pieces_[disc].speed);
    pieces_[disc].spin = {};
    halt(disc);
    outcome_[disc].ending = ending;
    hole_filled_ = hole_filled_ || ending == Ending::hole;
    world_.remove_disc(disc);
  }

  void start_leg(DiscIndex disc) {
    if (trace_ != nullptr)
      trace_->legs[disc].push_back(
          {now_, outcome_[disc].at, pieces_[disc].velocity(), pieces_[disc].spin});
  }

  void note(EventKind kind, DiscIndex disc, MmPerSecond speed, std::size_t other = 0) {
    if (trace_ != nullptr)
      trace_->events.push_back({now_, kind, disc, other, outcome_[disc].at, speed});
  }

  Material material_;
  MmPerSecondSquared slowing_;
  Trace* trace_;
  Box2dWorld world_;
  Bounces bounces_;
  PerDisc<Piece> pieces_;
  Outcome outcome_;
  Seconds now_ = 0;
  bool hole_filled_ = false;
};

}  // namespace

Outcome play_on_table(const Discs& discs, const Shot& shot, const Material& material) {
  return Table(discs, shot, material, nullptr).run();
}

Outcome play_on_table(const Discs& discs, const Shot& shot, const Material& material,
                      Trace& trace) {
  return Table(discs, shot, material, &trace).run();
}

}  // namespace crokinole
