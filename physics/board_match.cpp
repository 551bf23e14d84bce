#include "physics/board_match.hpp"
#include <algorithm>
#include "physics/boards.hpp"

namespace crokinole {

Material matched_board(const BoardMeasures& measures) {
  Material material = material_of(measures.wooden_pegs ? Board::old : Board::tournament);
  material.disc_grip = material_of(Board::tournament).disc_grip;
  material.friction =
      std::clamp(2 * measures.slide_length / (kGravity * square(measures.slide_time)),
                 kFrictionRange.low, kFrictionRange.high);
  // The two discs leave at speeds in the ratio (1 - e) / (1 + e), and slide as the squares of them.
  const double speeds = std::min(1.0, std::sqrt(measures.shooter_slide / measures.target_slide));
  material.disc_restitution = (1 - speeds) / (1 + speeds);
  return material;
}

}  // namespace crokinole
