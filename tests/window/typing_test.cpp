#include <epoxy/gl.h>
#include <fmt/format.h>

#include <cstdlib>

#include <set>
#include "physics/slide.hpp"
#include "src/platform/child_process.hpp"
#include "src/room/setups.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/window/graphics/lettering.hpp"
#include "tests/support/games.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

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

TEST_F(WindowTest, AnInputMethodDoesNotGetTheKeysAtTheTable) {
  start_game();
  EXPECT_FALSE(SDL_IsTextInputActive());
  keys("ctrl+s");
  EXPECT_TRUE(SDL_IsTextInputActive());
}

TEST(Lettering, TellsNamesApartInAnyScript) {
  std::set<std::string> pictures;
  for (const char* name : {"田中", "山本", "김", "علي", "רות", "\U0001F98A"}) {
    const Lettering drawn = system_lettering(name, 40);
    EXPECT_GT(drawn.size.width, 15) << name;
    EXPECT_TRUE(pictures.insert(drawn.bytes).second) << name;
  }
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
    click("More");
    move_to(rect_of("South name").centre());
    xdotool("click 1 key --delay 1 b e a t r i x " + leave);
    click("Start");
    EXPECT_EQ(game().setup.players[0].name, "beatrix") << leave;
  }
}

TEST_F(WindowTest, TabGoesFromOneNameToTheNext) {
  for (const char* label : {"Friends here", "3 people"}) click(label);
  move_to(rect_of("South name").centre());
  xdotool("click 1 key --delay 1 a l Tab x Tab c y shift+Tab b o Return");
  click("Start");
  EXPECT_EQ(game().setup.players[0].name, "al");
  EXPECT_EQ(game().setup.players[1].name, "bo");
  EXPECT_EQ(game().setup.players[2].name, "cy");
}

TEST_F(WindowTest, ANewPlayersNameCanBeTypedAtOnce) {
  click("The tour");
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

}  // namespace

}  // namespace crokinole
