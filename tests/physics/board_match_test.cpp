#include "physics/board_match.hpp"
#include <gtest/gtest.h>
#include "physics/board.hpp"
#include "physics/boards.hpp"
#include "physics/table.hpp"

namespace crokinole {

namespace {

TEST(MatchMyBoard, FindsEachNamedBoardFromSlidesMeasuredOnIt) {
  for (const Board board : {Board::tournament, Board::waxed, Board::old}) {
    const Material real = material_of(board);
    const Vec2 start{150, -265};
    Trace slide;
    const Outcome free = play_on_table({}, {start, {0, 700}}, real, slide);
    const Outcome hit = play_on_table({{{150, -200}, 1}}, {start, {0, 800}}, real);
    const Material found = matched_board({.slide_length = free[0].at.y - start.y,
                                          .slide_time = slide.duration,
                                          .shooter_slide = hit[1].at.y + 200 + kDiscDiameter,
                                          .target_slide = hit[0].at.y + 200,
                                          .wooden_pegs = board == Board::old});
    EXPECT_NEAR(found.friction, real.friction, 1e-4);
    EXPECT_NEAR(found.disc_restitution, real.disc_restitution, 1e-3);
    EXPECT_NEAR(found.peg_restitution, real.peg_restitution, 0.04);
    EXPECT_EQ(found.hole, real.hole);
  }
}

TEST(MatchMyBoard, GivesALegalTableAtEveryLimit) {
  for (unsigned corner = 0; corner < 16; ++corner) {
    BoardMeasures measures;
    for (std::size_t i = 0; i < kMeasureFields.size(); ++i) {
      const MeasureField& field = kMeasureFields[i];
      measures.*field.value = (corner >> i & 1U) != 0 ? field.range.high : field.range.low;
    }
    EXPECT_TRUE(kFrictionRange.holds(matched_board(measures).friction));
    EXPECT_TRUE(kRestitutionRange.holds(matched_board(measures).disc_restitution));
  }
}

}  // namespace

}  // namespace crokinole
