#include <fmt/format.h>

#include "game/position_code.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/games.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

TEST_F(WindowTest, ARoundAgainstTheBotAndThenAnErrorSlider) {
  app().settings().hand = {};
  app().settings().release = Release::dice;
  click("New game");
  click("Start");
  while (presenter().shown().standing.round == 1) {
    const Position& position = presenter().shown().position;
    shoot(position.discs.empty() ? Vec2(0, 0) : position.discs.back().at,
          position.must_hit() ? 1600 : 875);
    wait_for(Kind::aiming);
  }
  EXPECT_EQ(presenter().shown().standing.score[0] + presenter().shown().standing.score[1], 2);
  EXPECT_EQ(game().tree.turn(1).executed, game().tree.turn(1).intended);
  EXPECT_NE(game().tree.turn(2).executed, game().tree.turn(2).intended);

  keys("F1");
  click("Angle bias");
  click_at(rect_of("Angle bias").at(0.9, 0.5));
  const NodeId next = game().tree.size();
  shoot({0, 0}, 875);
  const Turn& turn = game().tree.turn(next);
  EXPECT_GT(turn.hand.angle_bias, 2);
  EXPECT_NEAR(bearing(turn.executed) - bearing(turn.intended), turn.hand.angle_bias, 1e-6);
}

TEST_F(WindowTest, PlayUndoBranchQuitAndContinue) {
  start_game();
  shoot({3, 0}, 800);
  wait_for(Kind::aiming);
  click("Retry");
  move_to(on_canvas({100, 100}));
  keys("space");
  wait_for(Kind::aiming);
  EXPECT_EQ(game().tree.turn(3).intended, game().tree.turn(1).intended);
  click("Undo");
  shoot({-60, 0}, 700);
  wait_for(Kind::aiming);
  const Game before = game();
  EXPECT_THAT(before.tree.children(kRoot), testing::ElementsAre(1, 3, 5));
  EXPECT_TRUE(before.assisted);

  restart();
  click("Continue");
  EXPECT_TRUE(game().tree == before.tree);
  EXPECT_EQ(game().cursor, 6);
  click("Replay");
  click("Turn 1");
  click("Play on from here");
  EXPECT_EQ(game().tree.line_to(game().cursor).front(), 1);
  EXPECT_EQ(shelved_games(app().services().storage).size(), 1);
}

TEST_F(WindowTest, SaveByNameThenOpenByDroppingTheFile) {
  start_game();
  keys("space Return ctrl+s");
  xdotool("type --delay 30 '../my %s game'");

  keys("Return");
  const Path path = app().services().storage.place_of(named_save("../my %s game"));
  const Game saved = open_game(path);

  restart();
  const auto drop = [&](const Path& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    SDL_PushEvent(&event);
    frames();
  };
  drop(fixture("rulings.jsonl"));
  EXPECT_THAT(notices(), HasSubstr("rulings.jsonl: malformed JSON"));
  drop(path);
  EXPECT_EQ(game().tree.turn(1), saved.tree.turn(1));

  // Also in the very frame that opens the menu.
  start_game();
  for (const std::uint32_t type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event escape{.key = {.type = type, .keysym = {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE}}};
    SDL_PushEvent(&escape);
  }
  drop(path);
  wait_for_screen("game");
  EXPECT_EQ(game().tree.turn(1), saved.tree.turn(1));
}

TEST_F(WindowTest, APositionGoesThroughTheClipboard) {
  const Position position = position_with({{{150, -100}, 1}, {{-30, 40}, 2}}, Mode::three);
  start_game(position);
  keys("ctrl+c");
  start_game();
  keys("ctrl+v");
  EXPECT_EQ(game().match().position, position);
  SDL_SetClipboardText((position_code(position) + "7").c_str());
  keys("ctrl+v");
  EXPECT_THAT(notices(), HasSubstr("mistyped"));
}

TEST_F(WindowTest, ForwardPlaysTheHintAndBackTakesItBack) {
  start_game(position_with({{{110, -120}, 1}}));
  keys("h");
  run_until([&] { return presenter().hints().shot().has_value(); });
  const Shot suggested = presenter().hints().shot().value();
  keys("period");
  EXPECT_EQ(game().tree.turn(1).intended, suggested);
  EXPECT_TRUE(game().assisted);
  keys("comma");
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_EQ(presenter().phase(), Kind::aiming);
}

TEST_F(WindowTest, ASetOfADrillCountsOnlyFirstTriesAndIsRemembered) {
  app().settings().hand = {};
  app().settings().release = Release::dice;
  click("Practice");
  click("Drills");
  click("The open 20");
  for (const MmPerSecond speed : {500, 875}) {
    if (shows("Try again")) click("Try again");
    shoot({0, 0}, speed);
    run_until([&] { return shows("Try again"); });
  }
  for (int shot = 2; shot <= kSetSize; ++shot) {
    click(shot == 10 ? "Skip" : "Next");
    if (shot == 10) click("Count a miss");
    run_until([&] { return words().find(fmt::format("· {} of 10", shot)) != std::string::npos; });
    if (shot == 9) continue;
    if (shot == 8) {
      keys("h");
      click("Show the answer");
    }
    if (shot == 6) {
      // Leaving while a miss is still sliding does not take it back.
      shoot({0, 0}, 500);
      EXPECT_EQ(presenter().phase(), Kind::watching);
      keys("Escape");
      restart();
      for (const char* label : {"Practice", "Drills", "The open 20"}) click(label);
      run_until([&] { return words().find("· 7 of 10 · 4 made") != std::string::npos; });
      run_until([&] { return words().find("the best shot works") != std::string::npos; });
      ++shot;
    }
    shoot({0, 0}, 875);
    run_until([&] { return shows("Try again"); });
  }
  Notices none;
  // The first and sixth were missed, the eighth shown and the ninth skipped.
  EXPECT_THAT(sets_made(load_statistics(app().services().storage, none), {.record = "The open 20"},
                        Footing::exact),
              testing::ElementsAre(6));
}

TEST_F(WindowTest, SkippingAPuzzleIsFreeAndSeeingItsAnswerUsesTheTry) {
  paint(Painting::never);
  for (const char* label : {"Practice", "Daily puzzle", "Skip", "Daily puzzle"}) click(label);
  keys("period");
  for (const char* label : {"Daily puzzle", "Show me"}) click(label);
  EXPECT_THAT(words(), HasSubstr("counts as missed"));
  for (const char* label : {"Cancel", "Leave"}) click(label);
  EXPECT_THAT(words(), testing::Not(HasSubstr("Missed")));
  for (const char* label : {"Daily puzzle", "Show me", "Show the answer", "Leave"}) click(label);
  EXPECT_THAT(words(), HasSubstr("Missed"));
}

TEST_F(WindowTest, TheFreeTablePlacesDragsAndRemovesDiscs) {
  click("Practice");
  click("Free table");
  const Vec2 middle = on_canvas({0, 0});
  click_at(middle + Vec2(180, 0));
  click_at(middle + Vec2(-140, 0));
  xdotool("click 3");
  move_to(middle + Vec2(180, 0));
  xdotool("mousedown 1");
  move_to(middle + Vec2(180, 120));
  xdotool("mouseup 1");
  click_at(rect_of("Blue 20s").at(0.95, 0.5));
  click("Play on against a bot");
  const Position& position = game().match().position;
  ASSERT_EQ(position.discs.size(), 1);
  EXPECT_LT(position.discs[0].at.y, -100);
  EXPECT_EQ(position.twenties[1], 1);
}

TEST_F(WindowTest, NewGameChoosesABoardAndAStyle) {
  click("New game");
  click("North style");
  click("Hides");
  click("Board");
  click("Waxed");
  click("Start");
  EXPECT_EQ(game().setup.material, material_of(Board::waxed));
  EXPECT_EQ(game().setup.players[1].style, "hider");
}

TEST_F(WindowTest, MatchMyBoardMakesTheGamesTableAndIsRemembered) {
  click("New game");
  click("Match my board");
  click("Its time");
  click("Bare wooden pegs");
  click("Use this board");
  click("Start");
  const BoardMeasures measures = app().settings().my_board.value();
  EXPECT_NE(measures.slide_time, BoardMeasures{}.slide_time);
  EXPECT_EQ(game().setup.material, matched_board(measures));
  restart();
  EXPECT_EQ(app().settings().my_board, measures);
}

}  // namespace

}  // namespace crokinole
