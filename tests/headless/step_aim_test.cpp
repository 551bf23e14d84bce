#include "src/play/aiming/step_aim.hpp"

#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "rules/placement.hpp"
#include "src/coach/words/board_words.hpp"
#include "tests/support/games.hpp"

namespace crokinole {
namespace {

using Part = StepAim::Part;

TEST(StepAim, BeginsWithAShotThatSinksAnOpen20OnEveryBoard) {
  const Position open = opening_position(Mode::singles);
  for (const Board board : {Board::plain, Board::tournament, Board::waxed, Board::old}) {
    const StepAim aim(open, material_of(board));
    EXPECT_EQ(ruling_of(open, aim.shot(), material_of(board)).twenties_for(0), 1);
    EXPECT_EQ(aim.words(Part::target), "The hole. Lane 1 of 3: wide, from the middle");
  }
}

TEST(StepAim, EveryShotIsLegalAndEveryLaneThatItCallsClearReachesItsDisc) {
  const Material material = material_of(kUsualBoard);
  Random random(1);
  int clear = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Position position =
        random_position(trial % 2 == 0 ? Mode::singles : Mode::four, 8, random);
    StepAim aim(position, material);
    for (int step = 0; step < 3 && position.must_hit(); ++step, aim.step(Part::lane)) {
      if (aim.words(Part::lane).starts_with("No clear")) continue;
      ++clear;
      EXPECT_EQ(ruling_of(position, aim.shot(), material).reason, Reason::contact) << trial;
    }
    for (int step = 0; step < 30; ++step) {
      aim.step(static_cast<Part>(random.below(4)));
      EXPECT_FALSE(start_fault(position, aim.shot().start) || speed_fault(aim.shot()));
    }
  }
  EXPECT_GT(clear, 50);
}

TEST(StepAim, TheBoardIsDescribedAsFromThePlayersOwnSeat) {
  const Position position = position_with({{{150, 0}, 1}, {{0, 30}, 0}, {{-120, -208}, 1}});
  GameSetup setup;
  setup.players = {Controller{"Ann"}, Controller{"Bo"}};
  EXPECT_EQ(board_words(setup, position, 0),
            "Ann: 15. Bo: 15. You have 8 discs left. Hammer: Bo. Theirs, in the 10, at 3 o'clock. "
            "Theirs, in "
            "the 5, at 7 o'clock. Yours, by the hole, at 12 o'clock.");
  EXPECT_EQ(disc_words(position.discs[0], 1, Seat::north), "Yours, in the 10, at 9 o'clock");
}

}  // namespace
}  // namespace crokinole
