#include "src/scene/contrast.hpp"

#include <gmock/gmock.h>

#include "src/scene/finishes.hpp"
#include "src/scene/paints.hpp"
#include "src/scene/shot_marks.hpp"
#include "tests/support/games.hpp"

namespace crokinole {
namespace {

TEST(Contrast, IsAsWcagDefinesIt) {
  EXPECT_DOUBLE_EQ(contrast({}, kWhite), 21);
  EXPECT_NEAR(contrast(Colour::hex(0x767676), kWhite), 4.54, 0.005);
  EXPECT_DOUBLE_EQ(contrast(Colour().faded(0), kWhite), 1);
}

TEST(Contrast, EveryLineOfAnAimShowsOnEveryFinishInEveryPaint) {
  const Position position = position_with({{{0, -150}, 1}});
  Marks marks;
  mark_arc(marks, position);
  mark_start_limits(marks, position);
  for (const MmPerSecond speed : {300, 1500})
    mark_aim(marks, position, north_from(0, speed), kPersonHand, {}, AimHelp::whole_result);
  std::vector<Colour> lines;
  for (const Mark& each : marks) {
    const auto* stroke = std::get_if<mark::Stroke>(&each);
    const auto* ring = std::get_if<mark::Ring>(&each);
    if (stroke == nullptr && ring == nullptr) continue;
    const Ink ink = stroke != nullptr ? stroke->ink : ring->ink;
    for (std::size_t paint = 0; paint < kPaintNames.size() && !ink.glows; ++paint)
      lines.push_back(dark_enough_for_wood(
          ink.side ? colour_of(static_cast<Paint>(paint)).faded(ink.colour.a) : ink.colour));
  }
  ASSERT_GT(lines.size(), 50);
  for (const FinishFacts& finish : kFinishFacts) {
    EXPECT_GE(contrast(finish.lines, finish.surface.dark), kMarkContrast);
    for (const Colour line : lines) EXPECT_GE(contrast(line, finish.surface.mean()), kMarkContrast);
  }
}

}  // namespace
}  // namespace crokinole
