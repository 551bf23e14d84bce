#include "physics/hole.hpp"

#include <gtest/gtest.h>

#include "physics/boards.hpp"
#include "tests/support/fixtures.hpp"

namespace crokinole {

namespace {

/// One run of the 3D model.
struct Crossing {
  MmPerSecond speed;
  Millimetres offset;
  bool dropped;
  Degrees turn;
  double speed_kept;
  Millimetres hop;
};

std::vector<Crossing> modelled_crossings(Range speeds) {
  std::istringstream lines(contents(fixture("hole-3d.csv")));
  std::vector<Crossing> crossings;
  std::string line;
  std::getline(lines, line);
  while (std::getline(lines, line)) {
    std::istringstream fields(line);
    std::vector<double> row;
    for (std::string field; std::getline(fields, field, ',');)
      row.push_back(field.empty() ? 0 : std::stod(field));
    if (row[0] >= speeds.low && row[0] <= speeds.high)
      crossings.push_back({row[0], row[1], row[2] == 1, row[4], row[5], row[6]});
  }
  return crossings;
}

/// Due north, with the hole on its left.
HoleCrossing our_crossing(const Crossing& modelled, const Material& material) {
  if (!over_hole({modelled.offset, 0}, material.hole))
    return {.heading = {0, 1}, .speed = modelled.speed};
  return cross_hole({modelled.offset, 0}, {0, 1}, modelled.speed, material);
}

TEST(LippedHole, DropsTheDiscsThatTheModelDrops) {
  const std::vector<Crossing> crossings = modelled_crossings({100, 1000});
  const auto agreed = std::ranges::count_if(crossings, [](const Crossing& each) {
    return our_crossing(each, material_of(Board::tournament)).drops == each.dropped;
  });
  ASSERT_EQ(crossings.size(), 296);
  EXPECT_GE(agreed, 0.93 * 296);
}

TEST(LippedHole, TurnsAndSlowsADiscThatPassesAsTheModelDoes) {
  double turn_error = 0;
  double speed_error = 0;
  int passed = 0;
  for (const Crossing& each : modelled_crossings({100, 3000})) {
    // With no friction, it leaves with the speed that it has at the far lip.
    const HoleCrossing ours = our_crossing(each, {.friction = 0, .hole = HoleRule::lipped});
    if (each.dropped || ours.drops || each.offset > drop_radius(HoleRule::lipped)) continue;
    ++passed;
    turn_error += square(to_degrees(angle_of(ours.heading) - kPi / 2) - each.turn);
    speed_error += square(ours.speed / each.speed - each.speed_kept);
  }
  EXPECT_LT(std::sqrt(turn_error / passed), 9);
  EXPECT_LT(std::sqrt(speed_error / passed), 0.07);
}

TEST(LippedHole, NeverSpeedsADiscUpAndTreatsBothSidesAlike) {
  for (const Board board : {Board::tournament, Board::waxed, Board::old}) {
    for (const Crossing& each : modelled_crossings({0, 3000})) {
      Crossing mirrored = each;
      mirrored.offset = -each.offset;
      const HoleCrossing right = our_crossing(each, material_of(board));
      const HoleCrossing left = our_crossing(mirrored, material_of(board));
      EXPECT_LE(right.speed, each.speed);
      EXPECT_EQ(left.drops, right.drops);
      EXPECT_NEAR(left.speed, right.speed, 1e-9);
      EXPECT_NEAR(left.heading.x, -right.heading.x, 1e-9);
    }
  }
}

TEST(Hop, IsAboutAsHighAsTheModelsAtTheSpeedsOfAnOpenTwenty) {
  double error = 0;
  int passed = 0;
  for (const Crossing& each : modelled_crossings({100, 900})) {
    if (each.dropped || each.offset > drop_radius(HoleRule::lipped)) continue;
    ++passed;
    error += square(hop_of(each.offset, each.speed).height - each.hop);
  }
  EXPECT_LT(std::sqrt(error / passed), 1.5);
}

}  // namespace

}  // namespace crokinole
