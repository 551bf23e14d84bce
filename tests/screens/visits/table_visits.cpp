#include "ai/scenes.hpp"
#include "src/play/presentation.hpp"
#include "tests/screens/visits/screen_visits.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

TEST_P(Screens, FourWithLongNames) {
  Random random(5);
  GameSetup setup = setup_from(random_position(Mode::four, 14, random), {.hand = kPersonHand});
  setup.start->twenties = {1, 0, 12, 3};
  setup.format.discs_each = kMostDiscsEach;
  give_long_names(setup);
  setup.seed = 1;
  open(Game(setup));
  look("four");
  keys("h");
  run_until([&] { return presenter().controls().hints().shot().has_value(); });
  look("hint");
  keys("period");
  wait_for(Phase::Kind::aiming);
  keys("F1");
  look_through("debug-hands");
  visit("Presets", "debug-presets");
  keys("Escape");
  visit("Table", "debug-table");
  click("Bot");
  for (const char* overlay :
       {"Sampled paths, best in red", "Obstructed paths", "Predicted (ring) and actual rest",
        "Intended (dashed) and executed shot"})
    click(overlay);
  look_through("debug-bot");
  for (const char* overlay : {"Sampled paths, best in red", "Obstructed paths", "Error lab",
                              "Cloud of results", "Value by aim"})
    click(overlay);
  work(20);
  look_through("debug-lab");
  keys("F1 comma");
  look("paused");
  keys("Escape");
  look_through("pause");
  visit("Tools", "tools");
  visit("Share position…", "share");
  keys("Escape");
  visit("Save as…", "save");
  visit("Save", "notice");
}

TEST_P(Screens, MomentsInBothViews) {
  Position position = position_with({{{-30, -130}, 1}, {{14, -135}, 1}, {{-150, 120}, 0}});
  position.left = {1, 0};

  GameSetup setup = exact_setup(position);
  setup.format.rounds = 1;
  setup.players[0].name = "Françoise-Éléonore d'Aubigné";
  for (const View view : {View::seat, View::top}) {
    const std::string name(kViewNames[index_of(view)]);
    app().settings().view = view;
    open(Game(setup));
    look(name + "-last-shot");
    own_words += "A notice that is long enough to need a second line, or even a third.";
    app().services().go.tell(own_words.substr(own_words.rfind("A notice")));
    look(name + "-notice");
    line_up(shot_that_makes(position, Feat::double_takeout));
    keys("space");
    while (!scene().has_banner()) frame(0.05);
    frame(0.2);
    look(name + "-flourish");
    wait_for(Phase::Kind::reliving);
    frame(1);
    look(name + "-instant-replay");
    keys("Escape");
    EXPECT_EQ(presenter().phase(), Phase::Kind::tallying);
    wait_for_screen("game-end");
    frame(1.3);
    look(name + "-win");
    for (int step = 0; step < 9; ++step) frame(0.25);
    look(name + "-best-shot");
  }
}

TEST_P(Screens, AimingBySteps) {
  app().settings().screen_reader = true;
  app().settings().finish = Finish::contrast;
  open(Game(skill_setup(Release::timed, position_with({{{110, -120}, 1}, {{-40, 30}, 0}}))));
  look_through("steps");
  visit("Shoot", "steps-holding");
}

TEST_P(Screens, ARival) {
  GameSetup setup = exact_setup(position_with({{{0, -150}, 1}}));
  setup.players[1] = bot_controller(find_bot("raccoon").value());
  open(Game(setup));
  look("rival");
  shoot({0, -150}, 2000);
  while (presenter().phase() == Phase::Kind::watching) frame(0.05);
  look("rival-thinking");
  wait_for(Phase::Kind::aiming);
  look("rival-after");
}

TEST_P(Screens, ACloseLineCall) {
  // The raised disc stops a hair inside the 15 line.
  Session session(exact_setup(position_with({{{0, -200}, 0}}, Mode::doubles)));
  session.apply(command::Shoot{north_from(0, 650.5)});
  session.apply(command::GoTo{kRoot});
  open(session.game());
  keys("v");
  click("Retry this shot");
  keys("space");
  run_until([&] { return presenter().playback().announcement().has_value(); });
  look("line-call");
  EXPECT_EQ(presenter().phase(), Phase::Kind::watching);
}

}  // namespace

}  // namespace crokinole
