#include "ai/climb.hpp"

#include "ai/parallel.hpp"

namespace crokinole {

namespace {

/// A steadier hand is given this much error, or its trials would tell nothing of their neighbours.
constexpr Hand kLeastScatter{.angle = 0.3, .speed = 0.02};

/// Half of the trials start to the left, and half to the right, by this angle as it is seen from
/// the shot's end. More blurs a narrow lane; less hides the slope in the noise.
constexpr Radians kSideways = 0.015;

/// The step, in the scatter of the trials, for a slope that explains all of their merit. A shot's
/// worth changes fastest with its line, and slowest with its start.
constexpr Slip kFullStep{.angle = 0.7, .speed = 5, .place = 6};

/// A slope that is measured with only this many trials gets half of its step.
constexpr int kHalfTrusted = 20;

/// The share of the last step, in start and weight, that is taken again. It carries a shot along a
/// gentle ridge; with more, shots overrun the top.
constexpr double kMomentum = 0.4;

void add_to(Slip& sum, const Slip& slip, double times) {
  sum.angle += times * slip.angle;
  sum.speed += times * slip.speed;
  sum.place += times * slip.place;
}

}  // namespace

/// Sums over trials.
struct Climb::Slope {
  Tally tally;
  double merit_squared = 0;
  /// Of each slip times its merit.
  Slip lean;

  void add(const Slope& other) {
    tally.add(other.tally);
    merit_squared += other.merit_squared;
    add_to(lean, other.lean, 1);
  }

  [[nodiscard]] Slip uphill() const {
    /// Less is rounding error.
    constexpr double kFlat = 1e-14;
    const double variance = merit_squared / tally.trials - square(tally.mean_merit());
    if (variance < kFlat * std::max(1.0, merit_squared)) return {};
    const double scale = 1 / (std::sqrt(variance) * (tally.trials + kHalfTrusted));
    return {kFullStep.angle * scale * lean.angle, kFullStep.speed * scale * lean.speed,
            kFullStep.place * scale * lean.place};
  }
};

Climb::Climb(const Judge& judge, const Hand& hand, std::optional<Vec2> spot)
    : judge_(judge), hand_(hand), spot_(spot) {
  hand_.angle = std::max(hand.angle, kLeastScatter.angle);
  hand_.speed = std::max(hand.speed, kLeastScatter.speed);
  // Linked errors would not tell a better line from a better weight.
  hand_.link = 0;
}

Candidate Climb::moved(Candidate candidate, const Slip& step) const {
  const Shot& shot = candidate.shot;
  const Millimetres sideways = step.place * kSideways * glm::distance(shot.start, candidate.end);
  const Vec2 start = shot.start == spot_ ? shot.start : judge_.arc().shifted(shot.start, sideways);
  if (start == candidate.end) return candidate;
  const Degrees turn = step.angle * hand_.angle_at(shot.speed());
  candidate.end = start + rotated(candidate.end - start, to_radians(turn));
  candidate.shot =
      shot_towards(start, candidate.end, shot.speed() * std::exp(step.speed * hand_.speed));
  return candidate;
}

Climb::Slope Climb::slope_at(const Candidate& candidate, std::span<const Slip> slips) const {
  const Shot left = moved(candidate, {.place = -1}).shot;
  const Shot right = moved(candidate, {.place = 1}).shot;
  const MmPerSecond speed = candidate.shot.speed();
  Slope slope;
  for (Slip slip : slips) {
    slip.place = std::copysign(1.0, slip.place);
    const Shot& shot = slip.place < 0 ? left : right;
    // A shot that is meant to be harder would stray more, which counts against making it so.
    const double wilder =
        hand_.angle_at(speed * (1 + slip.speed * hand_.speed)) / hand_.angle_at(speed);
    const Tally trial = judge_.try_exactly(
        {shot.start, slipped_velocity(shot.velocity, hand_, {wilder * slip.angle, slip.speed})});
    slope.tally.add(trial);
    slope.merit_squared += square(trial.merit);
    add_to(slope.lean, slip, trial.merit);
  }
  return slope;
}

Work Climb::step(std::span<Runner> runners, std::span<const Slip> slips, double size) const {
  // Fixed batches, summed in order, make the rounding the same on any number of threads.
  constexpr std::size_t kBatch = 32;
  const std::size_t batches = (slips.size() + kBatch - 1) / kBatch;
  std::vector<Slope> parts(runners.size() * batches);
  parallel_for(parts.size(), [&](std::size_t part) {
    const std::span<const Slip> rest = slips.subspan(part % batches * kBatch);
    parts[part] =
        slope_at(runners[part / batches].candidate, rest.first(std::min(kBatch, rest.size())));
  });

  Work work = 0;
  for (std::size_t i = 0; i < runners.size(); ++i) {
    Slope slope;
    for (const Slope& part : std::span(parts).subspan(i * batches, batches)) slope.add(part);
    Runner& runner = runners[i];
    Slip stride{.speed = size * kMomentum * runner.stride.speed,
                .place = size * kMomentum * runner.stride.place};
    add_to(stride, slope.uphill(), size);
    runner.stride = stride;
    runner.candidate = moved(runner.candidate, stride);
    runner.tally.add(slope.tally);
    runner.cost = slope.tally.work / slope.tally.trials;
    work += slope.tally.work;
  }
  return work;
}

}  // namespace crokinole
