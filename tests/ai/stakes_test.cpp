#include <gtest/gtest.h>

#include "ai/scenes.hpp"
#include "physics/boards.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

constexpr std::array kScorings{Scoring::tournament, Scoring::traditional, Scoring::totals};

/// The start of a game in which the first side is one level, and all the others another.
Situation game_between(std::string_view first, std::string_view others, const Format& format = {}) {
  const auto [standing, position] = start_match(format);
  Situation situation{.position = position,
                      .material = material_of(kUsualBoard),
                      .game = GameContext{format, standing}};
  for (Player player = 0; player < position.lineup().players; ++player) {
    const Bot bot = bot_named(position.lineup().side[player] == 0 ? first : others);
    situation.hands[player] = bot.hand;
    situation.choosing[player] = choosing_of(bot);
  }
  return situation;
}

Situation at_score(Situation situation, int round, const Scores& score) {
  situation.game.value().standing.round = round;
  situation.game.value().standing.score = score;
  return situation;
}

Probability chance_of_game(const Situation& situation, Side side = 0) {
  const Evaluator evaluator(situation, fitted_network(situation.position.mode));
  return Stakes(situation, side).chance(evaluator.forecast(situation.position), false);
}

Probability chance_once_ended(const Situation& situation, const Scores& points) {
  return Stakes(situation, 0).chance(certain_forecast(points, 2), true);
}

TEST(Stakes, ANewcomerHasNextToNoChanceAgainstChampions) {
  for (const Mode mode : kModes) {
    for (const Scoring scoring : kScorings) {
      const Format format = usual_format(mode, scoring);
      EXPECT_LT(chance_of_game(game_between("novice", "champion", format)),
                mode == Mode::singles ? 0.01 : 0.05)
          << kModeNames[index_of(mode)] << " " << kScoringNames[index_of(scoring)];
      EXPECT_GT(chance_of_game(game_between("champion", "novice", format)),
                format.sides() == 2 ? 0.98 : 0.85)
          << kModeNames[index_of(mode)] << " " << kScoringNames[index_of(scoring)];
    }
  }
}

TEST(Stakes, TheSidesShareTheGameAndALeadHelpsInEveryFormat) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Mode mode = kModes[random.below(kModes.size())];
    Format format = usual_format(mode, kScorings[random.below(kScorings.size())]);
    format.tie_break = static_cast<TieBreak>(random.below(3));
    const int unit = format.scoring == Scoring::tournament ? 1 : 10;
    if (random.chance(0.5)) {
      const bool race = random.chance(0.5);
      const int length = 1 + static_cast<int>(random.below(40));
      format.rounds = race ? 0 : length;
      format.target = race ? (length + 6) * unit : 0;
    }
    Scores score{};
    for (Side side = 0; side < format.sides(); ++side)
      score[side] = unit * static_cast<int>(random.below(4));
    const std::string_view first = levels()[random.below(kLevels)].name;
    const Situation start = game_between(first, levels()[random.below(kLevels)].name, format);
    const Situation situation = at_score(start, 1, score);
    Probability all = 0;
    for (Side side = 0; side < format.sides(); ++side) all += chance_of_game(situation, side);
    EXPECT_NEAR(all, 1, 0.06) << trial;
    score[0] += 2 * unit;
    EXPECT_GE(chance_of_game(at_score(start, 1, score)), chance_of_game(situation) - 1e-3) << trial;
  }
}

TEST(Stakes, LaterRoundsGoAsTheyWouldBetweenThesePlayers) {
  // Level before the last round, which is then the whole of a drawn game.
  const Situation situation =
      at_score(game_between("expert", "club", {.tie_break = TieBreak::draw}), 3, {2, 2});
  const Forecast last = Evaluator(situation, fitted_network(Mode::singles))
                            .forecast(opening_position(Mode::singles, 8, 3));
  EXPECT_GT(last.share(0), 0.6);
  EXPECT_NEAR(chance_once_ended(situation, {0, 0}), last.share(0), 1e-6);
  EXPECT_NEAR(chance_once_ended(situation, {5, 0}), 1 - last.win[1] / 2, 1e-6);
}

TEST(Stakes, ALongGameIsCountedAndEstimatedAlike) {
  const auto over = [](int rounds) {
    return chance_of_game(game_between("champion", "expert", {.rounds = rounds}));
  };
  EXPECT_GT(over(13), over(4) + 0.05);
  EXPECT_NEAR(over(14) - over(13), over(13) - over(12), 0.02);
}

TEST(Stakes, ATieBreakGoesToTheBetterPlayer) {
  const auto after_a_tie = [](TieBreak tie_break) {
    return chance_once_ended(
        at_score(game_between("club", "casual", {.tie_break = tie_break}), 4, {3, 3}), {0, 0});
  };
  EXPECT_EQ(after_a_tie(TieBreak::draw), 0.5);
  EXPECT_NEAR(after_a_tie(TieBreak::sudden_death), 0.87, 0.05);
  // Twelve shots each at 55% and 35%, and again if they tie.
  EXPECT_NEAR(after_a_tie(TieBreak::shoot_out), 0.885, 0.04);

  Situation level = game_between("club", "casual", {.tie_break = TieBreak::shoot_out});
  level.game.value().standing.stage = Stage::shoot_out;
  level.position.twenties = {5, 5};
  level.position.left = {};
  EXPECT_NEAR(chance_of_game(level), after_a_tie(TieBreak::shoot_out), 0.03);
}

TEST(Stakes, AgreesWithWholeGames) {
  // Against what `odds` measures over whole games.
  Situation top = game_between("champion", "expert");
  const Probability past_peg = chance_of_game(top);
  EXPECT_NEAR(past_peg, 0.73, 0.03);
  EXPECT_NEAR(
      chance_of_game(game_between("casual", "novice", usual_format(Mode::four, Scoring::totals))),
      0.69, 0.05);
  EXPECT_NEAR(
      chance_of_game(game_between("club", "casual", usual_format(Mode::four, Scoring::totals))),
      0.78, 0.05);
  // The edge goes with the spot, whoever shoots from it.
  std::swap(top.choosing[0].value().spot, top.choosing[1].value().spot);
  EXPECT_LT(chance_of_game(top), past_peg - 0.02);
}

TEST(Stakes, AllowsForAStyleAndForAnOddHand) {
  // Against what `odds` measures over whole games.
  EXPECT_NEAR(chance_of_game(game_between("novice", "goose")), 0.46, 0.08);
  EXPECT_NEAR(chance_of_game(game_between("novice", "chipmunk")), 0.82, 0.05);
  EXPECT_NEAR(chance_of_game(game_between("novice", "hare")), 0.7, 0.05);
  Situation styled = game_between("club", "club");
  const Probability plain = chance_of_game(styled);
  styled.choosing[1].value().style = Style::ricochet;
  EXPECT_GT(chance_of_game(styled), plain + 0.1);
}

TEST(Evaluator, AllowsForAStyleAndForAnOddHandInASingleRound) {
  // `arena` gives goose half of its rounds against the novice, and otter 62% against casual.
  for (const auto& [rival, level, share] :
       {std::tuple("goose", "novice", 0.5), {"otter", "casual", 0.62}}) {
    Situation situation = game_between(rival, level);
    situation.game.reset();
    const Evaluator evaluator(situation, fitted_network(Mode::singles));
    double stated = 0;
    for (const std::size_t first : {0U, 1U})
      stated += evaluator.forecast(opening_position(Mode::singles, 8, first)).share(0) / 2;
    EXPECT_NEAR(stated, share, 0.07) << rival;
  }
}

Measure measure_in(const Situation& situation) {
  return judge_shot(situation, north_from(0, 875), 2, 1).measure;
}

TEST(Yardstick, IsTheRoundInADecidedGameAndTheMarginInADecidedRound) {
  EXPECT_EQ(measure_in(game_between("club", "expert")), Measure::game);
  EXPECT_EQ(measure_in(game_between("casual", "expert")), Measure::round);
  Situation won = at_score(game_between("club", "club"), 4, {6, 0});
  EXPECT_EQ(measure_in(won), Measure::round);
  won.position.twenties = {5, 0};
  won.position.left = {2, 2};
  EXPECT_EQ(measure_in(won), Measure::margin);
}

TEST(Yardstick, ALooseBotChoosesInADecidedGameAsItWouldForTheRound) {
  Random random(2);
  int alike = 0;
  for (const Scores& score : {Scores{6, 0}, Scores{0, 6}}) {
    for (Seed seed = 0; seed < 6; ++seed) {
      Situation situation = at_score(game_between("club", "club"), 4, score);
      situation.position = random_position(Mode::singles, 3, random);
      const Shot in_game = decide(bot_named("club"), situation, seed).shot().value();
      situation.game.reset();
      const Shot alone = decide(bot_named("club"), situation, seed).shot().value();
      alike += int{glm::distance(in_game.start, alone.start) < 1 &&
                   glm::distance(in_game.velocity, alone.velocity) < 10};
    }
  }
  // The game still counts for a little, which can tip a close choice.
  EXPECT_GE(alike, 10);
}

}  // namespace

}  // namespace crokinole
