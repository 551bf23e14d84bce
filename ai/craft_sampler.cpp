#include "ai/craft_sampler.hpp"

#include "physics/contact.hpp"
#include "physics/slide.hpp"

namespace crokinole {

namespace {

/// Which of the two bodies in an impact is being sent somewhere.
enum class Steered : std::uint8_t { shooter, target };

/// A first impact, and where one of its bodies should go next.
struct Plan {
  ShotKind kind;
  std::optional<DiscIndex> disc;
  Vec2 centre;
  Steered steered;
  Vec2 goal;
  /// The speed to have left at the goal.
  MmPerSecond arriving;
};

class CraftSampler {
 public:
  CraftSampler(const Situation& situation, const Starts& starts, Random& random)
      : position_(situation.position),
        material_(situation.material),
        starts_(starts),
        random_(random),
        targets_(opposing_discs(position_)),
        firm_(speed_to_reach(2 * kSurfaceRadius, material_.deceleration())) {
    for (DiscIndex disc = 0; disc < position_.discs.size(); ++disc) {
      if (position_.discs[disc].side == position_.side()) own_.push_back(disc);
    }
  }

  Candidate next() {
    // Many plans have no solution from the start drawn, so a few are tried.
    for (int attempt = 0; attempt < 6; ++attempt) {
      const Vec2 start = starts_.draw(random_.uniform(), random_);
      if (const auto found = targets_.empty() ? on_open_board(start) : against_discs(start))
        return *found;
    }
    return sample_wild(starts_.arc, random_);
  }

 private:
  std::optional<Candidate> on_open_board(Vec2 start) {
    if (own_.empty() || random_.chance(0.4)) return quiet(start);
    const DiscIndex own = pick(own_);
    return solve(start, {ShotKind::raise, own, at(own), either(), {0, 0}, dropping_speed()});
  }

  std::optional<Candidate> against_discs(Vec2 start) {
    const DiscIndex target = pick(targets_);
    const double kind = random_.uniform();
    if (kind < 0.35)
      return solve(
          start,
          {ShotKind::ricochet, target, at(target), Steered::shooter, {0, 0}, dropping_speed()});
    if (kind < 0.55 && position_.discs.size() > 1) {
      const DiscIndex second = random_.below(position_.discs.size());
      if (second == target) return std::nullopt;
      return solve(start, {ShotKind::double_hit, target, at(target), either(), near(second),
                           hitting_speed()});
    }
    if (kind < 0.80 && !own_.empty()) {
      const DiscIndex own = pick(own_);
      return solve(start,
                   {ShotKind::combination, own, at(own), either(), near(target), hitting_speed()});
    }
    if (kind < 0.88) {
      return solve(start, {ShotKind::carom, std::nullopt, kPegs[random_.below(kPegs.size())],
                           Steered::shooter, near(target), hitting_speed()});
    }
    if (kind < 0.98) return touch(start, target);
    return sample_wild(starts_.arc, random_);
  }

  /// Slides to a stop somewhere valid.
  Candidate quiet(Vec2 start) {
    const Millimetres widest = position_.play_to_middle ? kFifteenLine + kLineReach : kTenLine;
    const Millimetres radius = widest * std::sqrt(random_.uniform());
    const Vec2 end = direction_at(random_.uniform(-kPi, kPi)) * radius;
    return {shot_towards(start, end, weight(glm::distance(start, end), 0)), end, std::nullopt,
            ShotKind::quiet};
  }

  /// Just enough of a hit to be valid.
  Candidate touch(Vec2 start, DiscIndex target) {
    const Vec2 end = meeting_point(start, at(target), kDiscDiameter, random_.uniform(-0.8, 0.8));
    const MmPerSecond speed = weight(glm::distance(start, end), firm_ * random_.uniform(0.2, 0.6));
    return {shot_towards(start, end, speed), end, target, ShotKind::quiet};
  }

  /// The steered body's place and velocity after an impact at unit speed.
  struct Rebound {
    Vec2 end;
    Vec2 from;
    Vec2 velocity;
  };

  [[nodiscard]] Rebound rebound(Vec2 start, const Plan& plan, double cut) const {
    const Struck struck = plan.disc ? Struck::disc : Struck::peg;
    const Millimetres reach = reach_of(struck);
    const Vec2 end = meeting_point(start, plan.centre, reach, cut);
    const Vec2 heading = glm::normalize(end - start);
    const Vec2 normal = (plan.centre - end) / reach;
    const Vec2 push = Contact(struck, normal, heading).push(material_);
    return plan.steered == Steered::shooter ? Rebound{end, end, heading - push}
                                            : Rebound{end, plan.centre, push};
  }

  /// Finds the cut that sends the steered body at the goal, by false position in a random stretch.
  std::optional<Candidate> solve(Vec2 start, const Plan& plan) {
    constexpr int kGuesses = 3;
    /// With the sine of the angle by which it misses the goal.
    struct Guess {
      double cut;
      double miss;
    };
    Rebound after{};
    const auto guess = [&](double cut) {
      after = rebound(start, plan, cut);
      const Vec2 way = plan.goal - after.from;
      return Guess{cut,
                   cross(after.velocity, way) /
                       std::sqrt(length_squared(after.velocity) * length_squared(way) + 1e-12)};
    };
    Guess low = guess(random_.uniform(-0.95, 0.1));
    Guess high = guess(low.cut + 0.85);
    if ((low.miss > 0) == (high.miss > 0)) return std::nullopt;
    for (int i = 0; i < kGuesses; ++i) {
      const Guess next = guess(std::lerp(low.cut, high.cut, low.miss / (low.miss - high.miss)));
      ((next.miss > 0) == (low.miss > 0) ? low : high) = next;
    }

    if (glm::dot(after.velocity, plan.goal - after.from) <= 0) return std::nullopt;
    const MmPerSecond leaving = weight(glm::distance(after.from, plan.goal), plan.arriving);
    const MmPerSecond speed =
        weight(glm::distance(start, after.end), leaving / glm::length(after.velocity));
    if (speed > 1.3 * kMaxSpeed) return std::nullopt;
    return Candidate{shot_towards(start, after.end, speed), after.end, plan.disc, plan.kind};
  }

  [[nodiscard]] Vec2 at(DiscIndex disc) const { return position_.discs[disc].at; }
  [[nodiscard]] MmPerSecond weight(Millimetres distance, MmPerSecond arriving) const {
    return speed_to_reach(distance, material_.deceleration(), arriving);
  }
  DiscIndex pick(const PerDisc<DiscIndex>& discs) { return discs[random_.below(discs.size())]; }
  Vec2 near(DiscIndex disc) {
    return at(disc) + direction_at(random_.uniform(-kPi, kPi)) * (kDiscRadius / 2);
  }
  Steered either() { return random_.chance(0.5) ? Steered::shooter : Steered::target; }
  MmPerSecond dropping_speed() { return random_.uniform(50, 650); }
  MmPerSecond hitting_speed() { return firm_ * random_.uniform(0.3, 1.6); }

  const Position& position_;
  const Material& material_;
  const Starts& starts_;
  Random& random_;
  PerDisc<DiscIndex> targets_;
  PerDisc<DiscIndex> own_;
  MmPerSecond firm_;
};

}  // namespace

std::vector<Candidate> crafted_shots(const Situation& situation, const Starts& starts, int count,
                                     Random& random) {
  CraftSampler sampler(situation, starts, random);
  std::vector<Candidate> candidates(static_cast<std::size_t>(count));
  for (Candidate& candidate : candidates) candidate = sampler.next();
  return candidates;
}

}  // namespace crokinole
