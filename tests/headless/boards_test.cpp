#include "physics/boards.hpp"
#include <gmock/gmock.h>
#include "game/record.hpp"
#include "game/released_boards.hpp"
#include "src/career/seating/new_game_plan.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/scene/shot_film.hpp"
#include "src/store/settings_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using Pointer = PointerEvent::Kind;

class Starting : public testing::Test, public PresenterDriver {
 protected:
  void SetUp() override { sit_at(Game(exact_setup())); }
  [[nodiscard]] Millimetres forward() const {
    return forward_of(presenter().aiming()->shot().start);
  }
};

TEST_F(Starting, KeysGoForwardAndBackAsFarAsTheRulesAllowAndTheNextShotKeepsIt) {
  for (int i = 0; i < 5; ++i) press(Action::move_back);
  EXPECT_NEAR(forward(), -kLineReach, 1e-9);
  for (int i = 0; i < 4; ++i) press(Action::move_forward);
  press(Action::move_left);
  EXPECT_NEAR(forward(), kLineReach, 1e-9);
  press(Action::shoot);
  run_to(Phase::Kind::watching);
  run_to(Phase::Kind::aiming);
  EXPECT_NEAR(forward_of(game().tree.turn(1).executed.start), kLineReach, 1e-9);
  EXPECT_NEAR(forward(), kLineReach, 1e-9);
}

TEST_F(Starting, ADragLeavesTheLineOnlyWhenItIsMeantTo) {
  for (const bool touch : {false, true}) {
    sit_at(Game(exact_setup()));
    pointer(Pointer::press, {0, -kOuterLine}, touch);
    const Vec2 along = start_at(Seat::south, 0.3) / kOuterLine;
    pointer(Pointer::move, along * (kOuterLine - 7), touch);
    EXPECT_NEAR(forward(), 0, 1e-9);
    pointer(Pointer::move, along * (kOuterLine + 50), touch);
    EXPECT_NEAR(forward(), -kLineReach, 1e-9);
    pointer(Pointer::move, along * (kOuterLine - 50), touch);
    pointer(Pointer::release, along * (kOuterLine - 50), touch);
    EXPECT_NEAR(forward(), kLineReach, 1e-9);
    EXPECT_NEAR(place_of(Seat::south, presenter().aiming()->shot().start), 0.3, 1e-6);
  }
}

TEST_F(Starting, APersonShootsFromTheBackWhenTheLineIsBlocked) {
  Position position = position_with({});
  for (int degrees = -48; degrees <= 48; degrees += 8)
    position.discs.push_back({start_at(Seat::south, to_radians(degrees)) * (286 / kOuterLine), 1});
  sit_at(Game(exact_setup(position)));
  EXPECT_NEAR(forward(), -kLineReach, 1e-9);
  press(Action::shoot);
  EXPECT_EQ(game().tree.turn(1).ruling.reason, Reason::contact);
  EXPECT_TRUE(read_record(write_record(game())).tree == game().tree);
}

TEST(Spinning, ACutTurnsBothDiscsAndTheyStayAsTheFilmLeftThem) {
  for (const Board board : {Board::plain, Board::tournament}) {
    GameSetup setup = exact_setup(position_with({{{165, -100}, 1}}));
    setup.material = material_of(board);
    Session session(setup);
    const Events events = session.apply(command::Shoot{north_from(150, 750)});
    const GameTree& tree = session.game().tree;
    const ShotFilm film(tree, 1, std::get<event::TurnPlayed>(events[0]).trace);
    BoardScene last;
    film.describe(film.length(), {}, false, last);
    const DiscSprites still = sprites_at(tree, 1);
    ASSERT_EQ(still.size(), 2);
    for (std::size_t disc = 0; disc < 2; ++disc) {
      EXPECT_EQ(std::abs(still[disc].turn) > 0.2, board == Board::tournament);
      EXPECT_NEAR(still[disc].turn, last.discs[disc].turn, 1e-9);
    }
  }
}

TEST(Words, SayWhyAKnockedBackDiscIsOut) {
  const Position position = position_with({{{100, 100}, 1}});
  const Ruling ruling =
      rule(position, {{{150, 0}, Ending::surface, true, true}, {{50, 0}, Ending::surface, true}});
  EXPECT_THAT(ruling_words(exact_setup(), position, ruling),
              testing::HasSubstr("cannot come back from the outer line"));
}

class Boards : public testing::Test, public Home {};

TEST_F(Boards, TheLastBoardAndStyleAreOfferedAgain) {
  const Settings settings;
  {
    Roster roster(*storage, notices);
    GameSetup setup = offered_setup(roster, settings, false);
    EXPECT_EQ(setup.material, material_of(Board::tournament));
    setup.material = {};
    setup.players[1].style = "peeler";
    setup = NewGamePlan(setup, roster, settings).start();
    EXPECT_EQ(read_record(write_record(Game(setup))).setup.players[1], setup.players[1]);
  }
  const GameSetup offered = offered_setup(Roster(*storage, notices), settings, false);
  EXPECT_EQ(offered.material, Material{});
  EXPECT_EQ(bot_of(offered.players[1]).thinking.style, Style::peeler);
}

TEST_F(Boards, ANewGameAfterOneOfReleaseTwoIsOnTodaysBoard) {
  const Settings settings;
  Roster roster(*storage, notices);
  GameSetup last = offered_setup(roster, settings, false);
  for (const Board board : {Board::plain, Board::tournament, Board::waxed, Board::old}) {
    last.material = released_material(board);
    EXPECT_EQ(NewGamePlan(last, roster, settings).start().material, material_of(board));
    EXPECT_EQ(rematch_of(last).material, material_of(board));
  }
  last.material = {0.08, 0.77, 0.5, 0.12, 0.2};
  EXPECT_EQ(rematch_of(last).material, (Material{0.08, 0.77, 0.64, 0.08, 0.2, HoleRule::lipped}));
  last.table_tuned = true;
  EXPECT_EQ(rematch_of(last).material, last.material);
}

TEST_F(Boards, MyBoardIsKeptAndABadOneIsNamed) {
  Settings settings;
  settings.my_board = {.slide_length = 420, .wooden_pegs = true};
  SettingsFile(*storage, spell_as_given, notices).store(settings, notices);
  EXPECT_EQ(SettingsFile(*storage, spell_as_given, notices).stored(), settings);
  EXPECT_THAT(notices, testing::IsEmpty());
  const StoredName name{Shelf::settings, "settings.json"};
  storage->write(name, replaced(storage->read(name, SIZE_MAX), "420", "0"));
  EXPECT_EQ(SettingsFile(*storage, spell_as_given, notices).stored().my_board, std::nullopt);
  EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("my_board.slide_length")));
}

TEST_F(Boards, OldSettingsThatUseTheKeysForForwardAndBackKeepThem) {
  storage->write({Shelf::settings, "settings.json"},
                 R"({"format": "crokinole-settings", "version": 1, "keys": {"more_power": "W"}})");
  const KeyBindings keys = SettingsFile(*storage, spell_as_given, notices).stored().keys;
  EXPECT_EQ(keys[index_of(Action::more_power)], "W");
  EXPECT_EQ(keys[index_of(Action::move_forward)], "Up");
  EXPECT_THAT(notices, testing::IsEmpty());
}

}  // namespace

}  // namespace crokinole
