#include "src/career/results.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/room/setups.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

class Career : public ScreenTest {};

TEST_F(Career, ARatedGameHasNoHelpUntilItIsMadeAFriendly) {
  app().settings().advice_delay = 5;
  for (const char* label : {"The tour", "Play"}) click(label);
  const Game begun = game();
  restart();
  EXPECT_THAT(words(), HasSubstr("You v Chipmunk"));
  click("Continue");
  EXPECT_EQ(game().setup.seed, begun.setup.seed);
  EXPECT_THAT(words(), HasSubstr("rated"));
  keys("space");
  wait_for(Kind::aiming);
  for (int i = 0; i < 8; ++i) frame(1);
  keys("h z r comma F1");
  EXPECT_THAT(notices(), HasSubstr("not allowed in a rated game"));
  EXPECT_FALSE(shows("Hint") || shows("Undo") || game().assisted);
  EXPECT_EQ(game().cursor, 2);

  keys("Escape");
  click("Tools");
  click("Make it a friendly");
  EXPECT_THAT(words(), HasSubstr("costs nothing"));
  click("Make it a friendly");
  keys("z");
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_THAT(words(), HasSubstr("with help"));
}

TEST_F(Career, LiveOddsFollowTheAimAfterAHint) {
  start_game(position_with({{{110, -120}, 1}}));
  keys("h");
  run_until([&] { return presenter().controls().hints().shot().has_value(); });
  frames(8);
  EXPECT_THAT(words(), testing::AllOf(HasSubstr("Stays"), HasSubstr("Best"), HasSubstr("Foul 0%")));
  for (int press = 0; press < 60; ++press) keys("Right");
  frames(8);
  EXPECT_THAT(words(), testing::AllOf(HasSubstr("Best"), HasSubstr("Foul 100%")));
}

TEST_F(Career, ATournamentGameGoesOnAfterARestartAndAllowsNoHint) {
  app().settings().release = Release::dice;
  for (const char* label : {"The tour", "Tournament", "New tournament", "Start"}) click(label);
  keys("Return");
  wait_for_screen("game");
  keys("space");
  wait_for(Kind::aiming);
  for (const Widgets::Placed& item : app().widgets().placed())
    EXPECT_FALSE(item.enabled && (item.id == "Hint" || item.id == "Undo")) << item.id;
  keys("h z F1");
  EXPECT_THAT(notices(), HasSubstr("not allowed in a tournament"));
  keys("Escape");
  click("Settings");
  EXPECT_FALSE(shows("Way to shoot"));
  for (int time = 0; time < 3; ++time) {
    click("Aim help");
    EXPECT_NE(app().settings().aim_help, AimHelp::whole_result);
  }
  keys("Escape Escape");
  const Game left = game();
  restart();
  for (const char* label : {"The tour", "Tournament", "You"}) click(label);
  EXPECT_EQ(game(), left);
  EXPECT_FALSE(game().assisted);
  EXPECT_THAT(words(), HasSubstr("· tournament"));
}

TEST_F(Career, ATourGameThatWasLeftIsPlayedOnByItsOwnPlayerAlone) {
  for (const char* label : {"The tour", "Play"}) click(label);
  keys("space");
  wait_for(Kind::aiming);
  const Seed left = game().setup.seed;
  restart();
  Roster& roster = app().services().roster;
  const ProfileId own = roster.current().id;
  roster.set_current(roster.add({.name = "Bo"}));
  for (const char* label : {"The tour", "Play"}) click(label);
  EXPECT_NE(game().setup.seed, left);
  roster.set_current(own);
  for (const char* label : {"Menu", "Leave for the title screen", "The tour", "Play"}) click(label);
  EXPECT_EQ(game().setup.seed, left);
}

TEST_F(Career, ABackupOfARatedGameThatHasSinceEndedHoldsUpNoOther) {
  for (const char* label : {"The tour", "Play"}) click(label);
  keys("space");
  run_until([&] { return game().cursor != kRoot; });
  const Game backup = game();
  restart();
  const Services services = app().services();
  update_statistics(
      services.storage, services.notices,
      [&](Statistics& stored) { stored.games.push_back({.game = identity_of(backup)}); },
      services.roster.current().id);
  ASSERT_EQ(rated_games_under_way(services.storage).size(), 1);
  for (const char* label : {"The tour", "Play"}) click(label);
  EXPECT_NE(game().setup.seed, backup.setup.seed);
}

TEST_F(Career, ARatedGameThatIsBeingLostMustEndBeforeAnotherBegins) {
  const Services services = app().services();
  GameSetup setup = tour_setup(rivals()[1], services.person());
  setup.start = position_with({});
  setup.start->left = {1, 0};
  open(Game(setup));
  keys("space");
  run_until([&] { return game().past_first_round(); });
  restart();
  // More friendlies than the list of recent games holds.
  const Game friendly(bot_setup({}, "novice", 1));
  for (int count = 0; count < 25; ++count) {
    const StoredName file = new_autosave();
    save_game(app().services().storage, file, friendly);
    note_played(app().services().storage, file, friendly);
  }
  for (const char* label : {"The tour", "Play"}) click(label);
  EXPECT_THAT(words(), HasSubstr("Finish your rated game first"));
  click("Go to that game");
  EXPECT_EQ(game().setup.seed, setup.seed);

  for (const char* label : {"Menu", "Tools", "Make it a friendly", "Make it a friendly"})
    click(label);
  restart();
  for (const char* label : {"The tour", "Play"}) click(label);
  EXPECT_EQ(game().setup.players[1].bot, "chipmunk");
}

TEST_F(Career, AnotherPlayersCupIsNotTheirsToPlayOrToLeave) {
  const Services services = app().services();
  start_tournament(services.storage, services.notices,
                   cup_at(Venue::kitchen, services.roster.current(), 1));
  services.roster.set_current(services.roster.add({.name = "Bo"}));
  for (const char* label : {"The tour", "Tournament"}) click(label);
  EXPECT_FALSE(shows("You") || shows("Withdraw entrant 1"));
  click("New tournament");
  EXPECT_THAT(words(), HasSubstr("another player's cup"));
}

TEST_F(Career, AFieldIsPickedByItsFaces) {
  for (const char* label :
       {"The tour", "Tournament", "New tournament", "You", "Chipmunk", "Hare", "Goose", "Start"})
    click(label);
  EXPECT_THAT(notices(), HasSubstr("at least three"));
  for (const char* label : {"Bear", "Add a level…", "Club · 1500", "Club", "Hides", "You", "Start"})
    click(label);
  std::vector<std::string> names;
  const Tournament begun = load_tournament(app().services().storage, home.notices).value();
  for (const Entrant& entrant : begun.entrants) names.push_back(in_english(name_of(entrant)));
  EXPECT_THAT(names, testing::ElementsAre("You", "Beaver", "Raccoon", "Bear", "Club hider"));
  EXPECT_THAT(words(), HasSubstr("Place 4"));
}

TEST_F(Career, ACupOpensWithItsThirdWinAndAsksBeforeItEndsATournament) {
  const Services services = app().services();
  click("The tour");
  EXPECT_FALSE(shows("The kitchen cup"));
  click("Hare");
  EXPECT_TRUE(shows("Friendly") && !shows("Play"));
  update_statistics(services.storage, services.notices,
                    [](Statistics& stored) { stored.tour.award_level(0, Footing::skill); });
  for (const char* label : {"Tournament", "New tournament", "Start", "Back", "The kitchen cup"})
    click(label);
  EXPECT_THAT(words(), HasSubstr("ends the tournament that is under way"));
  for (const char* label : {"Start", "You"}) click(label);
  EXPECT_EQ(game().setup.terms, (Terms{.kind = GameKind::tournament, .venue = Venue::kitchen}));
  const Game begun = game();
  restart();
  for (const char* label : {"The tour", "The kitchen cup", "You"}) click(label);
  EXPECT_EQ(game(), begun);
}

TEST_F(Career, TheFreeTableIsSetUpByKeysAloneWithAScore) {
  const auto go_to = [&](std::string_view label) {
    for (int step = 0; step < 40 && app().widgets().focused() != label; ++step) keys("Down");
    ASSERT_EQ(app().widgets().focused(), label);
  };
  click("Practice");
  click("Free table");
  go_to("Move discs");
  // Two discs are put down; the first is moved, and the second removed.
  keys(
      "Return space Left Left Left Left Left Left space Tab space Right shift+Up space Tab Delete "
      "Escape");
  go_to("Play for");
  keys("Return Down Down Down Down Return");
  go_to("Blue score");
  keys("Right Right Right");
  go_to("Shoot");
  keys("Return");
  const auto& [standing, position] = game().match();
  ASSERT_EQ(position.discs.size(), 1);
  EXPECT_LT(glm::distance(position.discs[0].at, Vec2(10, -149)), 1e-6);
  EXPECT_EQ(standing.round, 4);
  EXPECT_EQ(standing.score, (Scores{0, 3}));
  EXPECT_EQ(read_record(write_record(game())).match(), game().match());
}

TEST_F(Career, ACopyOfARatedGameIsNoWayToTakeAShotBack) {
  app().settings().release = Release::dice;
  for (const char* label : {"The tour", "Play"}) click(label);
  keys("space ctrl+s");
  click("Save");
  EXPECT_FALSE(game().assisted);
  const Storage& storage = app().services().storage;
  EXPECT_TRUE(open_game(storage, storage.list(Shelf::named_saves).at(0).name).assisted);
}

}  // namespace

}  // namespace crokinole
