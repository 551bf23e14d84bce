#include "ai/scenes.hpp"

#include "ai/sampler.hpp"

namespace crokinole {

Position random_position(Mode mode, std::size_t discs, Random& random) {
  Position position = opening_position(mode);
  position.turn = random.below(position.lineup().turns);
  while (position.discs.size() < discs) {
    const Millimetres radius = random.uniform(0, kOuterLine);
    const Vec2 at = direction_at(random.uniform(-kPi, kPi)) * radius;
    if (!resting_fault(at, position.discs))
      position.discs.push_back({at, position.discs.size() % position.lineup().sides});
  }
  return position;
}

Scene random_scene(Mode mode, std::size_t discs, Random& random) {
  while (true) {
    const Situation situation{.position = random_position(mode, discs, random)};
    const FreeArc arc(situation.position);
    if (arc.blocked()) continue;
    const std::vector<Candidate> candidates = direct_shots(situation, {arc}, 1, random);
    return {situation.position, candidates[random.below(candidates.size())].shot};
  }
}

}  // namespace crokinole
