#include "src/scene/ditch.hpp"

namespace crokinole {

namespace {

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

}  // namespace

void add_to_ditch(const Ruling& ruling, DiscSprites& ditch) {
  for (const RuledDisc& disc : ruling.discs) {
    if (goes_to_ditch(disc.fate))
      ditch.push_back({.at = free_place(disc.at, ditch), .side = disc.side, .height = -1});
  }
}

DiscSprites ditch_at(const GameTree& tree, NodeId node) {
  const int round = tree.match(node).standing.round;
  std::vector<NodeId> turns;
  for (; node != kRoot && tree.before(node).standing.round == round; node = tree.parent(node))
    turns.push_back(node);
  DiscSprites ditch;
  std::for_each(turns.rbegin(), turns.rend(),
                [&](NodeId turn) { add_to_ditch(tree.turn(turn).ruling, ditch); });
  return ditch;
}

DiscSprites sprites_after(const GameTree& tree, NodeId turn) {
  const Ruling& ruling = tree.turn(turn).ruling;
  DiscSprites sprites = ditch_at(tree, tree.parent(turn));
  add_to_ditch(ruling, sprites);
  std::ranges::copy(sprites_of(counted_position(tree.before(turn).standing, ruling.next).discs),
                    std::back_inserter(sprites));
  return sprites;
}

DiscSprites sprites_at(const GameTree& tree, NodeId node) {
  DiscSprites sprites = ditch_at(tree, node);
  std::ranges::copy(sprites_of(tree.match(node).position.discs), std::back_inserter(sprites));
  return sprites;
}

}  // namespace crokinole
