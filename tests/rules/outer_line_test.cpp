#include <gmock/gmock.h>
#include "ai/sampler.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "tests/support/games.hpp"
#include "text/catalogue.hpp"

namespace crokinole {

namespace {

/// Discs just inside the outer line, all round the board.
Position rim_position(Random& random) {
  Position position = position_with({});
  while (position.discs.size() < 30) {
    const Millimetres radius = random.uniform(235, 288);
    const Vec2 at = direction_at(random.uniform(-kPi, kPi)) * radius;
    if (!resting_fault(at, position.discs)) position.discs.push_back({at, 1});
  }
  return position;
}

/// From the trace alone, by looking at the disc every millisecond.
bool hit_after_reaching_the_line(const Trace& trace, DiscIndex disc) {
  const auto inside = [&](Seconds time) {
    return inside_line(trace.state_at(disc, time).at, kOuterLine);
  };
  return std::ranges::any_of(trace.events, [&](const TraceEvent& event) {
    if (event.kind != EventKind::disc_hit || (event.disc != disc && event.other != disc) ||
        inside(event.time))
      return false;
    for (int step = 0; step * 1e-3 < event.time; ++step) {
      if (inside(step * 1e-3)) return true;
    }
    return false;
  });
}

TEST(OuterLine, ADiscThatMeetsAnotherThereIsOutWhereverItEnds) {
  Random random(1);
  int knocked_back = 0;
  int disagreements = 0;
  Position position;
  for (int i = 0; i < 60'000; ++i) {
    if (i % 200 == 0) position = rim_position(random);
    const Shot shot = sample_wild(FreeArc(position), random).shot;
    const Outcome predicted = predict(position.discs, shot, {});
    // It is rare, so the predictor picks out the shots that are worth the table's time.
    if (i % 100 != 0 &&
        std::ranges::none_of(rule(position, predicted).discs, &RuledDisc::knocked_back))
      continue;
    Trace trace;
    const Outcome outcome = play_on_table(position.discs, shot, {}, trace);
    const Ruling ruling = rule(position, outcome);
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (hit_after_reaching_the_line(trace, disc)) {
        ASSERT_NE(ruling.discs[disc].fate, Fate::board) << i;
      } else if (disc < position.discs.size()) {
        ASSERT_FALSE(outcome[disc].hit_on_line) << i;
      }
      knocked_back += int{ruling.discs[disc].knocked_back()};
      disagreements += int{outcome[disc].hit_on_line != predicted[disc].hit_on_line};
    }
  }
  EXPECT_GE(knocked_back, 3);
  EXPECT_LE(disagreements, 3);
}

TEST(OuterLine, AShooterThatHitsAsItLeavesItsStartStays) {
  const Position position = position_with({{{0, -270}, 1}});
  for (const Outcome& outcome : {predict(position.discs, north_from(0, 3000), {}),
                                 play_on_table(position.discs, north_from(0, 3000), {})}) {
    EXPECT_EQ(outcome.back().impacts, 1);
    EXPECT_EQ(rule(position, outcome).discs.back().points(), 5);
  }
}

TEST(OuterLine, AKnockedBackDiscIsNoTwentyAndDoesNotReachTheMiddle) {
  const DiscOutcome sunk{
      .at = {0, 0}, .ending = Ending::hole, .in_play = true, .hit_on_line = true};
  const DiscOutcome struck{.at = {150, 0}, .ending = Ending::surface, .in_play = true};
  const Ruling ruling = rule(position_with({{{100, 100}, 1}}), {struck, sunk});
  EXPECT_EQ(ruling.discs[1].fate, Fate::line);
  EXPECT_EQ(ruling.next.twenties[0], 0);
  EXPECT_EQ(rule(position_with({{{100, 100}, 0}}), {struck, sunk}).reason, Reason::short_of_middle);
}

TEST(OuterLine, AStartMayBeAnywhereThatTouchesIt) {
  const Position position = position_with({});
  for (const double side : {-1, 1}) {
    EXPECT_EQ(start_fault(position, {0, -304.8 + side * 16.675}), std::nullopt);
    EXPECT_THAT(in_english(start_fault(position, {0, -304.8 + side * 16.68}).value()),
                testing::HasSubstr("within 16.675"));
  }
}

TEST(OuterLine, FreeStartsAreLegalAtEveryDepthAndASlipKeepsItsDepth) {
  Random random(2);
  for (int i = 0; i < 3000; ++i) {
    const Position position = rim_position(random);
    const FreeArc arc(position);
    const Millimetres forward = random.uniform(-20, 20);
    const Vec2 start = arc.free_start(random.uniform(-1, 1), forward);
    ASSERT_EQ(start_fault(position, start), std::nullopt);
    const Shot slipped =
        executed_shot(shot_towards(start, {0, 0}, 900), {.place = 30}, draw_slip(random), arc);
    ASSERT_EQ(start_fault(position, slipped.start), std::nullopt);
    ASSERT_NEAR(forward_of(slipped.start), forward_of(start), 1e-6);
  }
}

}  // namespace

}  // namespace crokinole
