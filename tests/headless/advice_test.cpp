#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "game/position_code.hpp"
#include "physics/boards.hpp"
#include "src/coach/accuracy.hpp"
#include "src/coach/habits.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/play/live_odds.hpp"
#include "src/store/drill_library.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/thorough.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using testing::HasSubstr;

Situation situation_with(const Position& position, const Hand& hand = kPersonHand) {
  return {position, {hand, hand, hand, hand}, material_of(kUsualBoard)};
}

/// By fresh draws on the Box2D table, which the coach does not use for its odds.
PerPlan<Probability> true_results(const Situation& situation, const Shot& shot, Random& random) {
  constexpr int kTrials = 120;
  const Position& position = situation.position;
  PerPlan<Probability> results{};
  for (int trial = 0; trial < kTrials; ++trial) {
    const Shot executed =
        executed_shot(shot, situation.hand(), draw_slip(random), FreeArc(position));
    results[index_of(result_of(position, ruling_of(position, executed, situation.material)))] +=
        1.0 / kTrials;
  }
  return results;
}

/// The words and the picture never go against what the odds beside them give as likelier than not.
void expect_agreement(const Suggestion& hint, const Situation& situation) {
  SCOPED_TRACE(hint.reason_words());
  const Odds odds = hint.appraisal.odds.value();
  const Odds picture =
      odds_of(ruling_of(situation.position, hint.likely.typical, situation.material),
              situation.position.side());
  EXPECT_TRUE(odds.foul <= 0.5 || picture.foul == 1);
  EXPECT_TRUE(odds.twenty <= 0.5 || picture.twenty == 1);
  EXPECT_TRUE(odds.takeout <= 0.5 || picture.takeout == 1);
  if (hint.likely.result == Plan::bump || hint.likely.result == Plan::give_up)
    EXPECT_GE(hint.likely.chance, std::max({odds.takeout, odds.twenty, odds.foul}) - 1e-9);
  if (hint.reason_words().starts_with("It takes a disc out"))
    EXPECT_THAT(hint.reason_words(), HasSubstr(percent(odds.takeout) + " of the time"));
}

TEST(Advice, SaysAndShowsWhatMostOftenHappens) {
  const int positions = sample_size(60, 200);
  constexpr PerPlan<std::string_view> kSaid{"is a foul",
                                            "makes a 20",
                                            "takes out two",
                                            "stays put",
                                            "rolls nearer the hole",
                                            "rolls away from the hole",
                                            "goes off too",
                                            "leaves it on",
                                            "stays out of the hole"};
  Random random(1);
  double error = 0;
  int alone = 0;
  for (int i = 0; i < positions; ++i) {
    const Position position = random_position(Mode::singles, random.below(6), random);
    const Situation situation = situation_with(position, levels()[random.below(kLevels)].hand);
    const Advice advice = advise(situation, 1, {}, 0.05);
    alone += int{advice.size() == 1 && position.must_hit()};
    const Suggestion& hint = advice[random.below(advice.size())];
    const PerPlan<Probability> truth = true_results(situation, hint.appraisal.shot, random);
    const std::size_t said = index_of(hint.likely.result);
    expect_agreement(hint, situation);
    error += std::abs(truth[said] - hint.likely.chance) / positions;
    const std::string_view words = hint.likely.through_own ? "" : kSaid[said];
    EXPECT_THAT(hint.reason_words(),
                HasSubstr(fmt::format("{} ({})", words, percent(hint.likely.chance))));

    const Ruling picture = ruling_of(position, hint.likely.typical, situation.material);
    EXPECT_EQ(result_of(position, picture), hint.likely.result) << i;
    if (!picture.next.round_over())
      EXPECT_EQ(hint.sequel_words().find("open 20") == std::string::npos, picture.next.must_hit());
    for (const Suggestion& each : advice)
      EXPECT_EQ(std::ranges::count(advice, each.plan, &Suggestion::plan), 1);
  }
  EXPECT_LT(error, 0.04);
  EXPECT_LT(alone, positions / 20);
}

TEST(Advice, DoesNotCallATakeoutAFoulForEndingInManyWays) {
  const Spread spread{.appraisal = {.odds = Odds{.takeout = 0.58}},
                      .results = {0.2, 0.12, 0, 0.18, 0.1, 0.15, 0.15, 0.1}};
  EXPECT_EQ(spread.likeliest(), Plan::stick);
}

TEST(Advice, CountsATakeoutThatComesWithATwenty) {
  const Position position = position_from_code("CK1-01000077011GHMQG9BBV88Z8");
  for (const double growth : {0, 1}) {
    const Situation situation =
        situation_with(position, {.angle = 2.3, .speed = 0.11, .growth = growth});
    for (const Suggestion& hint : advise(situation, 1, {}, 0.25)) expect_agreement(hint, situation);
  }
  const Spread spread{.appraisal = {.odds = Odds{.twenty = 0.25, .takeout = 0.54}},
                      .results = {0.05, 0.25, 0, 0.2, 0, 0.1, 0.02, 0.38}};
  EXPECT_EQ(spread.likeliest(), Plan::stick);
}

TEST(Advice, NamesAShotThroughYourOwnDisc) {
  const Hand steady{.angle = 0.1, .speed = 0.01};
  const Situation behind =
      situation_with(position_with({{{150, -180}, 0}, {{150, -100}, 1}}), steady);
  const Suggestion through = explain(behind, north_from(150, 2000), 1);
  EXPECT_EQ(through.title(), "Through your own disc");
  EXPECT_EQ(through.title_for_others(), "Through their own disc");
  EXPECT_THAT(through.reason_words(), HasSubstr("takes a disc out and stops"));
  const Situation clear =
      situation_with(position_with({{{-150, -180}, 0}, {{150, -100}, 1}}), steady);
  EXPECT_EQ(explain(clear, north_from(150, 1500), 1).title(), "Hit and stick");
}

TEST(Advice, TellsShotsApartWhenTheGameIsAsGoodAsLost) {
  GameSetup setup = exact_setup(position_with({{{110, -120}, 1}}));
  setup.players[0].hand = levels().front().hand;
  for (const auto& [rival, measure] :
       {std::pair("casual", Measure::round), {"champion", Measure::margin}}) {
    setup.players[1] = bot_controller(bot_named(rival));
    setup.first_round = 3;
    setup.first_score = {0, 4};
    const Situation situation = situation_at(Game(setup), kRoot);
    const Advice advice = advise(situation, 1, {}, 0.1);
    const Appraisal& best = advice.front().appraisal;
    EXPECT_LT(best.value, 0.03);
    EXPECT_EQ(best.measure, measure);
    for (const Suggestion& each : advice) EXPECT_LE(each.appraisal.figure, best.figure);
    const Appraisal wasted = spread_of(situation, north_from(-200, 100)).appraisal;
    EXPECT_GT(best.figure - wasted.figure, measure == Measure::round ? 0.03 : 3);
  }
}

TEST(Advice, CallsAnUnlikelyTwentyABonus) {
  const Position position = position_with({{{40, -25}, 1}});
  const Suggestion hint = explain(situation_with(position, levels()[1].hand),
                                  shot_that_makes(position, Feat::ricochet_twenty), 1);
  EXPECT_NE(hint.likely.result, Plan::twenty);
  EXPECT_THAT(hint.reason_words(),
              HasSubstr("The 20 comes " + percent(hint.appraisal.odds.value().twenty)));
}

TEST(LiveOdds, SayWhetherTheShooterStaysAndAgreeWithAHintThatIsLinedUp) {
  const Situation situation = situation_with(position_with({{{0, -200}, 1}, {{230, -100}, 1}}));
  EXPECT_GT(spread_of(situation, north_from(0, 1500)).appraisal.stays, 0.9);
  EXPECT_LT(spread_of(situation, north_from(-150, 1500)).appraisal.stays, 0.01);
  const Appraisal best = advise(situation, 1, {}, 0.1).front().appraisal;
  EXPECT_EQ(spread_of(situation, best.shot).appraisal.value, best.value);
  EXPECT_LT(spread_of(situation, north_from(-150, 1500)).appraisal.value, best.value);
}

class Hinting : public testing::Test, public PresenterDriver {};

TEST_F(Hinting, APressIsNeverSwallowed) {
  sit_at(Game(exact_setup(position_with({{{110, -120}, 1}}))));
  // Twice before the first is answered.
  presenter().controls().ask_hint();
  presenter().controls().ask_hint();
  while (!presenter().controls().hints().shot()) frame();
  EXPECT_EQ(presenter().controls().hints().chosen(), 1);
  EXPECT_EQ(presenter().aiming()->shot(), presenter().controls().hints().shot());

  // During the bot's turn.
  press(Action::shoot);
  run_to(Kind::placing);
  presenter().controls().ask_hint();
  run_to(Kind::aiming);
  for (int i = 0; i < 3; ++i) frame();
  EXPECT_EQ(presenter().aiming()->shot(), presenter().controls().hints().shot());
}

TEST_F(Hinting, OneOnShowFollowsAChangeOfHand) {
  sit_at(Game(exact_setup(position_with({{{110, -120}, 1}}))));
  presenter().controls().ask_hint();
  while (!presenter().controls().hints().shot()) frame();
  EXPECT_EQ(presenter().controls().hints().advice().front().appraisal.odds.value().foul, 0);

  Controller shaky = game().setup.players[0];
  shaky.hand = {.angle = 8, .speed = 0.2};
  presenter().request(command::SetController{0, shaky});
  for (int i = 0; i < 3; ++i) frame();
  const Appraisal hinted = presenter().controls().hints().advice().at(0).appraisal;
  EXPECT_GT(hinted.odds.value().foul, 0.05);
  EXPECT_EQ(presenter().aiming()->shot(), hinted.shot);
  EXPECT_EQ(hinted.value,
            spread_of(situation_at(game(), game().cursor), hinted.shot).appraisal.value);
}

TEST_F(Hinting, NoneIsPromisedOnceTheGameIsOver) {
  Position position = opening_position(Mode::singles, 1);
  GameSetup setup = exact_setup(position);
  setup.format = {.rounds = 1, .tie_break = TieBreak::draw};
  sit_at(Game(setup));
  press(Action::shoot);
  presenter().controls().ask_hint();
  run_to(Kind::resting);
  EXPECT_FALSE(presenter().controls().hints().wanted() || game().assisted);
}

/// Each shot of a few rounds of one player, who has `hand` and chooses so, against the club bot.
struct Reviewed {
  Game game;
  Review review;
};
Reviewed reviewed_round(const Chooser& chooser, const Hand& hand, int round) {
  GameSetup setup = bot_setup({}, "club", 7);
  setup.material = material_of(kUsualBoard);
  setup.players[0] = {.hand = hand};
  Reviewed played{play_contest_round(setup, round, {chooser, chooser_of(bot_named("club"))}).game};
  for (const NodeId node : shots_to_review(played.game)) {
    if (played.game.tree.before(node).position.player() == 0)
      played.review.push_back(review_shot(shot_to_review(played.game, node), {}, 0.25));
  }
  return played;
}

std::vector<Habit> habits_of(const Chooser& chooser) {
  std::vector<HabitRecord> games(3);
  for (int round = 1; round <= 12; ++round) {
    const auto [game, review] = reviewed_round(chooser, kPersonHand, round);
    for (const ShotReview& shot : review)
      games[round % 3].add(situation_of_turn(game, shot.node), game.tree.turn(shot.node).intended,
                           shot);
  }
  std::vector<Habit> habits;
  for (const FoundHabit& found : habits_in(games)) habits.push_back(found.habit);
  return habits;
}

/// Plays for whatever `likes`, when it has a disc to hit and can get that.
Chooser with_habit(const std::function<bool(const Shot&, const Position&, const Ruling&)>& likes) {
  return {[likes](const Situation& situation, Seed seed) {
    const Position& position = situation.position;
    const Objective objective = [&](const Shot& shot, const Ruling& ruling) {
      return likes(shot, position, ruling);
    };
    const Appraisal liked =
        search(situation, {.simulations = 3000}, fitted_network(position.mode), seed, {}, objective)
            .ranked.front();
    return position.must_hit() && liked.value > 0.4
               ? Choice{liked.shot}
               : chooser_of(bot_named("expert")).choose(situation, seed);
  }};
}

TEST(Habits, APlantedOneIsNamedFirst) {
  EXPECT_EQ(habits_of(with_habit([](const Shot&, const Position& before, const Ruling& ruling) {
              return result_of(before, ruling) == Plan::peel;
            })).at(0),
            Habit::loses_shooter);
  EXPECT_EQ(habits_of(with_habit([](const Shot&, const Position& before, const Ruling& ruling) {
              return result_of(before, ruling) == Plan::bump &&
                     ruling.discs.back().fate == Fate::board;
            })).at(0),
            Habit::leaves_disc);
}

TEST(Habits, LeavingTheShooterNearTheHoleIsFound) {
  EXPECT_THAT(habits_of(with_habit([](const Shot&, const Position& before, const Ruling& ruling) {
                return ruling.takeouts_by(before.side()) > 0 &&
                       ruling.discs.back().fate == Fate::board &&
                       glm::length(ruling.discs.back().at) < 70;
              })),
              testing::Contains(Habit::near_hole));
}

TEST(Habits, ASoundPlayerIsToldOfNoneAndEachHasItsDrill) {
  EXPECT_THAT(habits_of(chooser_of(bot_named("expert"))), testing::IsEmpty());
  for (const HabitFacts& habit : kHabits)
    EXPECT_EQ(std::ranges::count(built_in_drills(), habit.drill_name.english, &Drill::name), 1);
  // One bad game is not a habit.
  HabitRecord bad{20};
  bad.evidence[0] = {12, 1, 0};
  EXPECT_TRUE(habits_in(std::array{bad, HabitRecord{20}}).empty());
  EXPECT_EQ(habits_in(std::array{bad, bad}).size(), 1);
}

TEST(Accuracy, RanksTheLevelsInOrder) {
  const int rounds = sample_size(5, 24);
  std::vector<double> choice;
  std::vector<double> execution;
  for (const Bot& level : levels()) {
    choice.push_back(0);
    execution.push_back(0);
    for (int round = 1; round <= rounds; ++round) {
      const auto [game, review] = reviewed_round(chooser_of(level), level.hand, round);
      const Accuracy accuracy = accuracy_of(game, review, 0);
      choice.back() += accuracy.choice / rounds;
      execution.back() += accuracy.execution.value() / rounds;
    }
    fmt::print("{}: choice {:.3f}, execution {:.3f}\n", level.name, choice.back(),
               execution.back());
  }
  // A few rounds cannot tell neighbours apart.
  for (std::size_t level = 2; level < kLevels; ++level) EXPECT_GT(choice[level], choice[level - 2]);
  // A better player tries harder shots, so the levels are closer in execution.
  EXPECT_GT(execution.back(), execution.front());
}

}  // namespace

}  // namespace crokinole
