#include <gmock/gmock.h>

#include "ai/sampler.hpp"
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "src/career/game_recorder.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/play/hand_measuring.hpp"
#include "src/store/settings_file.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;

class Players : public testing::Test, public Home, public PresenterDriver {
 protected:
  /// A game of one shot each, which the south wins unless `draw`.
  Game finished(GameSetup setup, bool draw = false) {
    setup.format = {.discs_each = 1, .rounds = 1, .tie_break = TieBreak::draw};
    setup.seed = ++games_;
    GameRecorder recorder(*storage, notices, {});
    LocalGame link(Game(setup), jobs);
    for (Player player = 0; player < 2; ++player) {
      const Shot shot = shot_towards(start_at(player == 0 ? Seat::south : Seat::north, 0), {0, 0},
                                     player == 0 && !draw ? 875 : 100);
      const Release release = setup.players[player].technique.release;
      if (setup.players[player].is_person()) {
        link.send(command::Shoot{shot, release == Release::dice
                                           ? std::nullopt
                                           : std::optional(OwnRelease{release, shot})});
      } else {
        link.proceed();
      }
      while (const std::optional<Event> event = link.next()) recorder.follow(*event, link.game());
    }
    return link.game();
  }

  Seed games_ = 0;
};

TEST_F(Players, TheRematchOfAGameWithDiceIsPlayedAsTheSettingsSay) {
  const Roster roster(*storage, notices);
  GameSetup old{.players = {Controller{.name = "Ann", .profile = kFirstProfile},
                            bot_controller(levels().front())}};
  const GameSetup alone = seated_afresh(old, roster, settings);
  EXPECT_EQ(alone.players[0], controller_of({roster.current().id, "Ann"}, settings));
  EXPECT_EQ(alone.players[1], old.players[1]);
  old.players[1] = {"Bo"};
  EXPECT_EQ(seated_afresh(old, roster, settings).players[1],
            controller_of({kGuest, "Bo"}, settings));
}

TEST_F(Players, StoredProfilesStatisticsAndGamesOpenWhole) {
  storage->write({Shelf::records, "profiles.json"}, contents(fixture("skill/profiles.json")));
  storage->write({Shelf::records, "statistics.json"}, contents(fixture("skill/statistics.json")));
  const Roster roster(*storage, notices);
  EXPECT_EQ(roster.profiles().size(), 2);
  EXPECT_TRUE(roster.last_table());
  EXPECT_EQ(load_statistics(*storage, notices).games.back().footing, Footing::skill);
  const std::string saved = contents(fixture("skill/timed.json"));
  Json rewritten = Json::parse(write_record(read_record(saved)));
  rewritten.erase("terms");
  EXPECT_EQ(rewritten, Json::parse(saved));
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(Players, ABadValueInAProfileCostsOnlyItself) {
  storage->write({Shelf::records, "profiles.json"},
                 R"({"format": "crokinole-profiles", "version": 1, "profiles": [
                     {"id": "7", "name": "Bo", "steadiness": "wobbly", "flick_strength": 2}]})");
  const Roster roster(*storage, notices);
  ASSERT_NE(roster.find(7), nullptr);
  EXPECT_EQ(roster.find(7)->flick_strength, 2);
  EXPECT_EQ(notices.size(), 1);
}

TEST_F(Players, TheMeasuredHandReachesTheBotsAndTheNextGame) {
  Roster roster(*storage, notices);
  const GameSetup setup = skill_setup(Release::timed);
  frame_length = 1.0 / 240;
  sit_at(Game(setup));
  measure_hands(presenter().link(), roster);
  presenter().link().add_listener([](const Event& event, const Game& /*game*/) {
    EXPECT_FALSE(std::holds_alternative<event::SetupChanged>(event)) << "a second save";
  });
  for (int shot = 0; shot < 6; ++shot) {
    run_to(Phase::Kind::aiming);
    press(Action::shoot);
    while (!on_the_beat(scene_of(presenter(), settings))) frame();
    let_go(Action::shoot);
  }
  const Hand hand = situation_at(game(), game().cursor).hands[0];
  EXPECT_LT(hand.angle, 0.8 * setup.players[0].hand.angle);
  EXPECT_FALSE(game().assisted);
  EXPECT_EQ(controller_of(roster.current(), settings).hand, hand);
  roster.finish();
  EXPECT_NEAR(controller_of(Roster(*storage, notices).current(), settings).hand.angle, hand.angle,
              0.001);
}

TEST(MeasuredHands, OfAFlickWithNoAimComeFromOpenTwentiesAlone) {
  const Shot open = north_from(0, twenty_weight(kOuterLine, {}));
  const Shot flick{open.start, slipped_velocity(open.velocity, {2, 0.1}, {1, 1})};
  const Turn turn{.intended = flick,
                  .executed = flick,
                  .ruling = {Reason::middle},
                  .technique = {Release::flick}};
  RecentShots recent;
  note_shot(recent, position_with({{{100, 0}, 1}}), turn);
  EXPECT_EQ(recent, RecentShots{});
  const Hand hand = measured_hand(turn.technique, recent_shots_from(std::vector(30, turn)));
  EXPECT_NEAR(hand.angle, 2, 1e-6);
  EXPECT_NEAR(hand.speed, 0.1, 1e-6);
}

TEST(MeasuredHands, FromTheGaugeKeepTheirMeaningUntilBeatsPushThemOut) {
  const Technique timed{Release::timed};
  // As the gauge showed a release that was 25 ms out.
  RecentShots recent{.gauge_misses = Misses(60, {0, std::sin(2 * kPi * 0.025 / 0.9)})};
  EXPECT_NEAR(measured_hand(timed, recent).angle,
              measured_hand(timed, {.timings = std::vector(60, 0.025)}).angle, 1e-9);
  const Turn turn{.ruling = {Reason::middle}, .technique = timed, .timing = 0.1};
  for (int shot = 0; shot < 20; ++shot) note_shot(recent, position_with({}), turn);
  EXPECT_EQ(recent, RecentShots{.timings = std::vector(20, 0.1)});
}

TEST(MeasuredHands, AreNotRuledByOneWildShot) {
  RecentShots recent{.timings = std::vector(40, 0.02)};
  const Probability steady = open_twenty_rate(measured_hand({Release::timed}, recent));
  recent.timings.back() = -0.6;
  EXPECT_NEAR(open_twenty_rate(measured_hand({Release::timed}, recent)), steady, 0.03);
}

TEST_F(Players, EachHasStatisticsAndARecordAgainstTheOther) {
  storage->write({Shelf::records, "statistics.json"},
                 contents(fixture("version-1/statistics.json")));
  const GameSetup setup{.players = {controller_of({kFirstProfile, "Ann"}, settings),
                                    controller_of({7, "Bo"}, settings)}};
  finished(setup);
  finished(setup, true);
  const Statistics ann = load_statistics(*storage, notices);
  ASSERT_EQ(ann.games.size(), 3);
  EXPECT_EQ(ann.games[0].footing, Footing::dice);
  EXPECT_EQ(ann.games[1].footing, Footing::skill);
  EXPECT_EQ(ann.tour.stars[2][kWinStar], Footing::dice);
  EXPECT_EQ(head_to_head(ann).at({7}).won, 1);
  const HeadToHead bo = head_to_head(load_statistics(*storage, notices, 7)).at({kFirstProfile});
  EXPECT_EQ(std::tuple(bo.won, bo.drawn, bo.lost), std::tuple(0, 1, 1));
}

TEST_F(Players, AnOldFlickSettingMeansFlickUnlessAReleaseIsNamed) {
  const std::string old = contents(fixture("version-1/settings.json"));
  for (const auto& [text, release] : {std::pair("\"flick\": false", Release::timed),
                                      {"\"flick\": true", Release::flick},
                                      {R"("flick": true, "release": "dice")", Release::dice}}) {
    storage->write({Shelf::settings, "settings.json"}, replaced(old, "\"flick\": false", text));
    EXPECT_EQ(SettingsFile(*storage, spell_as_given, notices).stored().release, release);
  }
  EXPECT_THAT(notices, ElementsAre());
}

}  // namespace

}  // namespace crokinole
