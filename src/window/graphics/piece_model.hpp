#pragma once

#include "src/scene/disc_sprite.hpp"
#include "src/scene/paints.hpp"
#include "src/window/graphics/program.hpp"
#include "src/window/graphics/vertices.hpp"

namespace crokinole {

/// Discs and pegs. Each is a cylinder with rounded edges, which a shader traces on a small square,
/// so that it is smooth at any size and costs only its own pixels.
class PieceModel {
 public:
  /// One frame's pieces, ready to be drawn.
  struct Batch {
    Lens lens;
    std::vector<glm::vec4> shadows;
    /// The reflections, and then the pieces from the farthest to the nearest.
    std::vector<glm::vec4> solids;
  };

  /// The pegs and these discs.
  static Batch batch(const Lens& lens, const DiscSprites& discs, const Paints& paints,
                     bool reflections);
  void draw(const Batch& batch) const;
  /// Fills the target that is being painted with discs seen from above: a column for each paint,
  /// and a row for each side's mark. Each has a cell `kIconReach` times its size.
  void draw_icons(PixelSize pixels) const;

 private:
  Program shadow_shader_{kShadowShader};
  Program piece_shader_{kPieceShader};
  Vertices squares_{Vertices::Each::square, 5};
};

}  // namespace crokinole
