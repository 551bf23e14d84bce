#include <epoxy/gl.h>
#include <fmt/format.h>

#include <cstdlib>

#include "physics/slide.hpp"
#include "src/platform/child_process.hpp"
#include "src/room/setups.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/games.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

class LadderGames : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    open(open_game(fixture("faults/last-shot.json")));
  }

  Statistics statistics() {
    return load_statistics(app().services().storage, app().services().notices);
  }
};

TEST_F(LadderGames, AWinIsCountedThoughThePlayerQuitsDuringTheTally) {
  keys("space");
  wait_for(Kind::tallying);
  restart();
  click("Last game");
  wait_for_screen("game end");
  EXPECT_EQ(statistics().ladder.on(Footing::dice), 1);
  EXPECT_EQ(statistics().games.size(), 1);
}

TEST_F(LadderGames, GivingUpWarnsAndIsALoss) {
  keys("Escape");
  EXPECT_FALSE(shows("Open on the free table") || shows("Debug panel"));
  click("Give up");
  EXPECT_THAT(words(), HasSubstr("counts as a loss"));
  click("Give up");
  frames();
  EXPECT_FALSE(shows("Continue"));
  ASSERT_EQ(statistics().games.size(), 1);
  EXPECT_FALSE(statistics().games[0].won);
}

TEST_F(WindowTest, TuningIsShownAndKeptThroughARestart) {
  open(Game(usual_setup(Mode::singles, app().services().person())));
  keys("F1");
  for (const auto& [tab, control] :
       {std::pair("Hands", "Sway of the line"), {"Bot", "Depth 2"}, {"Table", "Friction"}}) {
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

TEST_F(WindowTest, ContinueOffersTheGameBeforeOneThatIsCutShort) {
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

class Layouts : public WindowTest {
 protected:
  /// By X's numbers, which name a key's place.
  static constexpr const char* kD = "40";
  static constexpr const char* kZ = "52";
  static constexpr const char* kS = "39";
  static constexpr const char* kComma = "59";
  static constexpr const char* kFullStop = "60";

  void use(const std::string& layout) {
    // The layout belongs to the keyboard that typed last.
    keys("Shift_L");
    ASSERT_EQ(std::system(("setxkbmap " + layout).c_str()), 0);
    restart();
    start_game();
  }
  void TearDown() override { use("us"); }
};

TEST_F(Layouts, EveryKeyWorksInRussian) {
  use("ru");
  ASSERT_NE(SDL_GetKeyFromScancode(SDL_SCANCODE_D), SDLK_d);
  keys(kD);
  EXPECT_NEAR(to_degrees(place_of(Seat::south, presenter().aiming()->shot().start)), 2, 1e-6);
  keys("space");
  // Otherwise the bot's reply could arrive between two steps through the game.
  run_until([&] { return game().tree.size() == 3; });
  keys(kZ);
  EXPECT_EQ(game().cursor, kRoot);
  keys(kFullStop);
  EXPECT_EQ(game().cursor, 1);
  keys(kComma);
  EXPECT_EQ(game().cursor, kRoot);
  keys(std::string("37+") + kS);
  EXPECT_EQ(app().top().name(), "save");
}

TEST_F(Layouts, ALatinOneGoesByItsLettersAndFindsAKeyThatItLacks) {
  use("fr");
  keys("space");
  keys(kZ);
  EXPECT_NE(game().cursor, kRoot) << "that key is W here";
  keys("25");
  EXPECT_EQ(game().cursor, kRoot);
  keys(kFullStop);
  EXPECT_NE(game().cursor, kRoot);
}

TEST_F(WindowTest, TheKeypadsEnterIsEnter) {
  start_game();
  keys("space KP_Enter");
  EXPECT_EQ(presenter().shown().position.twenties[0], 1);
  keys("ctrl+s KP_Enter");
  EXPECT_THAT(notices(), HasSubstr("Saved as"));
}

TEST_F(WindowTest, ANameTypedFastKeepsEveryLetterHoweverItIsLeft) {
  for (const std::string leave : {"Tab", "Return", "Down", "KP_Enter"}) {
    restart();
    click("New game");
    move_to(rect_of("South name").centre());
    xdotool("click 1 key --delay 1 b e a t r i x " + leave);
    click("Start");
    EXPECT_EQ(game().setup.players[0].name, "beatrix") << leave;
  }
}

TEST_F(WindowTest, ANewPlayersNameCanBeTypedAtOnce) {
  click("Career");
  click("Players");
  move_to(rect_of("Add a player").centre());
  xdotool("click 1 key --delay 1 b o Return");
  wait_for_screen("profile");
  EXPECT_NE(app().services().roster.named("Bo"), nullptr);
}

TEST_F(WindowTest, ASlidersValueCanBeTyped) {
  start_game();
  keys("F1");
  move_to(rect_of("Angle").centre());
  xdotool("keydown ctrl click 1 keyup ctrl key --delay 8 2 period 5 Return");
  EXPECT_EQ(game().setup.players[0].hand.angle, 2.5);
}

TEST_F(WindowTest, AnIdleWindowWakesThoughSdlHasLeftItsMarkerInTheQueue) {
  app().settings().reduced_motion = true;
  paint(Painting::always);
  while (frame(1)) {
  }
  // As SDL 2.0.20 does in SDL_PollEvent(nullptr), and later ones when a frame stops reading early.
  SDL_Event marker{.type = 0x7f00};
  SDL_PeepEvents(&marker, 1, SDL_ADDEVENT, 0, 0);
  ASSERT_EQ(std::system("(sleep 0.2; xdotool key Down) &"), 0);
  wait_for_input(kNever);
  EXPECT_TRUE(SDL_HasEvents(SDL_FIRSTEVENT, SDL_MULTIGESTURE));
}

TEST_F(WindowTest, AShaderThatTheDriverRejectsIsAnError) {
  EXPECT_THAT(error_of([] {
                const Program program({"cover.vert", "absent.frag"});
              }),
              HasSubstr("rejected the shader absent.frag"));
}

TEST(Windows, FitTheScreenThatTheyOpenOn) {
  for (const PixelSize screen : {PixelSize{360, 640}, {640, 360}, {800, 480}, {300, 200}}) {
    ChildProcess server(
        fmt::format("exec Xvfb -displayfd 1 -screen 0 {}x{}x24 -nolisten tcp 2>/dev/null",
                    screen.width, screen.height));
    SDL_setenv("DISPLAY", (":" + server.ask("", 60)).c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    EXPECT_EQ(Window({1440, 900}).size(), screen);
  }
}

}  // namespace

}  // namespace crokinole
