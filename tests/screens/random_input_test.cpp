#include "src/career/saved_games.hpp"
#include "src/store/game_file.hpp"
#include "tests/screens/screen_test.hpp"

namespace crokinole {

namespace {

TEST_F(ScreenTest, SurvivesRandomInput) {
  Random random(1);
  std::set<std::string> screens;
  start_game();
  for (int step = 0; step < 1500; ++step) {
    if (step % 150 == 149 || !app().running()) restart();
    if (step % 300 == 299) resize(step % 600 == 299 ? PixelSize{360, 640} : PixelSize{1100, 700});
    do_anything(random);
    if (step % 50 == 0) work(1);
    screens.emplace(app().top().name());
  }
  restart();
  EXPECT_GT(screens.size(), 12);
  for (const ShelvedGame& saved : shelved_games(app().services().storage))
    EXPECT_NO_THROW(open_game(app().services().storage, saved.file));
}

}  // namespace

}  // namespace crokinole
