#include "src/scene/ditch.hpp"

#include <utility>

#include "physics/slide.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

namespace {

/// A pack is slow to play again, so only as many discs as a real round has keep their spin and
/// their speed along the ditch.
bool is_played_again(const Ruling& ruling) {
  constexpr std::size_t kMostDiscs = 24;
  return ruling.discs.size() <= kMostDiscs;
}

Vec2 thrown_to(const Ruling& ruling, const Trace& trace, DiscIndex disc) {
  for (const TraceEvent& event : trace.events) {
    if (event.kind == EventKind::ditch && event.disc == disc && is_played_again(ruling))
      return landing_of(departure_at(trace, event));
  }
  return ruling.discs[disc].at;
}

Vec2 free_place(Vec2 from, const DiscSprites& ditch) {
  const Radians angle = angle_of(from);
  const Millimetres radius = kSurfaceRadius + kDitchWidth / 2 + 6 * std::sin(1000 * angle);
  for (int step = 0; step < 360; ++step) {
    const Vec2 at = direction_at(angle + to_radians(step % 2 == 0 ? step : -step) / 2) * radius;
    const auto touches = [&](const DiscSprite& other) {
      return glm::distance(at, other.at) < kDiscDiameter;
    };
    if (std::ranges::none_of(ditch, touches)) return at;
  }
  return direction_at(angle) * radius;
}

Leavings after(Leavings leavings, const Position& before, const Turn& turn) {
  const Trace trace = is_played_again(turn.ruling) ? trace_of(before, turn) : Trace{};
  PerDisc<Radians> turns =
      is_played_again(turn.ruling) ? turns_after(leavings.turns, trace) : leavings.turns;
  while (turns.size() < turn.ruling.discs.size()) turns.push_back(0);
  add_to_ditch(turn.ruling, turns, trace, leavings.ditch);
  leavings.turns.clear();
  for (DiscIndex disc = 0; disc < turn.ruling.discs.size(); ++disc) {
    if (turn.ruling.discs[disc].fate == Fate::board) leavings.turns.push_back(turns[disc]);
  }
  return leavings;
}

/// Discs that were set up have not spun, and a shoot-out keeps none.
void fit_turns(const Discs& discs, PerDisc<Radians>& turns) {
  if (turns.size() == discs.size()) return;
  turns.clear();
  while (turns.size() < discs.size()) turns.push_back(0);
}

DiscSprites sprites_from(Leavings leavings, const Discs& discs) {
  fit_turns(discs, leavings.turns);
  for (DiscIndex disc = 0; disc < discs.size(); ++disc)
    leavings.ditch.emplace_back(lying(discs[disc])).turn = leavings.turns[disc];
  return std::move(leavings.ditch);
}

}  // namespace

void add_to_ditch(const Ruling& ruling, const PerDisc<Radians>& turns, const Trace& trace,
                  DiscSprites& ditch) {
  for (DiscIndex index = 0; index < ruling.discs.size(); ++index) {
    const RuledDisc& disc = ruling.discs[index];
    if (disc.out())
      ditch.push_back({.at = free_place(thrown_to(ruling, trace, index), ditch),
                       .side = disc.side,
                       .height = -kDitchDepth,
                       .turn = turns[index]});
  }
}

PerDisc<Radians> turns_after(const PerDisc<Radians>& before, const Trace& trace) {
  PerDisc<Radians> turns;
  for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc)
    turns.push_back((disc < before.size() ? before[disc] : 0) + trace.turn_at(disc, kNever));
  return turns;
}

Leavings leavings_at(const GameTree& tree, NodeId node) {
  const auto& [standing, position] = tree.match(node);
  std::vector<NodeId> turns;
  for (; node != kRoot && tree.before(node).standing.round == standing.round;
       node = tree.parent(node))
    turns.push_back(node);
  Leavings leavings;
  std::for_each(turns.rbegin(), turns.rend(), [&](NodeId turn) {
    const Position& before = tree.before(turn).position;
    fit_turns(before.discs, leavings.turns);
    leavings = after(std::move(leavings), before, tree.turn(turn));
  });
  fit_turns(position.discs, leavings.turns);
  return leavings;
}

DiscSprites sprites_after(const GameTree& tree, NodeId turn) {
  const auto& [standing, before] = tree.before(turn);
  return sprites_from(after(leavings_at(tree, tree.parent(turn)), before, tree.turn(turn)),
                      position_to_count({}, standing, tree.turn(turn).ruling.next).discs);
}

DiscSprites sprites_at(const GameTree& tree, NodeId node) {
  return sprites_from(leavings_at(tree, node), tree.match(node).position.discs);
}

}  // namespace crokinole
