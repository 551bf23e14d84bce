#include "ai/sampler.hpp"

#include "physics/hole.hpp"

namespace crokinole {

namespace {

/// From each start, each target gets the obvious shot and this many random ones.
constexpr int kEndsPerTarget = 7;

void sample_at_hole(Vec2 start, const Material& material, Random& random,
                    std::vector<Candidate>& out) {
  const MmPerSecond best = twenty_weight(glm::length(start), material);
  out.push_back({shot_towards(start, {0, 0}, best), {0, 0}, std::nullopt, ShotKind::at_hole});
  for (int i = 0; i < kEndsPerTarget; ++i) {
    const Vec2 end =
        left_of(start / kOuterLine) * (drop_radius(material.hole) * random.uniform(-1, 1));
    out.push_back({shot_towards(start, end, best * random.uniform(0.8, 1.25)), end, std::nullopt,
                   ShotKind::at_hole});
  }
}

void sample_at_disc(Vec2 start, DiscIndex target, const Situation& situation, Random& random,
                    std::vector<Candidate>& out) {
  const Vec2 centre = situation.position.discs[target].at;
  const MmPerSecondSquared slowing = situation.material.deceleration();
  // The arriving speed that sends a disc hit square right across the board.
  const MmPerSecond firm = speed_to_reach(2 * kSurfaceRadius, slowing);
  const auto add = [&](double cut, MmPerSecond arriving) {
    const Vec2 end = meeting_point(start, centre, kDiscDiameter, cut);
    const MmPerSecond speed = speed_to_reach(glm::distance(start, end), slowing, arriving);
    out.push_back({shot_towards(start, end, speed), end, target, ShotKind::direct});
  };
  add(0, firm * 1.25);
  for (int i = 0; i < kEndsPerTarget; ++i) {
    const double cut = random.uniform(-0.95, 0.95);
    add(cut, firm * random.uniform(0.15, 2.6));
  }
}

}  // namespace

MmPerSecond twenty_weight(Millimetres distance, const Material& material) {
  // A little under the middle of the speeds that drop, as an off-centre disc must be slower.
  const MmPerSecond arriving = material.hole == HoleRule::lipped ? 340 : 414;
  return speed_to_reach(distance, material.deceleration(), arriving);
}

Vec2 meeting_point(Vec2 start, Vec2 centre, Millimetres reach, double cut) {
  // A shooter that already touches the body meets it at once, a hair along its way.
  constexpr Millimetres kHair = 0.01;
  const Millimetres distance = glm::distance(start, centre);
  const Vec2 towards = (centre - start) / distance;
  const double sine = std::clamp(cut * reach / distance, -1.0, 1.0);
  const double cosine = std::sqrt(1 - square(sine));
  const Millimetres travel = distance * cosine - reach * std::sqrt(1 - square(cut));
  return start + (towards * cosine + left_of(towards) * sine) * std::max(kHair, travel);
}

PerDisc<DiscIndex> opposing_discs(const Position& position) {
  PerDisc<DiscIndex> found;
  for (DiscIndex disc = 0; disc < position.discs.size(); ++disc) {
    if (position.discs[disc].side != position.side()) found.push_back(disc);
  }
  return found;
}

Vec2 Starts::draw(double share, Random& random) const {
  // Right at the front, a shot is shortest, so its error matters least. Right at the back, and at
  // the two ends, the angle is widest. Between them there is seldom anything to gain.
  constexpr Probability kFront = 0.85;
  constexpr Probability kBack = 0.08;
  constexpr double kAtEachEnd = 0.05;
  if (spot) return *spot;
  if (depth == StartDepth::middle) return arc.start_by_share(share);
  const Radians place = kHalfArc * (2 * share - 1) / (1 - 2 * kAtEachEnd);
  const double draw = random.uniform();
  if (depth == StartDepth::any) return arc.free_start(place, kLineReach * (2 * draw - 1));
  return arc.free_start(place,
                        draw < kFront ? kLineReach : (draw < kFront + kBack ? -kLineReach : 0));
}

std::vector<Candidate> direct_shots(const Situation& situation, const Starts& starts, int count,
                                    Random& random) {
  const PerDisc<DiscIndex> targets = opposing_discs(situation.position);
  const int per_start = (kEndsPerTarget + 1) * std::max(1, static_cast<int>(targets.size()));
  const int places = (count + per_start - 1) / per_start;

  std::vector<Candidate> candidates;
  candidates.reserve(static_cast<std::size_t>(places) * static_cast<std::size_t>(per_start));
  for (int i = 0; i < places; ++i) {
    // One random start in each equal stretch of the arc, so that no lane goes unseen.
    const Vec2 start = starts.draw((i + random.uniform()) / places, random);
    if (targets.empty()) sample_at_hole(start, situation.material, random, candidates);
    for (const DiscIndex target : targets)
      sample_at_disc(start, target, situation, random, candidates);
  }
  return candidates;
}

Candidate sample_wild(const FreeArc& arc, Random& random) {
  const Vec2 start = arc.start_by_share(random.uniform());
  const Vec2 end = start + rotated(-start, to_radians(random.uniform(-50, 50)));
  return {shot_towards(start, end, random.uniform(400, kMaxSpeed)), end, std::nullopt,
          ShotKind::wild};
}

}  // namespace crokinole
