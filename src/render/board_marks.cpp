#include "src/render/board_marks.hpp"

#include "physics/hole.hpp"
#include "physics/slide.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"

namespace crokinole {

namespace {

/// A side's colour, dark enough to show on maple.
Colour on_wood(Side side) {
  return side == 2 ? Colour::hex(0xffffff) : kSidePaint[side];
}

Millimetres distance_to_contact(const Position& position, const Shot& shot) {
  Millimetres nearest = kNever;
  for (const Vec2 peg : kPegs)
    nearest = std::min(nearest, distance_to_touch(shot.start, shot.heading(), peg, kPegReach));
  for (const Disc& disc : position.discs)
    nearest =
        std::min(nearest, distance_to_touch(shot.start, shot.heading(), disc.at, kDiscDiameter));
  return nearest;
}

}  // namespace

PerDisc<Side> sides_in_shot(const Position& position) {
  PerDisc<Side> sides;
  for (const Disc& disc : position.discs) sides.push_back(disc.side);
  if (sides.size() < kMaxDiscs) sides.push_back(position.side());
  return sides;
}

void BoardMarks::arc(const Position& position) const {
  constexpr int kPieces = 24;
  std::vector<Vec2> points;
  for (int i = -kPieces; i <= kPieces; ++i)
    points.push_back(view.to_canvas(start_at(position.seat(), kHalfArc * i / kPieces)));
  canvas.path(points, on_wood(position.side()).faded(position.side() == 2 ? 0.55 : 0.36),
              view.size_of(11));
}

void BoardMarks::aim(const Position& position, const Shot& shot, const Hand& hand,
                     const Material& material, AimHelp help) const {
  constexpr Millimetres kPointer = 70;
  const Millimetres contact = distance_to_contact(position, shot);
  // With nothing to hit, the line ends at the hole if it is on it.
  const Millimetres edge = distance_to_edge(shot.start, shot.heading());
  const Millimetres end =
      contact < edge ? contact : std::min(edge, distance_to_hole(shot.start, shot.heading()));
  const Millimetres length = help == AimHelp::none ? kPointer : end;
  const auto along = [&](Degrees turn, Millimetres sideways, Millimetres distance) {
    return view.to_canvas(shot.start + left_of(shot.heading()) * sideways +
                          rotated(shot.heading(), to_radians(turn)) * distance);
  };

  for (const double deviations : {2.0, 1.0}) {
    const Degrees spread = std::min(60.0, deviations * hand.angle_at(shot.speed()));
    if (spread <= 0) break;
    canvas.triangle(along(0, 0, 0), along(hand.angle_bias - spread, 0, length),
                    along(hand.angle_bias + spread, 0, length), kWhite.faded(0.24));
  }
  canvas.dashes(along(0, 0, 0), along(0, 0, length), kInk.faded(0.85), 1.8);
  if (help != AimHelp::none && contact == length)
    canvas.ring(along(0, 0, length), view.size_of(kDiscRadius), kInk.faded(0.85), 1.5);
  if (help == AimHelp::whole_result) result(position, shot, material);
}

void BoardMarks::gauge(Vec2 at, double power, double mark) const {
  constexpr int kPieces = 40;
  const Units radius = view.size_of(kDiscRadius) + 11;
  const auto point = [&](double share, Units outwards) {
    return view.to_canvas(at) + direction_at(kPi / 2 + 2 * kPi * share) * (radius + outwards);
  };
  canvas.ring(view.to_canvas(at), radius, kPanel.faded(0.8), 9);
  std::vector<Vec2> filled;
  for (int i = 0; i <= kPieces && power > 0; ++i) filled.push_back(point(power * i / kPieces, 0));
  canvas.path(filled, kAccent, 5);
  canvas.line(point(mark, -6), point(mark, 8), kWhite, 2.5);
}

void BoardMarks::result(const Position& position, const Shot& shot,
                        const Material& material) const {
  Trace trace;
  const Outcome outcome = play_on_table(position.discs, shot, material, trace);
  const PerDisc<Side> sides = sides_in_shot(position);
  trails(trace, trace.duration, sides);
  for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
    if (!outcome[disc].in_play) continue;
    const Vec2 at = outcome[disc].at;
    const Vec2 point =
        view.to_canvas(outcome[disc].ending == Ending::hole
                           ? Vec2(0, 0)
                           : (outcome[disc].ending == Ending::ditch ? at * 1.07 : at));
    painter.disc_icon(point, view.size_of(kDiscRadius), sides[disc], 0.42);
    canvas.ring(point, view.size_of(kDiscRadius), on_wood(sides[disc]), 1.4);
  }
}

void BoardMarks::trails(const Trace& trace, Seconds time, const PerDisc<Side>& sides) const {
  for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc) {
    const std::vector<Leg>& legs = trace.legs[disc];
    for (std::size_t leg = 0; leg + 1 < legs.size() && legs[leg].time < time; ++leg) {
      const Vec2 end = trace.state_at(disc, std::min(time, legs[leg + 1].time)).at;
      if (end != legs[leg].at)
        canvas.line(view.to_canvas(legs[leg].at), view.to_canvas(end),
                    on_wood(sides[disc]).faded(0.6), view.size_of(2.6));
    }
  }
}

void BoardMarks::tag(Vec2 at, std::string_view text, Type type, Colour colour,
                     double opacity) const {
  const Units height = type_height(type) * 1.3;
  const Rect plate = Rect::around(
      view.to_canvas(at), std::min(canvas.text_width(text, type), view.size_of(520)) + 0.8 * height,
      height);
  canvas.fill(plate, kPanel.faded(0.9 * opacity), height / 2);
  canvas.text(plate.inset(0.3 * height, 0), text, type, colour.faded(opacity), Align::centre);
}

}  // namespace crokinole
