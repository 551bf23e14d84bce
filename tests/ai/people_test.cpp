#include <gtest/gtest.h>

#include "ai/cast.hpp"
#include "ai/scenes.hpp"
#include "physics/boards.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

Situation meeting(const Hand& first, const Hand& second, Board board = Board::tournament) {
  return {position_with({}), {first, second}, material_of(board)};
}

Probability share_in(const Situation& situation) {
  return Evaluator(situation, fitted_network(Mode::singles)).forecast(situation.position).share(0);
}

TEST(Spots, ALevelPlaysEveryOpenTwentyFromItsOwnUnlessTheLaneIsShut) {
  for (const Bot& bot : levels()) {
    Situation situation = meeting(bot.hand, bot.hand);
    const Vec2 spot = decide(bot, situation, 1).shot().value().start;
    EXPECT_NEAR(place_of(Seat::south, spot), bot.thinking.spot.value(), 1e-9) << bot.name;
    for (Seed seed = 2; seed < 6; ++seed)
      EXPECT_EQ(decide(bot, situation, seed).shot().value().start, spot) << bot.name;
    situation.position.discs = {{spot * 0.8, 0}};
    EXPECT_NE(decide(bot, situation, 1).shot().value().start, spot) << bot.name;
  }
}

TEST(Starts, StrongBotsLeaveTheLinesMiddleAndOthersKeepToIt) {
  Situation situation = meeting(kPersonHand, kPersonHand);
  situation.position.discs = {{{40, -22}, 1}};
  const auto forward = [&](const Bot& bot) {
    return forward_of(decide(bot, situation, 1).shot().value().start);
  };
  Bot expert = bot_named("expert");
  EXPECT_NEAR(forward(expert), kLineReach, 1e-6);
  expert.thinking.off_line = false;
  for (const Bot& bot : {expert, bot_named("novice"), bot_named("classic")})
    EXPECT_NEAR(forward(bot), 0, 1e-6) << bot.name;
}

TEST(Starts, ALooseBotSeldomPressesToTheVeryFront) {
  Random random(1);
  const Bot club = bot_named("club");
  int at_the_front = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    Situation situation = meeting(club.hand, club.hand);
    situation.position = random_position(Mode::singles, seed % 4, random);
    at_the_front +=
        int{forward_of(decide(club, situation, seed).shot().value().start) > kLineReach - 1};
  }
  EXPECT_LE(at_the_front, 8);
}

TEST(Looseness, ChoosesAWorseShotAtTimesButNeverAFoolishOne) {
  Random random(1);
  const Bot loose = bot_named("casual");
  Thinking strict = loose.thinking;
  strict.looseness = 0;
  int changed = 0;
  double lost = 0;
  constexpr int kPositions = 80;
  for (int i = 0; i < kPositions; ++i) {
    const Situation situation{random_position(Mode::singles, 3, random), {loose.hand, loose.hand}};
    const auto chosen = [&](const Thinking& thinking) {
      return search(situation, thinking, fitted_network(Mode::singles), i).ranked.front();
    };
    const Appraisal best = chosen(strict);
    const Appraisal played = chosen(loose.thinking);
    changed += int{best.shot != played.shot};
    lost += (best.value - played.value) / kPositions;
  }
  EXPECT_GT(changed, kPositions / 4);
  EXPECT_GT(lost, 0);
  EXPECT_LT(lost, loose.thinking.looseness);
}

TEST(Styles, EachShowsItsOwnMarkMoreThanAnyOtherDoes) {
  constexpr std::size_t kStyles = kStyleNames.size();
  std::array<std::array<int, kStyles>, kStyles> shown{};
  Random random(2);
  for (int i = 0; i < 40; ++i) {
    Bot bot = bot_named("club");
    Situation situation = meeting(bot.hand, bot.hand);
    situation.position.discs = {{random_position(Mode::singles, 1, random).discs[0].at, 1}};
    for (std::size_t style = 0; style < kStyles; ++style) {
      bot.thinking.style = static_cast<Style>(style);
      const Shot shot = decide(bot, situation, 1).shot().value();
      for (const Slip& slip : even_slips(40, random)) {
        const Position& position = situation.position;
        const Outcome outcome =
            predict(position.discs, executed_shot(shot, bot.hand, slip, FreeArc(position)),
                    situation.material);
        for (std::size_t mark = 0; mark < kStyles; ++mark)
          shown[mark][style] += int{
              shows_style(static_cast<Style>(mark), position, outcome, rule(position, outcome))};
      }
    }
  }
  for (std::size_t mark = 1; mark < kStyles; ++mark)
    EXPECT_EQ(std::ranges::max_element(shown[mark]) - shown[mark].begin(), mark)
        << kStyleNames[mark];
}

TEST(Styles, DoNotFlatterTheStatedValue) {
  Bot bot = bot_named("greedy");
  bot.thinking.style = Style::peeler;
  Situation situation = meeting(bot.hand, bot.hand);
  situation.position.discs = {{{0, -220}, 1}};

  const Appraisal chosen = decide(bot, situation, 1).ranked.front();
  EXPECT_NEAR(chosen.value, chosen.forecast.lead(0, 2), 1e-9);
}

TEST(Evaluator, KnowsAnExactHandFromAGoodOne) {
  Situation situation = meeting({}, bot_named("novice").hand);
  situation.position.twenties = {2, 0};
  EXPECT_GT(share_in(situation), 0.95);
  EXPECT_GT(share_in(meeting({}, bot_named("champion").hand)), 0.85);
}

TEST(Evaluator, RanksTheLevelsAndKnowsHowTheyChooseFromTheirHands) {
  const Hand club = bot_named("club").hand;
  Probability above = 1.05;
  for (const Bot& level : levels()) {
    EXPECT_EQ(level_like(level.hand).name, level.name);
    const Probability share = share_in(meeting(club, level.hand));
    EXPECT_LT(share, above - 0.05) << level.name;
    above = share;
  }
  Situation careless = meeting(club, club);
  careless.choosing[1] = choosing_of(bot_named("novice"));
  EXPECT_GT(share_in(careless), share_in(meeting(club, club)) + 0.05);
}

TEST(Evaluator, ExpectsFewerPointsOnABoardWhereTwentiesAreHarder) {
  const auto points_on = [](Board board) {
    const Situation situation = meeting(kPersonHand, kPersonHand, board);
    return Evaluator(situation, fitted_network(Mode::singles))
        .forecast(situation.position)
        .points[0];
  };
  ASSERT_LT(open_twenty_rate(kPersonHand, material_of(Board::old)),
            open_twenty_rate(kPersonHand, material_of(Board::waxed)) - 0.05);
  EXPECT_LT(points_on(Board::old), points_on(Board::waxed) - 5);
}

TEST(Evaluator, GivesOneForecastWhicheverPositionItWasMadeFor) {
  Situation situation = meeting(kPersonHand, bot_named("casual").hand);
  const Position next = ruling_of(situation.position, north_from(10, 720)).next;
  const Network& network = fitted_network(Mode::singles);
  const Forecast predicted = Evaluator(situation, network).forecast(next);
  situation.position = next;
  EXPECT_EQ(predicted.win, Evaluator(situation, network).forecast(next).win);
}

TEST(RoughTwentyRate, FollowsThePlayedOneOnEveryBoard) {
  for (const Board board : {Board::tournament, Board::waxed, Board::old}) {
    for (const Bot& level : levels())
      EXPECT_NEAR(rough_twenty_rate(level.hand, material_of(board)),
                  open_twenty_rate(level.hand, material_of(board)), 0.06);
  }
}

}  // namespace

}  // namespace crokinole
