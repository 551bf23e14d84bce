#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "tests/screens/visits/screen_visits.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

INSTANTIATE_TEST_SUITE_P(At, Screens, testing::ValuesIn(all_displays()),
                         testing::PrintToStringParamName());

TEST_P(Screens, Menus) {
  look_through("title");
  visit("Friends here", "friends");
  visit("4 people", "friends-four");
  keys("Escape");
  visit("More", "new-game");
  click("North player");
  click("Champion · " + percent(open_twenty_rate(strongest_bot().hand)) + " 20s");
  click("North style");
  visit("Goes for 20s", "new-game-style");
  visit("Rated", "new-game-rated");
  click("Rated");
  visit("Mode", "list");
  visit("Four", "new-game-four");
  visit("4 people", "new-game-people");
  visit("Match my board", "match-my-board");
  click("Cancel");
  visit("Discs each", "list-numbers");
  keys("Escape Escape");
  visit("Settings", "settings");
  visit("Keys…", "keys");
  keys("Escape");
  visit("Your table…", "your-table");
  keys("Escape Escape");
  click("Practice");
  visit("How to play", "help-1");
  for (int page = 2; page <= 5; ++page) visit("Next", fmt::format("help-{}", page));
  keys("Escape Escape");
  visit("The tour", "tour-new");
  visit("Chipmunk", "tour-rival");
  click("Play");
  look("game");
  pull({0, 0}, 880);
  look("holding");
  mouse_up();
  frames(20);
  look("released");
  keys("Escape");
  look("pause-stars");
  visit("Tools", "tools-rated");
  visit("Make it a friendly", "question");
}

TEST_P(Screens, Players) {
  Random random(1);
  Profile child{.name = "Françoise-Éléonore d'Aubigné", .steadiness = Steadiness::gentle};
  for (int shot = 0; shot < 40; ++shot) {
    child.recent.timings.push_back(0.07 * random.normal());
    child.recent.flick_misses.push_back({0.3 * random.normal(), 0.3 * random.normal()});
  }
  Roster& roster = app().services().roster;
  const ProfileId id = roster.add(child);
  update_statistics(
      app().services().storage, app().services().notices,
      [](Statistics& stored) {
        stored.games.push_back({.against = {{kFirstProfile}, {kGuest, "club"}}});
      },
      id);
  click("The tour");
  visit("Players", "players");
  click("Add a player");
  look("new-player");
  click("Cancel");
  visit(child.name, "profile");
  click("The same person as…");
  visit("You", "join-players");
  click("Keep apart");
  click("Way to shoot");
  visit("Flick", "profile-flick");
  visit("Find my strength", "trial-flicks");

  GameSetup setup = skill_setup(Release::timed, position_with({{{110, -120}, 1}}, Mode::doubles));
  setup.start->left = {3, 4, 5, 4};
  open(Game(setup));
  look("doubles");
  keys("F1");
  look_through("debug-sway");
  visit("Way to shoot", "debug-flick");
  keys("h");
  run_until([&] { return presenter().controls().hints().shot().has_value(); });
  look("debug-hint");
}

TEST_P(Screens, APullByAFinger) {
  click("Play");
  wait_for(Phase::Kind::aiming);
  const Vec2 hole = on_canvas({0, 0});
  touch(Touch::press, hole);
  for (const Units pulled : {20, 83}) touch(Touch::move, hole + Vec2(0, pulled));
  look("finger");
  EXPECT_TRUE(presenter().holding());
}

TEST_P(Screens, AGameToContinue) {
  GameSetup setup = usual_setup(Mode::doubles, app().services().person());
  give_long_names(setup);
  open(Game(setup));
  click("Menu");
  visit("Leave for the title screen", "title-continue");
  EXPECT_TRUE(shows("Continue"));
}

TEST_P(Screens, Links) {
  GameSetup setup = bot_setup({.discs_each = 1, .rounds = 1}, "casual", 4);
  give_long_names(setup);
  app().push(shot_screen(app().services(), shared_shot(play_out(setup), 1)));
  look_through("shared-shot");
  app().push(paste_screen(app().services(), {}));
  look("paste");
}

}  // namespace

}  // namespace crokinole
