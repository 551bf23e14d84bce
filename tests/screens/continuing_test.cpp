#include <fmt/format.h>
#include <cstdlib>

#include "physics/slide.hpp"
#include "src/room/setups.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

class RatedGames : public ScreenTest {
 protected:
  void SetUp() override {
    ScreenTest::SetUp();
    open(open_game(fixture("faults/last-shot.json")));
  }

  Statistics statistics() {
    return load_statistics(app().services().storage, app().services().notices);
  }
};

TEST_F(RatedGames, AWinIsCountedThoughThePlayerQuitsDuringTheTally) {
  keys("space");
  wait_for(Kind::tallying);
  restart();
  click("Games");
  work(20);
  click(games_by_last_play(app().services().storage).at(0).file);
  wait_for_screen("game-end");
  EXPECT_EQ(statistics().tour.stars[2][kWinStar], Footing::dice);
  EXPECT_EQ(statistics().games.size(), 1);
}

TEST_F(RatedGames, GivingUpWarnsAndIsALoss) {
  keys("Escape");
  click("Tools");
  EXPECT_FALSE(shows("Open on the free table") || shows("Debug panel"));
  keys("Escape Escape");
  click("Give up");
  EXPECT_THAT(words(), HasSubstr("counts as a loss"));
  click("Give up");
  frames();
  EXPECT_FALSE(shows("Continue"));
  ASSERT_EQ(statistics().games.size(), 1);
  EXPECT_FALSE(statistics().games[0].won);
}

TEST_F(ScreenTest, TuningIsShownAndKeptThroughARestart) {
  open(Game(usual_setup(Mode::singles, app().services().person())));
  keys("F1");
  for (const auto& [tab, control] :
       {std::pair("Hands", "Line"), {"Bot", "Depth 2"}, {"Table", "Friction"}}) {
    click(tab);
    ASSERT_TRUE(in_view(control));
    click_at(rect_of(control).at(0.8, 0.5));
  }
  const Game tuned = game();
  EXPECT_TRUE(tuned.assisted && tuned.setup.is_tuned(0) && tuned.setup.is_tuned(1));
  restart();
  click("Continue");
  EXPECT_EQ(write_record(game()), write_record(tuned));
  EXPECT_THAT(words(), HasSubstr("tuned table"));
}

TEST_F(ScreenTest, ContinueOffersTheGameBeforeOneThatIsCutShort) {
  for (const Mode mode : {Mode::three, Mode::singles}) {
    start_game(opening_position(mode));
    keys("space");
  }
  restart();
  Storage& storage = app().services().storage;
  const StoredName newest = games_by_last_play(storage).at(0);
  const std::string cut = storage.read(newest, SIZE_MAX).substr(0, 300);
  storage.write(newest, cut);
  click("Continue");
  click("Open that one");
  EXPECT_EQ(game().setup.format.mode, Mode::three);
  EXPECT_EQ(storage.read(newest, SIZE_MAX), cut);
}

TEST_F(ScreenTest, PlayUndoBranchQuitAndContinue) {
  start_game();
  shoot({3, 0}, 800);
  wait_for(Kind::aiming);
  for (const char* label : {"Menu", "Tools", "Retry my shot"}) click(label);
  move_to(on_canvas({100, 100}));
  keys("space");
  wait_for(Kind::aiming);
  EXPECT_EQ(game().tree.turn(3).intended, game().tree.turn(1).intended);
  click("Undo");
  shoot({-60, 0}, 700);
  wait_for(Kind::aiming);
  const Game before = game();
  EXPECT_THAT(before.tree.children(kRoot), testing::ElementsAre(1, 3, 5));
  EXPECT_TRUE(before.assisted);

  restart();
  click("Continue");
  EXPECT_TRUE(game().tree == before.tree);
  EXPECT_EQ(game().cursor, 6);
  for (const char* label : {"Menu", "Tools", "Replay and variations"}) click(label);
  click("turn-1");
  click("Play on from here");
  EXPECT_EQ(game().tree.line_to(game().cursor).front(), 1);
  EXPECT_EQ(shelved_games(app().services().storage).size(), 1);
}

TEST_F(ScreenTest, AContinuedGameKeepsItsOwnNamesAndWaysToShoot) {
  open(Game(skill_setup(Release::timed)));
  keys("space");
  click("Menu");
  click("Leave for the title screen");
  app().services().roster.change(kFirstProfile, [](Profile& profile) {
    profile.name = "Ann";
    profile.release = Release::flick;
  });
  click("Continue");
  EXPECT_EQ(game().setup.players[0].name, "You");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::timed);
}

}  // namespace

}  // namespace crokinole
