#include "src/coach/review_account.hpp"
#include "src/screens/screens.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

class Reviewing : public ScreenTest {};

TEST_F(Reviewing, APhoneShowsTheKeyAndASecondTryShowsTheSameBestShot) {
  Position position = position_with({{{-110, 120}, 0}});
  position.turn = 1;
  position.left = {2, 3};
  GameSetup setup = usual_setup(Mode::singles, app().services().person());
  setup.seed = 1;
  setup.start = position;
  Session session(setup);
  session.apply(command::Shoot{{start_at(Seat::north, 0), {0, 500}}});
  const Suggestion best = explained_review(shot_to_review(session.game(), 1)).best;

  app().push(review_screen(app().services(), session.game(), 0));
  run_until([&] { return shows("Try it again"); });
  resize({390, 844});
  EXPECT_THAT(words(), testing::HasSubstr("As played"));
  EXPECT_THAT(words(), testing::HasSubstr("Club bot's chance"));
  click("Try it again");
  click("Show me");
  frames();
  EXPECT_EQ(presenter().aiming()->shot(), best.appraisal.shot);
  EXPECT_THAT(words(), testing::HasSubstr(best.title()));
}

}  // namespace

}  // namespace crokinole
