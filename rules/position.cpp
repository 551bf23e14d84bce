#include "rules/position.hpp"

#include <algorithm>

#include "physics/hole.hpp"
#include "rules/zones.hpp"

namespace crokinole {

PerSide<int> Position::most_twenties() const {
  PerSide<int> most = twenties;
  for (Player each = 0; each < lineup().players; ++each) most[lineup().side[each]] += left[each];
  return most;
}

bool Position::must_hit() const {
  return std::ranges::any_of(discs, [own = side()](const Disc& disc) { return disc.side != own; });
}

Position opening_position(Mode mode, int discs_each, std::size_t first_turn) {
  Position position;
  position.mode = mode;
  const Lineup& lineup = position.lineup();
  position.turn = first_turn % lineup.turns;
  for (std::size_t turn = 0; turn < lineup.turns; ++turn)
    position.left[lineup.order[turn]] += discs_each;
  return position;
}

Position opening_position(Mode mode) {
  return opening_position(mode, lineup_of(mode).usual_discs);
}

void pass_turn(Position& position) {
  --position.left[position.player()];
  do {
    if (++position.turn == position.lineup().turns) position.turn = 0;
  } while (position.left[position.player()] == 0 && !position.round_over());
}

std::optional<Player> hammer(const Position& position) {
  std::optional<Player> last;
  for (Position rest = position; !rest.round_over(); pass_turn(rest)) {
    while (rest.left[rest.player()] == 0) rest.turn = (rest.turn + 1) % rest.lineup().turns;
    last = rest.player();
  }
  return last;
}

std::optional<Message> resting_fault(Vec2 at, const Discs& others, const Message& disc) {
  if (length_squared(at) > square(kSurfaceRadius)) return msg("{disc} is off the board", disc);
  if (zone_points(at) == 0) return msg("{disc} is on or past the outer line", disc);
  // A position does not know its board, so only what no board allows is refused.
  if (over_hole(at, HoleRule::simple)) return msg("{disc} is in the hole", disc);
  for (const Vec2 peg : kPegs) {
    const Millimetres overlap = kPegReach - glm::distance(at, peg);
    if (overlap > kOverlapAllowed) {
      return msg("{disc} overlaps the peg at ({x:.1f}, {y:.1f}) by {depth:.2f} mm", disc, peg.x,
                 peg.y, overlap);
    }
  }
  for (DiscIndex other = 0; other < others.size(); ++other) {
    const Millimetres overlap = kDiscDiameter - glm::distance(at, others[other].at);
    if (overlap > kOverlapAllowed)
      return msg("{disc} overlaps disc {other} by {depth:.2f} mm", disc, other, overlap);
  }
  return std::nullopt;
}

Position with_turn_passed(Position position) {
  if (position.left[position.player()] > 0) pass_turn(position);
  return position;
}

}  // namespace crokinole
