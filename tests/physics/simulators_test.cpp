#include <gtest/gtest.h>

#include "ai/scenes.hpp"
#include "physics/boards.hpp"
#include "physics/hole.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using Simulator = Outcome (*)(const Discs&, const Shot&, const Material&);
constexpr double kSlowing = 981;

class Simulators : public testing::TestWithParam<Simulator> {
 protected:
  static Outcome play(const Discs& discs, const Shot& shot, const Material& material = {}) {
    return GetParam()(discs, shot, material);
  }
  static Ruling ruled(const Position& position, const Shot& shot) {
    return rule(position, play(position.discs, shot));
  }
  /// Due north along `x`, with this speed on reaching the hole's latitude.
  static Shot arriving(Millimetres x, MmPerSecond speed) {
    return north_from(x, speed_to_reach(-north_from(x, 1).start.y, kSlowing, speed));
  }
};

INSTANTIATE_TEST_SUITE_P(Both, Simulators,
                         testing::Values(static_cast<Simulator>(play_on_table), predict),
                         [](const auto& info) { return info.index == 0 ? "Box2d" : "Predictor"; });

TEST_P(Simulators, ASlideMatchesItsFormula) {
  for (const double friction : {0.05, 0.1, 0.3}) {
    const Shot shot = north_from(150, 600);
    EXPECT_NEAR(play({}, shot, {.friction = friction})[0].at.y,
                shot.start.y + 600 * 600 / (2 * friction * 9810), 0.01);
  }
}

TEST_P(Simulators, ADiscLeavesAtTheEdgeEvenAtTopSpeed) {
  const DiscOutcome disc = play({}, north_from(150, kMaxSpeed))[0];
  EXPECT_EQ(disc.ending, Ending::ditch);
  EXPECT_NEAR(glm::length(disc.at), kSurfaceRadius, 0.01);
}

TEST_P(Simulators, ACutShotMatchesItsFormula) {
  for (const double offset : {0.0, 8.0, -16.0, 28.0}) {
    const Shot shot = north_from(170, 650);
    const Vec2 target(170 + offset, -120);
    const Vec2 contact(170, target.y - std::sqrt(square(kDiscDiameter) - square(offset)));
    const Vec2 normal = (target - contact) / kDiscDiameter;
    const Vec2 velocity(0, std::sqrt(650 * 650 - 2 * kSlowing * (contact.y - shot.start.y)));
    const Vec2 push = normal * (0.9 * glm::dot(velocity, normal));
    const auto rest = [](Vec2 from, Vec2 v) {
      return from + v * (glm::length(v) / (2 * kSlowing));
    };

    const Outcome outcome = play({{target, 1}}, shot);
    EXPECT_LT(glm::distance(outcome[0].at, rest(target, push)), 0.02) << offset;
    EXPECT_LT(glm::distance(outcome[1].at, rest(contact, velocity - push)), 0.02) << offset;
  }
}

TEST_P(Simulators, APegHasItsOwnRestitution) {
  const Vec2 peg = kPegs[6];
  const Shot shot = north_from(peg.x, 800);
  const Millimetres contact = peg.y - kPegReach;
  const double arriving_squared = 800 * 800 - 2 * kSlowing * (contact - shot.start.y);
  EXPECT_NEAR(play({}, shot, {.peg_restitution = 0.5})[0].at.y,
              contact - 0.25 * arriving_squared / (2 * kSlowing), 0.02);
}

TEST_P(Simulators, AWellWeightedDiscDrops) {
  EXPECT_EQ(play({}, arriving(0, 890))[0].ending, Ending::hole);
  EXPECT_EQ(play({}, arriving(8, 400))[0].ending, Ending::hole);
}

TEST_P(Simulators, AFastDiscSkipsOverAndLosesPace) {
  const DiscOutcome disc = play({}, arriving(0, 1000))[0];
  EXPECT_EQ(disc.ending, Ending::surface);
  EXPECT_NEAR(disc.at.y, square(1000 * (1 - 0.81 / 2)) / (2 * kSlowing), 0.05);
}

TEST_P(Simulators, AnOffCentreDiscLipsOutTowardsTheHole) {
  const DiscOutcome disc = play({}, arriving(9, 500))[0];
  const double f = 9 / drop_radius(HoleRule::simple);
  const double w = 900 * (1 - f * f) / 500;
  EXPECT_EQ(disc.ending, Ending::surface);
  EXPECT_NEAR(angle_of(disc.at - Vec2(9, 0)) - kPi / 2, 1.2 * f * w, 1e-3);
}

TEST_P(Simulators, ALippedHoleTipsInADiscThatWouldHangOnASimpleOne) {
  const Shot shot = north_from(0, speed_to_reach(kOuterLine - 12.5, kSlowing));
  EXPECT_EQ(play({}, shot)[0].ending, Ending::surface);
  EXPECT_EQ(play({}, shot, {.hole = HoleRule::lipped})[0].ending, Ending::hole);
}

TEST_P(Simulators, AHangerOfAnOlderGameStaysUntilItIsTouched) {
  const Outcome outcome = play({{{0, 12.5}, 0}}, north_from(150, 600), {.hole = HoleRule::lipped});
  EXPECT_EQ(outcome[0].ending, Ending::surface);
}

TEST_P(Simulators, TheHoleIgnoresADiscThatPassesWide) {
  EXPECT_NEAR(play({}, arriving(18.1, 300))[0].at.x, 18.1, 1e-3);
}

TEST_P(Simulators, AHangerScoresFifteenUntilItIsKnockedIn) {
  const Ruling first =
      ruled(position_with({}), north_from(0, speed_to_reach(kOuterLine - 14, kSlowing)));
  EXPECT_EQ(first.discs[0].fate, Fate::board);
  EXPECT_EQ(first.discs[0].points(), 15);
  const Ruling second = ruled(position_with({{first.discs[0].at, 0}}), north_from(0, 780));
  EXPECT_EQ(second.discs[0].fate, Fate::twenty);
  EXPECT_EQ(round_points(second.next)[0], 35);
}

TEST_P(Simulators, ATwentyInAFoulIsLostAndEarlierOnesAreSafe) {
  Position position = position_with({{{-150, 100}, 1}});
  position.twenties = {2, 0};
  const Ruling ruling = ruled(position, arriving(0, 400));
  EXPECT_EQ(ruling.discs[1].fate, Fate::foul);
  EXPECT_EQ(ruling.next.twenties[0], 2);
}

TEST_P(Simulators, SinkingAnOpposingDiscScoresForItsOwner) {
  const Ruling ruling = ruled(position_with({{{0, -50}, 1}}), north_from(0, 850));
  EXPECT_EQ(ruling.discs[0].fate, Fate::twenty);
  EXPECT_EQ(round_points(ruling.next), (Scores{15, 20}));
}

TEST_P(Simulators, OneDiscFillsTheHoleAndOneThatStopsOnTopDropsAfterIt) {
  const Discs hanger{{{0, -13}, 0}};
  const Material dead{.disc_restitution = 0.2};
  const auto shot = [](MmPerSecond at_contact) {
    return north_from(0, speed_to_reach(kOuterLine - 13 - kDiscDiameter, kSlowing, at_contact));
  };
  const Outcome on_top = play(hanger, shot(740), dead);
  EXPECT_EQ(on_top[0].ending, Ending::hole);
  EXPECT_EQ(on_top[1].ending, Ending::hole);

  const Outcome over = play(hanger, shot(1100), dead);
  EXPECT_EQ(over[0].ending, Ending::hole);
  EXPECT_EQ(over[1].ending, Ending::surface);
  EXPECT_NEAR(over[1].at.y, -13 - kDiscDiameter + square(0.4 * 1100) / (2 * kSlowing), 0.05);
}

TEST_P(Simulators, ATouchingRowPassesTheBlowAlong) {
  const Outcome outcome = play({{{150, -150}, 1}, {{150, -150 + kDiscDiameter - 0.009}, 1}},
                               north_from(150, 800), {.disc_restitution = 1});
  EXPECT_NEAR(outcome[0].at.y, -150, 0.05);
  EXPECT_GT(outcome[1].at.y, 100);
}

Material random_material(Random& random) {
  const auto restitution = [&] {
    return random.chance(0.3) ? static_cast<double>(random.below(2)) : random.uniform();
  };
  Material material = random.chance(0.5) ? Material{}
                                         : Material{std::exp(random.uniform(std::log(0.01), 0)),
                                                    restitution(), restitution()};
  material.hole = random.chance(0.5) ? HoleRule::lipped : HoleRule::simple;
  return material;
}

TEST_P(Simulators, EveryShotEndsWithAllItsDiscsInLegalPlaces) {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const auto [position, shot] = random_scene(Mode::four, random.below(kMaxDiscs), random);
    const Outcome outcome = play(position.discs, shot, random_material(random));
    ASSERT_EQ(outcome.size(), position.discs.size() + 1);
    Discs placed;
    for (const Disc& disc : rule(position, outcome).next.discs) {
      ASSERT_EQ(resting_fault(disc.at, placed), std::nullopt) << "shot " << i;
      placed.push_back(disc);
    }
    for (DiscIndex disc = 0; disc < position.discs.size(); ++disc) {
      ASSERT_TRUE(outcome[disc].in_play || outcome[disc].at == position.discs[disc].at)
          << "shot " << i;
    }
  }
}

TEST_P(Simulators, APackAtTheOverlapLimitBreaksUpAndEndsLegal) {
  Random random(4);
  for (int i = 0; i < 72; ++i) {
    const Position position = packed_position(2 + random.below(46), kDiscDiameter - 0.01, random);
    const Shot shot = shot_towards(start_at(Seat::south, random.uniform(-0.8, 0.8)), {0, -170},
                                   i % 2 == 0 ? kMaxSpeed : 750);
    const Outcome outcome = play(position.discs, shot, {.disc_restitution = 0.4 * (i % 3)});
    Discs placed;
    Millimetres farthest = 0;
    for (DiscIndex disc = 0; disc < position.discs.size(); ++disc)
      farthest = std::max(farthest, glm::distance(outcome[disc].at, position.discs[disc].at));
    for (const Disc& disc : rule(position, outcome).next.discs) {
      ASSERT_EQ(resting_fault(disc.at, placed), std::nullopt) << "shot " << i;
      placed.push_back(disc);
    }
    ASSERT_TRUE(i % 2 == 1 || farthest > 3) << "shot " << i;
  }
}

/// Checks one moment of a trace, and returns its kinetic energy for unit masses.
double checked_energy(const Trace& trace, Seconds time) {
  std::vector<Vec2> places;
  double energy = 0;
  for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc) {
    const auto gone = [&](const TraceEvent& event) {
      return event.disc == disc && event.kind >= EventKind::drop && event.time <= time;
    };
    if (std::ranges::any_of(trace.events, gone)) continue;
    const Leg state = trace.state_at(disc, time);
    energy += length_squared(state.velocity) / 2;
    Millimetres gap = kNever;
    for (const Vec2 peg : kPegs) gap = std::min(gap, glm::distance(peg, state.at) - kPegReach);
    for (const Vec2 other : places)
      gap = std::min(gap, glm::distance(other, state.at) - kDiscDiameter);
    EXPECT_GT(gap, -kOverlapAllowed);
    places.push_back(state.at);
  }
  return energy;
}

TEST(Table, EnergyNeverRisesAndNothingTunnels) {
  Random random(2);
  for (int i = 0; i < 1000 && !HasFailure(); ++i) {
    const auto [position, shot] = random_scene(Mode::singles, random.below(9), random);
    Trace trace;
    play_on_table(position.discs, shot, i % 4 == 0 ? Material{0.1, 1, 1} : Material{}, trace);
    // No disc moves more than about its radius between two looks.
    double energy = square(shot.speed()) / 2;
    for (Seconds time = 0; time < trace.duration && energy > 0;) {
      const double now = checked_energy(trace, time);
      ASSERT_LE(now, energy * (1 + 1e-5)) << "shot " << i;
      energy = now;
      time += kDiscRadius / std::sqrt(2 * energy);
    }
    ASSERT_EQ(checked_energy(trace, trace.duration), 0) << "shot " << i;
  }
}

TEST(Predictor, AgreesWithTheTableOnNinetyNineShotsInAHundredOnEveryBoard) {
  Random random(3);
  for (const Board board : {Board::plain, Board::tournament, Board::waxed, Board::old}) {
    int agreed = 0;
    for (int i = 0; i < 1000; ++i) {
      const auto [position, shot] = random_scene(Mode::singles, 8, random);
      const Ruling real = ruling_of(position, shot, material_of(board));
      const Ruling predicted = rule(position, predict(position.discs, shot, material_of(board)));
      agreed += int{real.reason == predicted.reason &&
                    round_points(real.next) == round_points(predicted.next)};
    }
    EXPECT_GE(agreed, 993) << kBoardNames[index_of(board)];
  }
}

}  // namespace

}  // namespace crokinole
