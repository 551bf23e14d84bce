#include "src/scene/shot_marks.hpp"

#include <utility>

#include "physics/hole.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"

namespace crokinole {

namespace {

Millimetres distance_to_contact(const Position& position, const Shot& shot) {
  Millimetres nearest = kNever;
  for (const Vec2 peg : kPegs)
    nearest = std::min(nearest, distance_to_touch(shot.start, shot.heading(), peg, kPegReach));
  for (const Disc& disc : position.discs)
    nearest =
        std::min(nearest, distance_to_touch(shot.start, shot.heading(), disc.at, kDiscDiameter));
  return nearest;
}

/// In a shot, the shooter comes after the position's discs.
Side side_of(DiscIndex disc, const Position& position) {
  return disc < position.discs.size() ? position.discs[disc].side : position.side();
}

}  // namespace

Colour on_wood(Side side) {
  return side == 2 ? kWhite : kSidePaint[side];
}

void mark_arc(Marks& marks, const Position& position) {
  constexpr int kPieces = 24;
  mark::Stroke arc{.colour = on_wood(position.side()).faded(position.side() == 2 ? 0.55 : 0.36),
                   .width = 11};
  for (int i = -kPieces; i <= kPieces; ++i)
    arc.points.push_back(start_at(position.seat(), kHalfArc * i / kPieces));
  marks.emplace_back(std::move(arc));
}

void mark_aim(Marks& marks, const Position& position, const Shot& shot, const Hand& hand,
              const Material& material, AimHelp help) {
  constexpr Millimetres kPointer = 70;
  const Millimetres contact = distance_to_contact(position, shot);
  // With nothing to hit, the line ends at the hole if it is on it.
  const Millimetres edge = distance_to_edge(shot.start, shot.heading());
  const Millimetres end =
      contact < edge ? contact : std::min(edge, distance_to_hole(shot.start, shot.heading()));
  const Millimetres length = help == AimHelp::none ? kPointer : end;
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
  marks.emplace_back(mark::Stroke{{shot.start, tip(0)}, kInk.faded(0.85), 1.7, true});
  if (help != AimHelp::none && contact == length)
    marks.emplace_back(mark::Ring{tip(0), kDiscRadius, kInk.faded(0.85), 1.4});
  if (help == AimHelp::whole_result) mark_result(marks, position, shot, material);
}

void mark_result(Marks& marks, const Position& position, const Shot& shot,
                 const Material& material) {
  Trace trace;
  const Outcome outcome = play_on_table(position.discs, shot, material, trace);
  mark_trails(marks, position, trace, trace.duration);
  for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
    const auto [at, ending, in_play] = outcome[disc];
    const Vec2 rest =
        ending == Ending::hole ? Vec2(0, 0) : (ending == Ending::ditch ? at * 1.07 : at);
    if (in_play) marks.emplace_back(mark::Ghost{{rest, side_of(disc, position)}});
  }
}

void mark_trails(Marks& marks, const Position& position, const Trace& trace, Seconds time) {
  for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc) {
    const std::vector<Leg>& legs = trace.legs[disc];
    for (std::size_t leg = 0; leg + 1 < legs.size() && legs[leg].time < time; ++leg) {
      const Vec2 end = trace.state_at(disc, std::min(time, legs[leg + 1].time)).at;
      if (end != legs[leg].at)
        marks.emplace_back(
            mark::Stroke{{legs[leg].at, end}, on_wood(side_of(disc, position)).faded(0.6), 2.6});
    }
  }
}

}  // namespace crokinole
