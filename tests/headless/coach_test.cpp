#include <gmock/gmock.h>

#include "src/coach/accuracy.hpp"
#include "src/coach/advisor.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/error_lab.hpp"
#include "src/coach/exercise.hpp"
#include "src/coach/review_account.hpp"
#include "src/coach/spread.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/coach/words/worth_words.hpp"
#include "src/room/situations.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/game_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

GameSetup person_at(const Position& position, Seed seed) {
  GameSetup setup{.seed = seed, .start = position};
  setup.players.fill({.hand = kPersonHand});
  return setup;
}

GameSetup named() {
  return {.players = {Controller{"You"}, {"Ann"}}};
}

TEST(Review, FindsAPlantedBlunder) {
  Session session(bot_setup({.rounds = 1}, "club", 3));
  const Game& game = session.game();
  for (int turn = 0; turn < 8; ++turn) {
    if (turn == 4) {
      session.apply(command::Shoot{{FreeArc(game.match().position).nearest_start(0), {0, -500}}});
    } else {
      play_bot_turn(session);
    }
  }
  const auto loss = [&](NodeId node) { return review_shot(game, node).choice_loss(); };
  EXPECT_EQ(std::ranges::max(shots_to_review(game), {}, loss), 5);
  EXPECT_GT(loss(5), 0.05);
}

TEST(Review, BlamesExecutionForAGoodShotThatSlipped) {
  Position position = position_with({});
  position.twenties = {0, 1};
  position.left = {1, 0};
  for (Seed seed = 0;; ++seed) {
    Session session(person_at(position, seed));
    session.apply(command::Shoot{{{0, kLineReach - kOuterLine}, {0, 856}}});
    if (session.game().tree.turn(1).ruling.twenties_for(0) > 0) continue;
    const ShotReview review = review_shot(session.game(), 1);
    EXPECT_LT(review.choice_loss(), 0.015);
    EXPECT_NEAR(review.execution(), -0.35, 0.03);
    return;
  }
}

/// A game whose one turn is a disc thrown away by Ann, with a disc to hit.
Game wasted_shot(const PerSide<int>& twenties = {}) {
  Position position = position_with({{{-110, 120}, 0}});
  position.turn = 1;
  position.twenties = twenties;
  position.left = {2, 3};
  GameSetup setup = person_at(position, 1);
  setup.players[0].name = "You";
  setup.players[1].name = "Ann";
  setup.players[1].profile = 7;
  Session session(setup);
  session.apply(command::Shoot{{start_at(Seat::north, 0), {0, 500}}});
  return session.game();
}

TEST(Review, TellsTheOtherSidesMistakeFromTheirSide) {
  const Game game = wasted_shot();
  const ShotReview review = review_shot(game, 1);
  EXPECT_EQ(grade_title(review), "A mistake");
  EXPECT_THAT(
      review_words(game, review),
      HasSubstr("Ann's chance of the round: " + percent(review.best.forecast.share(1)) +
                " with the best shot, " + percent(review.intended.share(1)) + " with this"));
}

TEST(Review, GradesByTheMarginInARoundThatIsDecided) {
  for (const PerSide<int>& twenties : {PerSide<int>{6, 0}, PerSide<int>{0, 6}}) {
    const Game game = wasted_shot(twenties);
    const ShotReview review = review_shot(game, 1);
    EXPECT_LT(review.choice_loss(), 0.01);
    EXPECT_EQ(grade_of(review), Grade::mistake);
    EXPECT_THAT(review_words(game, review), HasSubstr("as good as decided"));
    EXPECT_THAT(cost_words(review), testing::EndsWith(" points"));
    const Exercise again = second_try(game, {review}, {});
    EXPECT_FALSE(again.judge(game.tree.turn(1)).passed);
    EXPECT_TRUE(again.judge({.intended = review.best.shot}).passed);
  }
}

TEST(SecondTry, GivesTheReviewsOwnAccountOfTheBestShot) {
  const Game game = wasted_shot();
  const ExplainedReview explained = explained_review(shot_to_review(game, 1));
  const auto& [review, best] = explained;
  EXPECT_EQ(best.appraisal.value, review.best.value);
  const Exercise again = second_try(game, explained, {});
  EXPECT_EQ(again.answer, best.appraisal.shot);
  EXPECT_EQ(again.account.value().picture, best.likely.typical);
  EXPECT_THAT(again.account.value().words, HasSubstr(best.reason_words()));
  EXPECT_THAT(again.judge({.intended = review.best.shot}).words,
              HasSubstr("wins the round " + chance_words(review.best.value)));
}

TEST(SecondTry, MeasuresOnlyThePlayerWhoseShotItWas) {
  Game game = wasted_shot();
  const auto measures = [&](ProfileId at_hand) {
    return second_try(game, {{.node = 1}}, {.id = at_hand}).measures;
  };
  EXPECT_TRUE(measures(7));
  EXPECT_FALSE(measures(8));
  EXPECT_TRUE(second_try(game, {{.node = 1}}, {.id = 8, .other_ids = {7}}).measures);
  game.setup.terms.kind = GameKind::practice;
  EXPECT_FALSE(measures(7));
  game.setup.terms = {};
  game.setup.players[1].bot = "club";
  EXPECT_FALSE(measures(7));
  game.setup.players[1] = {.name = "A guest"};
  EXPECT_FALSE(measures(7) || measures(kGuest));
}

TEST(Advisor, GivesReasonsAndNeverChangesWhatAShotDoes) {
  const GameSetup setup = person_at(position_with({{{110, -120}, 1}}), 3);
  Session advised(setup);
  const Advice advice =
      advise(situation_at(advised.game(), kRoot), advised.seed_for(Purpose::odds));
  advised.apply(command::MarkAssisted{});
  ASSERT_FALSE(advice.empty());
  EXPECT_THAT(advice[0].reason_words(), HasSubstr("takes a disc out"));

  Session alone(setup);
  for (Session* session : {&advised, &alone})
    session->apply(command::Shoot{advice[0].appraisal.shot});
  EXPECT_TRUE(advised.game().tree == alone.game().tree);
}

TEST(Advisor, LiveOddsMatchTheOpenTwentyRate) {
  EXPECT_NEAR(spread_of({position_with({}), {kPersonHand}}, north_from(0, 877)).odds().twenty,
              open_twenty_rate(kPersonHand, {}), 0.03);
}

TEST(ErrorLab, MatchMyGameGivesTheRateAskedForOnTheTable) {
  for (const double wanted : {0.1, 0.45, 0.9}) {
    GameSetup setup = person_at(position_with({}), 1);
    setup.players[0].hand = hand_for_rate(wanted, {});
    int sunk = 0;
    for (setup.seed = 0; setup.seed < 2500; ++setup.seed) {
      Session session(setup);
      session.apply(command::Shoot{north_from(0, 865)});
      sunk += session.game().tree.turn(1).ruling.twenties_for(0);
    }
    EXPECT_NEAR(sunk / 2500.0, wanted, 0.025);
  }
}

TEST(ErrorLab, TheBestAimOnAnOpenBoardIsAtTheHole) {
  const AimMap map = map_aims({position_with({}), {kPersonHand, kPersonHand}}, north_from(0, 875));
  EXPECT_NEAR(to_degrees(map.headings[std::ranges::max_element(map.values) - map.values.begin()]),
              90, 0.6);
  EXPECT_TRUE(std::ranges::is_sorted(rate_by_error(kPersonHand, {}), std::greater()));
}

TEST(Drills, EachCanBeSolvedOnTheTableWithinAFairPar) {
  std::vector<Drill> drills = built_in_drills();
  EXPECT_GE(drills.size(), 30);
  for (const Exercise& step : lesson(Release::timed)) drills.push_back(step.drill);
  for (const Drill& drill : drills) {
    const Appraisal best = solve_drill(drill, kPersonHand, Exercise{}.material);
    EXPECT_GE(best.value, 0.098) << drill.name;
    GameSetup setup = person_at(drill.position, 0);
    setup.material = Exercise{}.material;
    bool solved = false;
    for (; setup.seed < 60 && !solved; ++setup.seed) {
      Session session(setup);
      const Events events = session.apply(command::Shoot{best.shot});
      solved = goal_met(drill.goal, drill.position, session.game().tree.turn(1).ruling,
                        std::get<event::TurnPlayed>(events[0]).trace);
    }
    EXPECT_TRUE(solved) << drill.name;
    const Turn dribble{.executed = north_from(-200, 50),
                       .ruling = ruling_of(drill.position, north_from(-200, 50))};
    EXPECT_FALSE(
        goal_met(drill.goal, drill.position, dribble.ruling, trace_of(drill.position, dribble)))
        << drill.name;
  }
}

TEST(Words, SayTheRulingPlainly) {
  const Position position = position_with({{{150, -100}, 1}});
  EXPECT_THAT(ruling_words(named(), position, ruling_of(position, north_from(0, 875))),
              HasSubstr("Foul: none of Ann's discs was hit"));
  EXPECT_EQ(ruling_words(named(), position, ruling_of(position, north_from(150, 1500))),
            "Ann's disc is in the ditch. The shooter lies in the 5.");
  EXPECT_EQ(ruling_words(named(), position, ruling_of(position, north_from(130, 3000))),
            "The shooter and Ann's disc are in the ditch.");
}

TEST(Words, GiveTheTrueReasonForAForfeit) {
  Position position = open_game(fixture("faults/47-discs-game.json")).match().position;
  position.discs.push_back({{0, 270}, 0});
  EXPECT_THAT(ruling_words(named(), position, rule_forfeit(position)),
              HasSubstr("The board is full"));
  position.discs.erase(0);
  EXPECT_THAT(ruling_words(named(), position, rule_forfeit(position)),
              HasSubstr("No room on the line"));
}

}  // namespace

}  // namespace crokinole
