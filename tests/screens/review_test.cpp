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

TEST_F(Reviewing, SomeoneElsesGameLeadsToPracticeWithTheirOwnHand) {
  Roster& roster = app().services().roster;
  const ProfileId bo = roster.add({.name = "Bo"});
  Session session(usual_setup(Mode::singles, controller_of(*roster.find(bo), app().settings())));
  session.apply(command::Shoot{north_from(0, 875), OwnRelease{Release::timed, north_from(0, 875)}});
  app().push(review_screen(app().services(), session.game(), 0));
  run_until([&] { return shows("Habits across your games"); });
  click("Habits across your games");
  EXPECT_EQ(roster.current().id, bo);
}

}  // namespace

}  // namespace crokinole
