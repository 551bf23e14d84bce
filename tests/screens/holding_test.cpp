#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

class Holding : public ScreenTest {
 protected:
  [[nodiscard]] bool holding() const { return ring_in(scene()).has_value(); }
};

TEST_F(Holding, AHintIsPlayedByHoldingItsButton) {
  open(Game(skill_setup(Release::timed, position_with({{{110, -120}, 1}}))));
  click("Hint");
  run_until([&] { return shows("Hold to shoot"); });
  const Shot hinted = presenter().controls().hints().shot().value();
  for (const bool slides_off : {true, false}) {
    move_to(rect_of("Hold to shoot").centre());
    mouse_down();
    EXPECT_TRUE(holding());
    for (int step = 0; step < 3; ++step) frame(0.1);
    if (slides_off) move_to({700, 4});
    mouse_up();
    EXPECT_EQ(game().cursor == kRoot, slides_off);
  }
  EXPECT_EQ(game().tree.turn(1).intended, hinted);
}

TEST_F(Holding, ATapOnAHintsButtonCostsNoDisc) {
  resize({360, 640});
  open(Game(skill_setup(Release::timed, position_with({{{110, -120}, 1}}))));
  click("Hint");
  run_until([&] { return shows("Hold to shoot"); });
  const Vec2 button = rect_of("Hold to shoot").centre();
  touch(Touch::press, button);
  EXPECT_TRUE(holding());
  touch(Touch::release, button);
  EXPECT_FALSE(holding());
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_EQ(presenter().aiming()->shot(), presenter().controls().hints().shot());
}

TEST_F(Holding, ADrillsAnswerIsPlayedByHoldingItsButton) {
  for (const char* label : {"Practice", "Drills", "A near takeout", "Show me", "Show the answer"})
    click(label);
  run_until([&] { return shows("Hold to shoot"); });
  EXPECT_THAT(words(), testing::Not(testing::HasSubstr("Win")));
  const Shot shown = presenter().aiming()->shot();
  move_to(rect_of("Hold to shoot").centre());
  mouse_down();
  EXPECT_TRUE(holding());
  for (int step = 0; step < 3; ++step) frame(0.1);
  mouse_up();
  EXPECT_EQ(game().tree.turn(1).intended, shown);
  wait_for(Phase::Kind::resting);
  EXPECT_EQ(presenter().shooter(), std::nullopt);
}

TEST_F(Holding, AShotWhileTheCameraGlidesDoesNotFreezeItAskew) {
  app().settings().view = View::top;
  open(Game(skill_setup(Release::timed)));
  const Camera from_above = camera();
  for (const bool pulls : {false, true}) {
    keys("c");
    run_until([&] { return !frame(0.05); });
    keys("c");
    frame(0.1);
    ASSERT_NE(camera(), from_above);
    if (pulls) {
      pull({0, 0}, 900);
    } else {
      const_cast<GamePresenter&>(presenter())
          .controls()
          .play(north_from(0, 900), {Aiming::Holder::Kind::key});
    }
    for (int step = 0; step < 8; ++step) frame(0.1);
    EXPECT_TRUE(holding());
    EXPECT_EQ(camera(), from_above);
    keys("Escape");
  }
}

TEST_F(Holding, ASteadyLagIsCorrectedOnceForEveryoneAndCanBePutBack) {
  Roster& roster = app().services().roster;
  const RecentShots late{.timings = std::vector(12, 0.1)};
  roster.change(kFirstProfile, [late](Profile& profile) { profile.recent = late; });
  const ProfileId friend_id = roster.add({.name = "Bo", .recent = late});
  open(Game(skill_setup(Release::timed)));
  keys("Escape");
  click("Allow for a lag");
  EXPECT_NEAR(roster.find(friend_id)->recent.timings.back(), 0, 1e-9);
  keys("Escape");
  EXPECT_FALSE(shows("Allow for a lag"));
  restart();
  EXPECT_NEAR(app().settings().beat_lag, 0.1, 1e-9);
  for (const char* label : {"Settings", "Stop allowing for a lag"}) click(label);
  EXPECT_EQ(app().settings().beat_lag, 0);
  EXPECT_NEAR(app().services().roster.current().recent.timings.back(), 0.1, 1e-9);
}

TEST_F(Holding, TheMenuChangesBetweenTheBeatAndTheFlickForOnePerson) {
  GameSetup setup = skill_setup(Release::timed);
  setup.players[1] = controller_of({.name = "Guest"}, app().settings());
  open(Game(setup));
  for (const char* label : {"Menu", "Shoot by flicking"}) click(label);
  EXPECT_EQ(app().top().name(), "trial-flicks");
  click("Leave");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::flick);
  EXPECT_EQ(game().setup.players[1].technique.release, Release::timed);
  for (const char* label : {"Menu", "Shoot on the beat"}) click(label);
  EXPECT_EQ(game().setup.players[0].technique.release, Release::timed);
  EXPECT_FALSE(game().assisted);
}

TEST_F(Holding, AGuestsWayAndOnePersonsHabitAreNotPutOnTheOthers) {
  Roster& roster = app().services().roster;
  roster.change(kFirstProfile, [](Profile& profile) { profile.recent.timings.assign(12, 0.06); });
  const ProfileId bo = roster.add({.name = "Bo", .recent = {.timings = std::vector(12, 0.0)}});
  GameSetup setup = skill_setup(Release::timed, opening_position(Mode::three));
  setup.players[1] = setup.players[0];
  setup.players[0] = controller_of({.name = "Guest"}, app().settings());
  setup.players[2] = controller_of(*roster.find(bo), app().settings());
  open(Game(setup));
  click("Menu");
  EXPECT_FALSE(shows("Allow for a lag"));
  click("Shoot by flicking");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::flick);
  EXPECT_EQ(game().setup.players[1].technique.release, Release::timed);
  EXPECT_EQ(app().settings().release, Release::timed);
}

}  // namespace

}  // namespace crokinole
