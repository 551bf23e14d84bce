#include "src/screens/screens.hpp"
#include "src/store/library.hpp"
#include "tests/screens/visits/screen_visits.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

TEST_P(Screens, TheEndOfAGame) {
  Position position =
      position_with({{{-150, 100}, 1}, {{60, 140}, 0}, {{93, 140}, 0}, {{200, -60}, 0}});
  position.left = {1, 0};
  GameSetup setup = exact_setup(position);
  setup.format.rounds = 1;
  open(Game(setup));
  pull({0, 0}, 700);
  look("pulling");
  mouse_up();
  run_until([&] { return presenter().playback().announcement().has_value(); });
  look("foul");
  wait_for(Phase::Kind::tallying);
  run_until([&] { return presenter().shown().standing.score[0] > 0; });
  look("tally");
  wait_for_screen("game-end");
  look_through("game-end");
  visit("Figures", "figures");
  keys("Escape");
  click("Review the game");
  run_until([&] { return shows("Try it again"); });
  look_through("review");

  visit("Try it again", "review-retry");
  keys("Escape Escape Escape v");
  ASSERT_EQ(app().top().name(), "replay");
  frames(50);
  look_through("replay");
  keys("Escape Escape");
  visit("Title screen", "title-after-a-game");
  own_words += shelved_games(app().services().storage).at(0).file.file;
  click("Games");
  work(20);
  look("past-games");
  visit("More for " + shelved_games(app().services().storage).at(0).file.file, "past-game");
  click("Delete");
  click("Deleted games");
  work(20);
  look("deleted-games");
  keys("Escape");
  visit("Export or import…", "files");
  visit("Import…", "choose-a-file");
  keys("Escape Escape Escape");
  click("Practice");
  visit("Your statistics", "statistics");
}

TEST_P(Screens, ALongGameOfFour) {
  GameSetup setup = bot_setup(
      {.mode = Mode::four, .discs_each = 2, .scoring = Scoring::totals, .rounds = 9}, "classic", 1);
  give_long_names(setup);
  for (Controller& who : setup.players) who.samples = 100;
  open(play_out(setup));
  look_through("game-end-four");
  keys("F1");
  visit("See the board", "over");
  for (const char* label : {"Menu", "Tools"}) click(label);
  visit("Replay and variations", "replay-four");
}

TEST_P(Screens, AReviewOfAWholeRound) {
  GameSetup setup = bot_setup({.rounds = 1}, "casual", 4);
  setup.material = material_of(kUsualBoard);
  app().push(review_screen(app().services(), play_out(setup), 0));
  run_until([&] { return shows("Habits across your games"); });
  look_through("review-round");
}

}  // namespace

}  // namespace crokinole
