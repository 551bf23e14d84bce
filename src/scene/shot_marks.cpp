#include "src/scene/shot_marks.hpp"

#include <utility>

#include "physics/hole.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"
#include "src/scene/aim_path.hpp"
#include "src/scene/contrast.hpp"

namespace crokinole {

namespace {

/// In a shot, the shooter comes after the position's discs.
Side side_of(DiscIndex disc, const Position& position) {
  return disc < position.discs.size() ? position.discs[disc].side : position.side();
}

std::vector<Vec2> arc_points(Seat seat, Millimetres forward) {
  constexpr int kPieces = 24;
  std::vector<Vec2> points;
  for (int i = -kPieces; i <= kPieces; ++i)
    points.push_back(moved_forward(start_at(seat, kHalfArc * i / kPieces), forward));
  return points;
}

}  // namespace

void mark_arc(Marks& marks, const Position& position) {
  marks.emplace_back(mark::Stroke{.points = arc_points(position.seat(), 0),
                                  .ink = glowing(on_wood(position.side()).faded(0.3)),
                                  .width = 9});
  marks.emplace_back(mark::Stroke{arc_points(position.seat(), 0), on_wood(position.side()), 3});
}

void mark_start_limits(Marks& marks, const Position& position) {
  for (const Millimetres forward : {-kLineReach, kLineReach})
    marks.emplace_back(mark::Stroke{.points = arc_points(position.seat(), forward),
                                    .ink = on_wood(position.side()),
                                    .width = 1.5});
}

void mark_aim(Marks& marks, const Position& position, const Shot& shot, const Hand& hand,
              const Material& material, AimHelp help) {
  constexpr Millimetres kPointer = 70;
  AimPath path = aim_path(position, shot, material);
  if (help == AimHelp::none) path.points = {shot.start, shot.start + shot.heading() * kPointer};
  const Millimetres length = glm::distance(shot.start, path.points[1]);
  const auto tip = [&](Degrees turn) {
    return shot.start + rotated(shot.heading(), to_radians(turn)) * length;
  };
  for (const double deviations : {2.0, 1.0}) {
    const Degrees spread = std::min(60.0, deviations * hand.angle_at(shot.speed()));
    if (spread <= 0) break;
    marks.emplace_back(
        mark::Wedge{{shot.start, tip(hand.angle_bias - spread), tip(hand.angle_bias + spread)},
                    kWhite.faded(0.24)});
  }
  marks.emplace_back(mark::Stroke{path.points, kInk.faded(kMarkOpacity), 1.7, true});
  if (help != AimHelp::none && path.end <= AimPath::End::rest)
    marks.emplace_back(mark::Ring{path.points.back(), kDiscRadius, kInk.faded(kMarkOpacity),
                                  path.end == AimPath::End::contact ? 1.6 : 1});
  if (help == AimHelp::whole_result) mark_result(marks, position, shot, material);
}

void mark_result(Marks& marks, const Position& position, const Shot& shot,
                 const Material& material) {
  Trace trace;
  const Outcome outcome = play_on_table(position.discs, shot, material, trace);
  mark_trails(marks, position, trace, trace.duration);
  for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
    const Vec2 at = outcome[disc].at;
    const Ending ending = outcome[disc].ending;
    const Vec2 rest =
        ending == Ending::hole ? Vec2(0, 0) : (ending == Ending::ditch ? at * 1.07 : at);
    if (outcome[disc].in_play) marks.emplace_back(mark::Ghost{{rest, side_of(disc, position)}});
  }
}

void mark_other_shot(Marks& marks, const Position& position, const Shot& shot,
                     const Material& material, Colour colour) {
  Marks own;
  mark_result(own, position, shot, material);
  marks.emplace_back(mark::Ring{shot.start, kDiscRadius + 2, colour, 2.5});
  for (const Mark& each : own) {
    if (const auto* stroke = std::get_if<mark::Stroke>(&each))
      marks.emplace_back(mark::Stroke{stroke->points, colour, 2.6, true});
    if (const auto* ghost = std::get_if<mark::Ghost>(&each))
      marks.emplace_back(mark::Ring{ghost->disc.at, kDiscRadius, colour, 2.5});
  }
}

void mark_trails(Marks& marks, const Position& position, const Trace& trace, Seconds time) {
  for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc) {
    const std::vector<Leg>& legs = trace.legs[disc];
    for (std::size_t leg = 0; leg + 1 < legs.size() && legs[leg].time < time; ++leg) {
      const Vec2 end = trace.state_at(disc, std::min(time, legs[leg + 1].time)).at;
      if (end != legs[leg].at)
        marks.emplace_back(mark::Stroke{
            {legs[leg].at, end}, on_wood(side_of(disc, position)).faded(kMarkOpacity), 2.2});
    }
  }
}

}  // namespace crokinole
