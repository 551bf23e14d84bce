// Two real shots, measured from the overhead footage in The Pudding's crokinole article.

#include <gtest/gtest.h>

#include "physics/boards.hpp"
#include "physics/random.hpp"
#include "physics/table.hpp"

namespace crokinole {

namespace {

/// The footage may be at half speed, so its friction is not known. Speeds that are scaled by this
/// give the same paths on our board, whatever the truth is.
const double kFilmedToOurs = std::sqrt(material_of(Board::tournament).friction / 0.023);

struct Filmed {
  Discs discs;
  Shot shot;
  /// The discs' and then the shooter's.
  std::vector<Ending> endings;
  /// In order, the discs and the pegs that were hit.
  std::vector<std::pair<EventKind, std::size_t>> hits;
};

/// A real slide curves by a degree or two, and each bounce magnifies that. So this tries many shots
/// within the errors of the measurement, and keeps those with the same hits and the same ending.
std::vector<Trace> replays_of(const Filmed& filmed) {
  Random random(1);
  std::vector<Trace> replays;
  for (int i = 0; i < 1500; ++i) {
    const Vec2 start = filmed.shot.start + Vec2{random.normal(), random.normal()};
    const Vec2 turned = rotated(filmed.shot.velocity, to_radians(0.19 * random.normal()));
    const Shot shot{start, turned * (kFilmedToOurs * (1 + 0.015 * random.normal()))};
    Trace trace;
    const Outcome outcome =
        play_on_table(filmed.discs, shot, material_of(Board::tournament), trace);
    decltype(filmed.hits) hits;
    for (const TraceEvent& event : trace.events) {
      if (event.kind == EventKind::disc_hit || event.kind == EventKind::peg_hit)
        hits.emplace_back(event.kind, event.other);
    }
    if (hits == filmed.hits &&
        std::ranges::equal(outcome, filmed.endings, {}, &DiscOutcome::ending))
      replays.push_back(trace);
  }
  return replays;
}

double mean_over(const std::vector<Trace>& replays, const std::function<double(const Trace&)>& of) {
  double sum = 0;
  for (const Trace& trace : replays) sum += of(trace);
  return sum / static_cast<double>(replays.size());
}

/// Of a disc, just after the trace's event with this number. The flick is number 0.
Degrees mean_direction(const std::vector<Trace>& replays, DiscIndex disc, std::size_t event) {
  return mean_over(replays, [&](const Trace& trace) {
    return to_degrees(angle_of(trace.state_at(disc, trace.events[event].time + 1e-6).velocity));
  });
}

/// As the footage would show it.
MmPerSecond mean_speed_at_the_hole(const std::vector<Trace>& replays) {
  return mean_over(replays, [](const Trace& trace) {
    return std::ranges::find(trace.events, EventKind::drop, &TraceEvent::kind)->speed /
           kFilmedToOurs;
  });
}

// Each tolerance is three standard deviations of the measurement.

TEST(FilmedShots, AThinTouchDropsTheShooterAndSendsItsTargetOffAPeg) {
  const std::vector<Trace> replays =
      replays_of({{{{36.4, -70.0}, 1}, {{-77.2, -21.8}, 0}},
                  {{-114.8, -279.9}, {234.1, 406.8}},
                  {Ending::surface, Ending::surface, Ending::hole},
                  {{EventKind::disc_hit, 0}, {EventKind::peg_hit, 7}}});
  ASSERT_GT(replays.size(), 300);
  EXPECT_NEAR(mean_direction(replays, 2, 1), 93.4, 3.3);
  EXPECT_NEAR(mean_direction(replays, 0, 1), 11.3, 2.4);
}

TEST(FilmedShots, ATakeoutComesOffTwoPegsAndReachesTheHoleAsFast) {
  const std::vector<Trace> replays =
      replays_of({{{{89.4, -3.5}, 1}, {{-62.4, 57.2}, 1}, {{-99.3, 73.9}, 0}},
                  {{-128.9, -268.6}, {593.2, 807.2}},
                  {Ending::ditch, Ending::surface, Ending::surface, Ending::hole},
                  {{EventKind::disc_hit, 0}, {EventKind::peg_hit, 1}, {EventKind::peg_hit, 0}}});
  ASSERT_GT(replays.size(), 5);
  EXPECT_NEAR(mean_direction(replays, 3, 1), 95.5, 2.1);
  EXPECT_NEAR(mean_direction(replays, 3, 2), -52.6, 2.4);
  EXPECT_NEAR(mean_direction(replays, 3, 3), -150.4, 3.3);
  EXPECT_NEAR(mean_speed_at_the_hole(replays), 276, 33);
}

}  // namespace

}  // namespace crokinole
