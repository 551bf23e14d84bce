#include <fmt/format.h>

#include "ai/scenes.hpp"
#include "game/record.hpp"
#include "src/career/practice/notebook.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/play/presentation.hpp"
#include "src/screens/screens.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_visits.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

std::string name_of_size(const testing::TestParamInfo<Display>& info) {
  return testing::PrintToString(info.param);
}

INSTANTIATE_TEST_SUITE_P(At, Screens, testing::ValuesIn(all_displays()), name_of_size);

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

TEST_P(Screens, Practice) {
  visit("Practice", "practice");
  visit("Pick a rival", "rivals");
  keys("Escape");
  click("Free table");
  click("Mode");
  visit("Four", "free-table");
  visit("Board and player…", "board-and-hand");
  click("Done");
  visit("Move discs", "free-table-cursor");
  keys("Escape Escape");
  visit("Daily puzzle", "puzzle");
  keys("space");
  run_until([&] { return shows("Try again"); });
  look("puzzle-verdict");
  click("Try again");
  click("Show me");
  run_until([&] { return shows("Hold to shoot"); });
  look("puzzle-shown");
  click("Leave");
  visit("First lesson", "lesson-1");
  for (int step = 2; step <= 6; ++step) visit("Skip", fmt::format("lesson-{}", step));
  keys("Escape");
  visit("Drills", "drills");
  click("A near takeout");
  run_until([&] { return shows("Show me"); });
  visit("Show me", "drill-question");
  click("Show the answer");
  run_until([&] { return shows("Hold to shoot"); });
  look_through("drill");
  keys("space");
  run_until([&] { return shows("Try again"); });
  look("drill-verdict");
}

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
  wait_for(Kind::aiming);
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
  wait_for(Kind::tallying);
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
  visit("Title screen", "title-continue");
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
    wait_for(Kind::reliving);
    frame(1);
    look(name + "-instant-replay");
    keys("Escape");
    EXPECT_EQ(presenter().phase(), Kind::tallying);
    wait_for_screen("game-end");
    frame(1.3);
    look(name + "-win");
    for (int step = 0; step < 9; ++step) frame(0.25);
    look(name + "-best-shot");
  }
}

TEST_P(Screens, Career) {
  const Services services = app().services();
  update_statistics(services.storage, services.notices, [](Statistics& stored) {
    stored.tour.award_level(0, Footing::skill);
    for (std::size_t star = 0; star < 12; star += 2)
      stored.tour.award(star / 3, star % 3, Footing::gentle);
    stored.tour.award(3, kWinStar, Footing::skill);
    stored.tournaments = {{.cup = Venue::kitchen}};
    for (Seed game = 0; game < 14; ++game)
      stored.games.push_back({.game = game,
                              .won = game % 3 > 0,
                              .footing = Footing::skill,
                              .rated = Opposition{1200, 50}});
    for (const int made : {3, 5, 4, 8})
      stored.practice.sets.push_back({record_on(Footing::skill, "The open 20"), "", made});
    for (const Footing footing : kFootings)
      stored.practice.sets.push_back({record_on(footing, "A near takeout"), "", 10});
    stored.practice.waiting[1] = {"A near takeout", Footing::skill, std::vector(9, true)};
  });
  for (const char* game : {"a.json", "b.json"})
    add_to_notebook(services.storage, services.notices, kFirstProfile,
                    {{game, {20, {{{6, 0.4, 0}, {7, 0.3, 1}}}}, {built_in_puzzles().front()}}});
  click("Practice");
  visit("Your habits", "habits");
  keys("Escape");
  visit("Drills", "drills-done");
  keys("Escape Escape");
  visit("The tour", "tour");
  visit("Tournament", "no-tournament");
  visit("New tournament", "new-tournament");
  click("Add a level…");
  visit("Champion · 1974", "new-tournament-level");
  keys("Escape Escape");

  Tournament tournament{1, field_for({kFirstProfile, "Françoise-Éléonore d'Aubigné"}, {})};
  for (const std::size_t games : {8, 18}) {
    while (tournament.results.size() < games) {
      const auto points = static_cast<Points>(tournament.results.size() * 5 % 9);
      tournament.results[tournament.due().back()] = {
          {points, 8 - points}, {points, 12}, points < 4 ? 1 : 0};
    }
    start_tournament(services.storage, services.notices, tournament);
    visit("Tournament", fmt::format("tournament-{}", games));
    keys("Escape");
  }

  // An odd field, with a walkover; and then with a tie.
  tournament.entrants.resize(5);
  tournament.entrants[1] = {.name = "Bo", .profile = services.roster.add({.name = "Bo"})};
  tournament.entrants[2] = {.name = "Cy", .profile = services.roster.add({.name = "Cy"})};
  tournament.results = {{1, {{4, 4}}}};
  start_tournament(services.storage, services.notices, tournament);
  click("Tournament");
  visit("Withdraw entrant 2", "tournament-withdrawing");
  click("Withdraw");
  look_through("tournament-bye");
  EXPECT_THAT(load_tournament(services.storage, services.notices).value().results.at(0).winner, 1);
  keys("Escape");
  for (std::size_t game = 0; game < 10; ++game) tournament.results[game] = {{4, 4}};
  tournament.results[10] = {.twenties = {7, 5}, .winner = 0};
  start_tournament(services.storage, services.notices, tournament);
  visit("Tournament", "tournament-shoot-out");
}

TEST_P(Screens, AReviewOfAWholeRound) {
  GameSetup setup = bot_setup({.rounds = 1}, "casual", 4);
  setup.material = material_of(kUsualBoard);
  app().push(review_screen(app().services(), play_out(setup), 0));
  run_until([&] { return shows("Habits across your games"); });
  look_through("review-round");
}

TEST_P(Screens, Links) {
  GameSetup setup = bot_setup({.discs_each = 1, .rounds = 1}, "casual", 4);
  give_long_names(setup);
  app().push(shot_screen(app().services(), shared_shot(play_out(setup), 1)));
  look_through("shared-shot");
  app().push(paste_screen(app().services(), {}));
  look("paste");
}

TEST_P(Screens, Online) {
  visit("Online", "online");
  click("Invite friends");
  run_until([&] { return shows("Change the game…"); });
  own_words += app().services().online.session()->client().join_options().room.code;
  look_through("lobby");
  click("Change the game…");
  click("Mode");
  click("Doubles");
  click("Time for a shot");
  visit("14 days", "arrange");
  click("Done");
  run_until(
      [&] { return shows("Move player 1") && !app().services().online.session()->view().held; });
  visit("Add a player on this device", "sit");
  click("Sit down");
  run_until([&] { return shows("Move player 2"); });

  const Invitation room = app().services().online.session()->client().join_options().room;
  const std::unique_ptr<Sockets> sockets = system_sockets();
  RoomClient guest(*sockets, {room, {{.name = "Françoise-Éléonore d'Aubigné"}}});
  const auto until_guest = [&](const std::function<bool()>& done) {
    run_until([&] {
      sockets->poll(0.001);
      guest.update(0);
      return done();
    });
  };
  until_guest([&] { return shows("Move player 3") && guest.game(); });
  look_through("lobby-doubles");
  guest.send(request::Sit{{.name = "Дмитрий %s ##1"}});
  until_guest([&] { return app().top().name() == "game"; });
  look("online-game");
  visit("Room", "room");
  keys("Escape");
  for (const char* label : {"Menu", "Resign", "Resign"}) click(label);
  wait_for_screen("room");
  look_through("resigned");
  click("Back to the lobby");
  wait_for_screen("lobby");
  look_through("lobby-again");
  click("Start");
  wait_for_screen("game");
  app().services().shell.stop_hosting();
  wait_for_screen("connection");
  look("reconnecting");
  click("Leave");
  look("title-with-a-move");
  visit("Online", "online-rooms");
  app().push(join_screen(app().services(), room));
  look("join");
}

TEST_P(Screens, ASlowGame) {
  for (const char* label : {"Online", "Start a slow game"}) click(label);
  run_until([&] { return shows("Change the game…"); });
  {
    Home elsewhere;
    SessionOpener friends(*elsewhere.storage, elsewhere.notices);
    const auto stay = friends.enter(
        {app().services().online.session()->client().join_options().room, {{.name = "Cy"}}}, {});
    run_until([&] { return !friends.update() && app().top().name() == "game"; });
  }
  wait_for(Kind::aiming);
  keys("space");
  run_until([&] { return shows("Title screen"); });
  look("slow-waiting");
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

TEST_P(Screens, TheDailyFive) {
  const LocalTime now = local_time();
  const auto take = [&](int ago, std::size_t first, std::size_t end) {
    const std::chrono::days back(ago);
    for (std::size_t shot = first; shot < end; ++shot)
      app().services().records.add_daily_try(
          now.day() - back, shot,
          {{now.time - back, now.zone}, {static_cast<Points>(shot * 25 % 40), shot % 2 == 1}});
  };
  for (int ago = 1; ago < 7; ++ago) take(ago, 0, kDailyShots);
  visit("Today's five shots", "daily");
  keys("space");
  run_until([&] { return shows("Next"); });
  look("daily-verdict");
  visit("Leave", "title-daily");
  take(0, 1, kDailyShots);
  const DailyResult theirs{now.day(), std::vector(kDailyShots, DailyMark{15})};
  app().push(daily_screen(app().services(), now.day(), DailyChallenge{theirs, "Łukasz"}));
  run_until([&] { return shows("Best shots"); });
  look_through("daily-result");
  click("Best shots");
  for (int step = 0; step < 12; ++step) frame(0.1);
  look("daily-best");
  visit("Share", "daily-share");
}

TEST_P(Screens, Ghosts) {
  for (const char* label : {"Practice", "Your ghost"}) click(label);
  work(5);
  look("no-ghost");
  GameSetup setup = bot_setup({.rounds = 3}, "novice", 4);
  setup.players[0].profile = app().services().roster.current().id;
  app().services().storage.write(new_autosave(), write_record(play_out(setup)));
  for (const char* label : {"Back", "Your ghost"}) click(label);
  run_until([&] { return shows("Share"); });
  look_through("own-ghost");
  app().push(ghost_screen(app().services(), {"Françoise-Éléonore d'Aubigné", kPersonHand}));
  look_through("ghost");
  visit("Play", "ghost-game");
}

TEST_P(Screens, AWinOnTheTour) {
  GameSetup setup = tour_setup(rivals().front(), {.name = PlayerName::you(),
                                                  .profile = app().services().roster.current().id});
  setup.start = position_with({});
  setup.start->left = {1, 0};
  setup.format.rounds = 1;
  open(Game(setup));
  look("kitchen");
  app().services().roster.set_current(app().services().roster.add({.name = "Bo"}));
  keys("space");
  wait_for_screen("game-end");
  look_through("tour-won");
  visit("Next: Hare", "tour-next");
  EXPECT_TRUE(shows("Play")) << "it is the winner's tour that goes on";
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
  while (presenter().phase() == Kind::watching) frame(0.05);
  look("rival-thinking");
  wait_for(Kind::aiming);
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
  EXPECT_EQ(presenter().phase(), Kind::watching);
}

}  // namespace

}  // namespace crokinole
