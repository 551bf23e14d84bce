#include "ai/proposal.hpp"
#include "ai/craft_sampler.hpp"
#include "ai/obstruction.hpp"

namespace crokinole {

std::optional<Vec2> open_spot(const Situation& situation, const Thinking& thinking,
                              const FreeArc& arc) {
  if (!thinking.spot || situation.position.must_hit()) return std::nullopt;
  const bool front = thinking.start_depth() == StartDepth::mostly_front;
  const Vec2 start = arc.free_start(*thinking.spot, front ? kLineReach : 0);
  if (obstructed({.shot = {.start = start}}, situation.position.discs)) return std::nullopt;
  return start;
}

Proposal propose(const Situation& situation, const Thinking& thinking, const FreeArc& arc,
                 int count, Random& random) {
  const Discs& discs = situation.position.discs;
  const Starts anywhere{.arc = arc, .depth = thinking.start_depth()};
  const Starts usual{
      .arc = arc, .depth = thinking.start_depth(), .spot = open_spot(situation, thinking, arc)};
  const int craft = static_cast<int>(thinking.craft * count);

  Proposal proposal;
  for (const Candidate& direct : direct_shots(situation, usual, std::max(1, count - craft), random))
    (obstructed(direct, discs) ? proposal.obstructed : proposal.candidates).push_back(direct);

  // The more lanes are shut, the more it pays to look for a way round.
  const auto shut = static_cast<double>(proposal.obstructed.size());
  const int extra =
      proposal.candidates.empty() ? count : craft + static_cast<int>(thinking.craft * shut);
  // Raising an own disc needs a start of its own.
  for (const Candidate& crafted :
       crafted_shots(situation, discs.empty() ? usual : anywhere, extra, random))
    proposal.candidates.push_back(crafted);
  return proposal;
}

}  // namespace crokinole
