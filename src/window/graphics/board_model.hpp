#pragma once

#include <vector>

#include "src/scene/finishes.hpp"
#include "src/window/graphics/program.hpp"
#include "src/window/graphics/target.hpp"
#include "src/window/graphics/vertices.hpp"

namespace crokinole {

/// The empty board on its cloth, as shapes turned on a lathe.
///
/// There is no depth buffer: seen from anywhere above, the parts can be drawn in one fixed order.
class BoardModel {
 public:
  BoardModel();

  /// Fills the target that is being painted.
  void draw(const Lens& lens, Finish finish) const;

 private:
  /// A point of a part's cross-section: x is out from the hole, and y is up.
  struct Bend {
    Vec2 at;
    Vec2 normal;
  };
  /// A range of the vertices.
  struct Part {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// With the solid on the right of the way through `profile`.
  static Part lathe(const std::vector<Bend>& profile, int sides, std::vector<glm::vec4>& vectors);
  void draw_frame(Part part, const Wood& wood, double gloss, Millimetres floor) const;

  Program cloth_shader_{kClothShader};
  Program frame_shader_{kFrameShader};
  Program surface_shader_{kSurfaceShader};
  Target grain_;
  Vertices vertices_{Vertices::Each::vertex, 2};
  Part cloth_, ditch_, inner_wall_, hole_floor_, hole_wall_, edge_, surface_, rail_;
};

}  // namespace crokinole
