#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;

TEST(Zones, ADiscThatTouchesALineTakesTheLowerValue) {
  for (const auto& [line, inside] : {std::pair(101.6, 15), {203.2, 10}, {304.8, 5}}) {
    EXPECT_EQ(zone_points({0, line - 16.676}), inside);
    EXPECT_EQ(zone_points({0, line - 16.674}), inside - 5);
  }
  EXPECT_TRUE(in_the_middle({118.27, 0}));
  EXPECT_FALSE(in_the_middle({118.28, 0}));
}

TEST(Referee, TheHouseOptionDropsPlayToTheMiddle) {
  Position position = position_with({});
  EXPECT_EQ(ruling_of(position, north_from(0, 400)).reason, Reason::short_of_middle);
  position.play_to_middle = false;
  EXPECT_EQ(ruling_of(position, north_from(0, 400)).discs[0].points(), 5);
}

TEST(Placement, TheArcEndsAtFortyEightDegreesForEverySeat) {
  Position position = opening_position(Mode::four);
  for (position.turn = 0; position.turn < 4; ++position.turn) {
    EXPECT_EQ(start_fault(position, start_at(position.seat(), to_radians(-48))), std::nullopt);
    EXPECT_NE(start_fault(position, start_at(position.seat(), to_radians(48.01))), std::nullopt);
  }
}

TEST(Placement, TheWorstHandStillMakesALegalShot) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const auto [position, intended] = random_scene(Mode::four, 40, random);
    const Shot shot =
        executed_shot(intended, {45, 1, 100, 45, 1, 10}, draw_slip(random), FreeArc(position));
    ASSERT_EQ(start_fault(position, shot.start), std::nullopt);
    ASSERT_EQ(speed_fault(shot), std::nullopt);
  }
}

TEST(Placement, ABlockedArcForfeitsTheDisc) {
  GameSetup setup = bot_setup({}, "champion", 1);
  Position& position = setup.start.emplace(opening_position(Mode::singles));
  for (int degrees = -48; degrees <= 48; degrees += 8)
    position.discs.push_back({start_at(Seat::south, to_radians(degrees)) * (286 / kOuterLine), 1});
  Session session(setup);
  play_bot_turn(session);
  EXPECT_TRUE(session.game().tree.turn(1).forfeited());
  EXPECT_EQ(session.game().match().position.left, (PerPlayer<int>{7, 8}));
  EXPECT_EQ(session.game().match().position.discs, position.discs);
  EXPECT_THAT(error_of([&] { session.apply(command::Forfeit{}); }), testing::HasSubstr("blocked"));
}

std::vector<Player> order_of(Position position) {
  std::vector<Player> order;
  for (; !position.round_over(); pass_turn(position)) order.push_back(position.player());
  return order;
}

TEST(Order, TheLonePlayerShootsEveryOtherDisc) {
  EXPECT_EQ(opening_position(Mode::two_v_one).left, (PerPlayer<int>{12, 6, 6}));
  EXPECT_THAT(order_of(opening_position(Mode::two_v_one, 1)), ElementsAre(0, 1, 0, 2));
  EXPECT_THAT(order_of(opening_position(Mode::two_v_one, 1, 1)), ElementsAre(1, 0, 2, 0));
}

TEST(Order, PlayersWithNoDiscsArePassedOver) {
  Position position = opening_position(Mode::four);
  position.left = {2, 0, 0, 1};
  EXPECT_THAT(order_of(position), ElementsAre(0, 3, 0));
  EXPECT_EQ(hammer(position), 0);
}

TEST(Order, TheFirstShotAndTheHammerMoveOnEachRound) {
  for (int round = 1; round <= 5; ++round) {
    const Position position = start_match(usual_format(Mode::doubles), round).position;
    EXPECT_EQ(position.player(), (round - 1) % 4);
    EXPECT_EQ(hammer(position), (round + 2) % 4);
  }
}

TEST(Scoring, EachSystemAwardsWhatTheRulesSay) {
  EXPECT_EQ(round_award(Scoring::tournament, {60, 45}, 2), (Scores{2, 0}));
  EXPECT_EQ(round_award(Scoring::tournament, {45, 45}, 2), (Scores{1, 1}));
  EXPECT_EQ(round_award(Scoring::tournament, {10, 30, 20}, 3), (Scores{2, 6, 4}));
  EXPECT_EQ(round_award(Scoring::tournament, {30, 30, 5, 20}, 4), (Scores{7, 7, 2, 4}));
  EXPECT_EQ(round_award(Scoring::tournament, {5, 5, 5, 20}, 4), (Scores{4, 4, 4, 8}));
  EXPECT_EQ(round_award(Scoring::traditional, {10, 45, 20}, 3), (Scores{0, 25, 0}));
  EXPECT_EQ(round_award(Scoring::traditional, {45, 45, 20}, 3), (Scores{}));
  EXPECT_EQ(round_award(Scoring::totals, {10, 45}, 2), (Scores{10, 45}));
}

Standing after(const Format& format, std::initializer_list<Scores> rounds) {
  Standing standing = start_match(format).standing;
  for (const Scores& points : rounds) standing = after_round(format, standing, points);
  return standing;
}

TEST(Match, EndsAfterItsRoundsOrAtItsTarget) {
  EXPECT_FALSE(after({}, {{5, 0}, {5, 0}, {5, 0}}).over);
  EXPECT_TRUE(after({}, {{5, 0}, {5, 0}, {5, 0}, {0, 5}}).over);
  EXPECT_TRUE(after({.rounds = 0, .target = 5}, {{5, 0}, {5, 0}, {0, 0}}).over);
  EXPECT_EQ(after(usual_format(Mode::three, Scoring::totals), {{100, 120, 0}}).contenders,
            SideSet(0b010));
}

TEST(Match, ALevelGameMayBeADraw) {
  const Standing standing = after({.rounds = 1, .tie_break = TieBreak::draw}, {{5, 5}});
  EXPECT_TRUE(standing.over);
  EXPECT_EQ(standing.contenders, SideSet(0b11));
}

TEST(Match, OnlyTheTiedLeadersCanWinSuddenDeath) {
  const Format format{.mode = Mode::three, .rounds = 1};
  EXPECT_FALSE(after(format, {{20, 20, 0}, {5, 5, 50}}).over);
  const Standing standing = after(format, {{20, 20, 0}, {5, 5, 50}, {5, 10, 50}});
  EXPECT_TRUE(standing.over);
  EXPECT_EQ(standing.contenders, SideSet(0b010));
}

TEST(Match, AShootOutIsTwelveOpenTwentiesASide) {
  const Format format{.mode = Mode::doubles, .rounds = 1, .tie_break = TieBreak::shoot_out};
  Position level = opening_position(Mode::doubles, 0);
  Match match = after_shot(format, start_match(format).standing, level);
  EXPECT_EQ(match.position.left, (PerPlayer<int>{6, 6, 6, 6}));

  match.position.discs = {{{0, 50}, 0}};
  EXPECT_TRUE(after_shot(format, match.standing, match.position).position.discs.empty());
  level.discs = match.position.discs;
  EXPECT_FALSE(after_shot(format, match.standing, level).standing.over);
  level.twenties = {7, 8};
  EXPECT_EQ(after_shot(format, match.standing, level).standing.contenders, SideSet(0b10));
}

TEST(Match, OnlyTheShootOutOfATieBreakStopsOnceItIsDecided) {
  const Standing standing{.stage = Stage::shoot_out, .contenders = all_sides(2)};
  const Position decided{.twenties = {9, 1}, .left = {3, 3}};
  EXPECT_TRUE(
      position_to_count({.tie_break = TieBreak::shoot_out}, standing, decided).round_over());
  // A tournament ranks its entrants by all their 20s.
  const Format ranking{.tie_break = TieBreak::draw, .shoot_out_only = true};
  EXPECT_EQ(position_to_count(ranking, standing, decided), decided);
}

}  // namespace

}  // namespace crokinole
