#include <gmock/gmock.h>

#include "game/feats.hpp"
#include "game/score_card.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

Session two_people(const Hand& hand, int discs = 8) {
  GameSetup setup{.format = {.discs_each = discs, .rounds = 1}, .seed = 5};
  setup.players[0].hand = hand;
  return Session(setup);
}

const command::Shoot kOpenTwenty{north_from(0, 875)};

TEST(Session, AppliesTheHandOnceAndStoresItWithTheTurn) {
  Session session = two_people({.angle_bias = 1, .speed_bias = 0.1});
  session.apply(command::SetMaterial{{.friction = 0.2}});
  session.apply(kOpenTwenty);
  const Turn& turn = session.game().tree.turn(1);
  EXPECT_EQ(turn.intended, kOpenTwenty.intended);
  EXPECT_NEAR(to_degrees(angle_of(turn.executed.velocity)), 91, 1e-9);
  EXPECT_NEAR(turn.executed.speed(), 875 * std::exp(0.1), 1e-9);
  EXPECT_EQ(turn.material.friction, 0.2);
  EXPECT_EQ(turn.ruling, ruling_of(opening_position(Mode::singles), turn.executed, turn.material));
}

TEST(Session, RefusesAnIllegalShotAndChangesNothing) {
  Session session = two_people({});
  EXPECT_THAT(error_of([&] { session.apply(command::Shoot{{{0, 304.8}, {0, -900}}}); }),
              testing::HasSubstr("quadrant"));
  EXPECT_EQ(session.game().tree.size(), 1);
}

TEST(Session, ARetryKeepsTheOldLineAndDrawsFreshError) {
  Session session = two_people(kPersonHand);
  session.apply(kOpenTwenty);
  EXPECT_FALSE(session.game().assisted);
  session.apply(command::GoTo{kRoot});
  session.apply(kOpenTwenty);
  const GameTree& tree = session.game().tree;
  EXPECT_THAT(tree.children(kRoot), testing::ElementsAre(1, 2));
  EXPECT_EQ(tree.next(kRoot), 2);
  EXPECT_NE(tree.turn(1).executed, tree.turn(2).executed);
  EXPECT_TRUE(session.game().assisted);
}

TEST(Session, TellsOfTheEndOfTheRoundAndOfTheGame) {
  Session session = two_people({}, 1);
  EXPECT_EQ(session.apply(kOpenTwenty).size(), 1);
  const Events events = session.apply(command::Shoot{{{0, 304.8}, {0, -100}}});
  EXPECT_EQ(std::get<event::RoundEnded>(events.at(1)).points, (Scores{20, 0}));
  EXPECT_EQ(std::get<event::GameEnded>(events.at(2)).winners, SideSet(0b01));
  EXPECT_EQ(error_of([&] { session.apply(kOpenTwenty); }), "the game is over");

  const ScoreCard card = score_card(session.game().tree, 2);
  EXPECT_EQ(card.players[0].open_twenties, 1);
  EXPECT_EQ(card.players[1].fouls, 1);
  EXPECT_EQ(card.rounds.at(0).hammer, 1);
}

TEST(Session, ItsEventsBringACopyToTheSameGame) {
  GameSetup setup{.format = {.discs_each = 1, .rounds = 2}, .terms = {GameKind::rated}};
  setup.players[0].technique.release = Release::timed;
  Session session(setup);
  Game copy(setup);
  const Shot shot = kOpenTwenty.intended;
  for (const Command& command : std::vector<Command>{
           command::Shoot{shot, OwnRelease{Release::timed, shot, kPersonHand}},
           command::MakeFriendly{0}, command::Shoot{{{0, 304.8}, {0, -100}}}, command::GoTo{kRoot},
           command::SetMaterial{{0.2}}, SearchTuning{.depth = 2}, command::SetController{1, {"Bo"}},
           kOpenTwenty}) {
    const Game before = copy;
    for (const Event& event : session.apply(command)) apply_event(copy, event);
    EXPECT_FALSE(copy == before);
    EXPECT_TRUE(copy == session.game());
  }
}

TEST(Session, AShotBringsTheHandThatItMeasuresUnlessItsSeatHasDice) {
  const Shot shot = kOpenTwenty.intended;
  for (const Release release : {Release::timed, Release::dice}) {
    GameSetup setup;
    setup.players[0].technique.release = release;
    Session session(setup);
    EXPECT_EQ(
        session.apply(command::Shoot{shot, OwnRelease{Release::timed, shot, kPersonHand}}).size(),
        1);
    EXPECT_EQ(session.game().tree.turn(1).hand, Hand{});
    EXPECT_EQ(session.game().setup.players[0].hand,
              release == Release::dice ? Hand{} : kPersonHand);
  }
}

std::string name_of(std::initializer_list<Disc> discs, const Shot& shot) {
  const Position position = position_with(discs);
  const Turn turn{.executed = shot, .ruling = ruling_of(position, shot)};
  return shot_title(feats_of(position, turn.ruling, trace_of(position, turn)))
      .value_or(Message{})
      .id;
}

TEST(Feats, GoodShotsAreNamed) {
  EXPECT_EQ(name_of({}, north_from(0, 875)), "Twenty");
  EXPECT_EQ(name_of({}, north_from(0, 752)), "Hanger");
  EXPECT_EQ(name_of({}, north_from(0, 700)), "");
  EXPECT_EQ(name_of({{{150, -100}, 1}}, north_from(150, 1500)), "Hit and stick");
  EXPECT_EQ(name_of({{{150, -100}, 1}}, north_from(135, 1500)), "Takeout");
  EXPECT_EQ(name_of({{{-20, -200}, 1}, {{20, -200}, 1}}, north_from(0, 3000)), "Double takeout");
  EXPECT_EQ(name_of({{{0, -24}, 1}}, north_from(0, 3300)), "Follow-through 20");
  EXPECT_EQ(name_of({{{0, -19}, 0}}, north_from(0, 800)), "Hanger sunk");
  EXPECT_EQ(name_of({{{140, -140}, 0}, {{140, -40}, 1}}, north_from(140, 1600)),
            "Combination takeout");
}

}  // namespace

}  // namespace crokinole
