#include <gmock/gmock.h>

#include <set>

#include "src/coach/highlights.hpp"
#include "src/coach/words/win_words.hpp"
#include "src/play/presentation.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_film.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Moments : public testing::Test, public PresenterDriver {
 protected:
  struct Seen {
    std::vector<Cue> cues;
    std::set<std::string> banners;
    bool sparks = false;
    bool replayed = false;
  };

  void start(const Position& position, int rounds = 4) {
    GameSetup setup = exact_setup(position);
    setup.format.rounds = rounds;
    setup.players = {Controller{"Ann"}, Controller{"Bo"}};
    sit_at(Game(setup), {.instant_replays = true});
  }

  Seen watch(const Shot& shot) {
    Seen seen;
    shoot(shot);
    while (presenter().phase() == Kind::watching || presenter().phase() == Kind::reliving) {
      for (const TimedCue& each : frame().cues) seen.cues.push_back(each.cue);
      const BoardScene scene = scene_of(presenter(), settings);
      for (const BoardLabel& label : scene.labels) seen.banners.insert(label.text + label.aside);
      seen.sparks = seen.sparks || std::ranges::any_of(scene.over_discs, [](const Mark& each) {
                      return std::holds_alternative<mark::Spark>(each);
                    });
      seen.replayed =
          seen.replayed || camera_wish_of(presenter(), View::top, settings).close.has_value();
    }
    return seen;
  }

  const Position two_ = position_with({{{-30, -130}, 1}, {{14, -135}, 1}});
  const Shot double_ = shot_that_makes(two_, Feat::double_takeout);
};

TEST_F(Moments, EachHasItsOwnSoundAndThePlayersNameAndOnlyTheRareAreReplayed) {
  start(opening_position(Mode::singles));
  Seen seen = watch(north_from(0, 875));
  EXPECT_THAT(seen.cues, ElementsAre(Cue::twenty));
  EXPECT_THAT(seen.banners, Contains("Twenty!Ann"));
  EXPECT_TRUE(seen.sparks && !seen.replayed);

  start(two_);
  seen = watch(double_);
  EXPECT_THAT(seen.cues, ElementsAre(Cue::double_takeout));
  EXPECT_TRUE(seen.sparks && seen.replayed);

  const Position near_hole = position_with({{{40, -25}, 1}});
  start(near_hole);
  seen = watch(shot_that_makes(near_hole, Feat::ricochet_twenty));
  EXPECT_THAT(seen.cues, ElementsAre(Cue::ricochet));
  EXPECT_THAT(seen.banners, Contains("Ricochet 20!Ann"));
  EXPECT_TRUE(seen.replayed);
}

TEST_F(Moments, AFoulIntoTheHoleIsNone) {
  start(position_with({{{200, 100}, 1}}));
  const Seen seen = watch(north_from(0, 875));
  EXPECT_THAT(seen.cues, ElementsAre());
  EXPECT_FALSE(seen.sparks);
}

TEST_F(Moments, ReducedMotionKeepsOnlyTheWordsAndTheSound) {
  settings.reduced_motion = true;
  start(two_);
  const Seen seen = watch(double_);
  EXPECT_THAT(seen.cues, ElementsAre(Cue::double_takeout));
  EXPECT_THAT(seen.banners, Contains("Double takeout!Ann"));
  EXPECT_FALSE(seen.sparks || seen.replayed);
}

TEST_F(Moments, AnyKeySkipsAReplayAndSkippingTheShotSkipsItToo) {
  start(two_);
  shoot(double_);
  run_to(Kind::reliving);
  frame({.device = Device::keyboard, .key = "K"});
  EXPECT_EQ(presenter().phase(), Kind::aiming);

  start(two_);
  shoot(double_);
  press(Action::skip);
  EXPECT_EQ(presenter().phase(), Kind::aiming);
}

TEST_F(Moments, ADecidingShotIsCalledOnceAndReplayedIfItComesOff) {
  Position position = position_with({{{0, -150}, 1}});
  position.left = {1, 0};
  for (const bool hits : {true, false}) {
    start(position);
    EXPECT_EQ(frame().cues.at(0).cue, Cue::last_shot);
    EXPECT_TRUE(frame().cues.empty());
    EXPECT_EQ(presenter().playback().call().value().need, "Needs a takeout, and to stay on");
    EXPECT_EQ(watch(north_from(hits ? 0 : 150, 2400)).replayed, hits);
  }
}

std::string call(Position position, int own_twenties, int their_twenties, Standing standing = {}) {
  position.left = {1, 0};
  position.twenties = {own_twenties, their_twenties};
  standing.contenders = all_sides(2);
  const std::optional<LastShotCall> called = call_for({}, {standing, position});
  return called ? called->stakes + ". " + called->need : "";
}

TEST(LastShots, SayTheLeastThatWillDoAndWhatFor) {
  const Position empty = opening_position(Mode::singles);
  const Position fifteen = position_with({{{50, 0}, 1}});
  EXPECT_EQ(call(empty, 0, 0), "Last shot, for the round. Needs a disc on the 15 line");
  EXPECT_EQ(call(empty, 0, 1), "Last shot, to tie the round. Needs a 20");
  EXPECT_EQ(call(position_with({{{50, 0}, 1}, {{0, 150}, 0}}), 0, 0),
            "Last shot, for the round. Needs a takeout");
  EXPECT_EQ(call(position_with({{{50, 0}, 1}, {{0, 150}, 0}}), 0, 1),
            "Last shot, for the round. Needs a takeout, and to stay in the 15");
  EXPECT_EQ(call(position_with({{{150, 0}, 1}, {{0, 150}, 0}}), 0, 0),
            "Last shot, for the round. Needs a takeout, or a hit that stays on");
  EXPECT_EQ(call(fifteen, 0, 1, {.round = 4, .score = {4, 2}}),
            "Last shot, for the game. Needs a takeout and a 20");
  EXPECT_EQ(call(fifteen, 0, 0, {.round = 4, .score = {2, 4}}),
            "Last shot, to stay in the game. Needs a takeout, and to stay on");
  EXPECT_EQ(call(position_with(
                     {{{50, 0}, 1}, {{0, 150}, 1}, {{0, 250}, 1}, {{-150, 0}, 0}, {{-250, 0}, 0}}),
                 0, 0),
            "Last shot, for the round. Needs a takeout, and to stay on");
  // Already won, and beyond reach.
  EXPECT_EQ(call(fifteen, 1, 0), "");
  EXPECT_EQ(call(fifteen, 0, 2), "");
  EXPECT_FALSE(call_for({}, start_match({})));
}

TEST(LastShots, OfAShootOutAreCalledAsSoonAsOneCanEndIt) {
  const Format format{.tie_break = TieBreak::shoot_out, .shoot_out_stops = true};
  Match match{{.round = 5, .stage = Stage::shoot_out, .contenders = all_sides(2)},
              opening_position(Mode::singles)};
  match.position.left = {3, 3};
  const auto stakes = [&](int own, int theirs) {
    match.position.twenties = {own, theirs};
    return call_for(format, match).value_or(LastShotCall{}).stakes;
  };
  EXPECT_EQ(stakes(5, 2), "For the game");
  EXPECT_EQ(stakes(2, 5), "To stay in the game");
  EXPECT_EQ(stakes(4, 2), "");
}

TEST_F(Moments, AGamesBestShotsAreItsRarest) {
  start(two_);
  watch(double_);
  watch(shot_towards(start_at(Seat::north, 0), {0, 0}, 200));
  const std::vector<Highlight> best = best_shots(game(), 3);
  ASSERT_EQ(best.size(), 1);
  EXPECT_EQ(best[0].turn, 1);

  const std::vector<Highlight> three = best_shots(play_out(bot_setup({}, "casual", 1)), 3);
  ASSERT_EQ(three.size(), 3);
  EXPECT_TRUE(std::ranges::is_sorted(three, std::greater(), &Highlight::merit));
  EXPECT_THAT(three, Not(Contains(testing::Field(&Highlight::name, ""))));
  std::set<std::string> names;
  const std::vector<Highlight> many = best_shots(play_out(bot_setup({}, "casual", 1)), 20);
  for (const Highlight& shot : many) names.insert(shot.name);
  EXPECT_EQ(names.size(), many.size());
}

TEST(Wins, SayHowTheyCame) {
  const auto words = [](const std::vector<Scores>& rounds, Stage last = Stage::regular) {
    ScoreCard card{.standing = {.contenders = 0b10, .over = true}};
    for (const Scores& points : rounds)
      card.rounds.push_back({.points = points, .twenties = {points[0] / 20, points[1] / 20}});
    card.rounds.back().stage = last;
    // One of the winner's 20s was a gift.
    card.players[1].twenties = -1;
    for (const RoundResult& round : card.rounds) card.players[1].twenties += round.twenties[1];
    for (const RoundResult& round : std::span(card.rounds).first(4)) {
      for (const Side side : {0, 1})
        card.standing.score[side] += round_award(Scoring::tournament, round.points, 2)[side];
    }
    return how_it_was_won({}, card);
  };
  const Scores won{0, 10};
  const Scores lost{10, 0};
  EXPECT_EQ(words({won, won, won, {0, 65}}), "By 8–0, taking every round, with 2 twenties.");
  EXPECT_EQ(words({lost, won, won, won}), "By 6–2, from 2 behind.");
  EXPECT_EQ(words({won, lost, won, lost, {35, 60}}, Stage::sudden_death),
            "Level at 4–4, then 60–35 in the extra round.");
  EXPECT_EQ(words({won, lost, won, lost, {80, 140}}, Stage::shoot_out),
            "Level at 4–4, then 7–4 in 20s.");
}

/// Calls `check` with each disc of each shot of some games, in two frames a millisecond apart.
void for_each_step(const std::function<void(const DiscSprite&, const DiscSprite&)>& check) {
  const Game game = play_out(bot_setup({.rounds = 2}, "novice", 2));
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    const ShotFilm film(game.tree, node,
                        trace_of(game.tree.before(node).position, game.tree.turn(node)));
    BoardScene before;
    BoardScene after;
    film.describe(0, {}, false, after);
    for (int step = 1; step < 1000 * film.settled() + 2; ++step) {
      std::swap(before, after);
      film.describe(step / 1000.0, {}, false, after);
      for (std::size_t disc = 0; disc < after.discs.size(); ++disc)
        check(before.discs[disc], after.discs[disc]);
    }
  }
}

TEST(WoodenDiscs, NeverJumpOrPassThroughTheBoard) {
  Millimetres longest_step = 0;
  Millimetres highest_step = 0;
  Millimetres farthest = 0;
  Millimetres deepest_on_wood = 0;
  Radians steepest = 0;
  for_each_step([&](const DiscSprite& before, const DiscSprite& after) {
    const Millimetres out = glm::length(after.at);
    longest_step = std::max(longest_step, glm::distance(before.at, after.at));
    highest_step = std::max(highest_step, std::abs(before.height - after.height));
    farthest = std::max(farthest, out);
    steepest = std::max(steepest, glm::length(after.tilt));
    if (out > kHoleRadius + 1 && out < kSurfaceRadius)
      deepest_on_wood = std::min(deepest_on_wood, after.height);
  });
  EXPECT_LT(longest_step, kMaxSpeed / 1000);
  EXPECT_LT(highest_step, 1.5);
  EXPECT_LT(farthest, kDitchRadius - kDiscRadius + 0.01);
  EXPECT_EQ(deepest_on_wood, 0);
  EXPECT_GT(steepest, 0.4);
}

TEST(WoodenDiscs, LeanIntoTheHoleFromItsEdge) {
  const DiscSprite hanger = lying({{13, 0}, 0});
  EXPECT_LT(hanger.tilt.x, -0.15);
  EXPECT_LT(hanger.height, 0);
  EXPECT_GT(lying({{13, 0}, 0}, 2000).tilt.x, hanger.tilt.x / 4);
  EXPECT_EQ(lying({{25, 0}, 0}).tilt, Vec2(0, 0));
}

TEST(LastShots, ThatCanOnlyDrawTheGameSaySo) {
  Match match{{.round = 4, .score = {2, 4}, .contenders = all_sides(2)},
              opening_position(Mode::singles)};
  match.position.left = {1, 0};
  EXPECT_EQ(call_for({.tie_break = TieBreak::draw}, match).value().stakes,
            "Last shot, to draw the game");
}

TEST(Wins, OfAGameThatWasSetUpPartWayGiveOnlyItsScore) {
  const ScoreCard card{.rounds = {{.points = {20, 45}}},
                       .standing = {.score = {6, 2}, .contenders = 0b01, .over = true}};
  EXPECT_EQ(how_it_was_won({.first_round = 4}, card), "By 6–2.");
}

}  // namespace

}  // namespace crokinole
