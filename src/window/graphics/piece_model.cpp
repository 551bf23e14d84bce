#include "src/window/graphics/piece_model.hpp"

#include <functional>

#include "src/scene/solid.hpp"
#include "src/window/graphics/opengl.hpp"

namespace crokinole {

namespace {

/// In place of a side's mark; `piece.frag` knows them by these numbers.
constexpr double kRubber = 4;
constexpr double kBrass = 5;

/// In the camera's turned frame.
struct Solid {
  Vec3 centre;
  Millimetres radius;
  Millimetres thickness;
  Millimetres rounding;
  Colour colour;
  double face;
  Vec3 axis{0, 0, 1};
  /// Where the top of its mark points.
  Vec3 north{0, 1, 0};
  bool dark_mark = false;
};

Solid solid_of(const DiscSprite& disc, Paint paint, Radians turn) {
  const Vec2 tilt = rotated(disc.tilt, turn);
  const Radians angle = glm::length(tilt);
  const Vec2 down = angle > 0 ? tilt / angle : Vec2(1, 0);
  const Vec2 north = direction_at(kPi / 2 + disc.turn + turn);
  const Vec3 downhill(down * std::cos(angle), -std::sin(angle));
  return {.centre = {rotated(disc.at, turn), disc.height + kDiscThickness / 2},
          .radius = kDiscRadius * disc.size,
          .thickness = kDiscThickness * disc.size,
          .rounding = 3.9 * disc.size,
          .colour = colour_of(paint).towards(kPanel, 0.4 * disc.marked).faded(disc.opacity),
          .face = static_cast<double>(disc.side),
          .axis = {down * std::sin(angle), std::cos(angle)},
          .north = downhill * glm::dot(north, down) +
                   Vec3(left_of(down), 0) * glm::dot(north, left_of(down)),
          .dark_mark = is_pale(paint)};
}

/// `part` is the height of the floor for a shadow, and else 1 for a solid and -1 for its
/// reflection.
void add(const Solid& solid, double part, std::vector<glm::vec4>& vectors) {
  const Colour& colour = solid.colour;
  vectors.emplace_back(solid.centre, part);
  vectors.emplace_back(solid.axis, solid.face);
  vectors.emplace_back(solid.north, solid.dark_mark ? 1 : 0);
  vectors.emplace_back(solid.radius - solid.rounding, solid.thickness / 2 - solid.rounding,
                       solid.rounding, 0);
  vectors.emplace_back(square(colour.r), square(colour.g), square(colour.b), colour.a);
}

/// Farthest first. For upright cylinders that do not overlap, this order is exact.
void sort_by_depth(const Pose& pose, std::vector<Solid>& solids) {
  const Vec2 focus = rotated(pose.focus, pose.turn);
  const double backwards = std::cos(pose.pitch);
  const bool from_above = backwards < 0.2;
  std::ranges::stable_sort(solids, std::greater(), [&](const Solid& solid) {
    if (from_above) return -solid.centre.z;
    const Vec2 at = Vec2(solid.centre) - focus;
    // A disc that is carried off passes over all the others.
    const Millimetres carried =
        solid.face < kRubber ? std::max(0.0, solid.centre.z - kPegHeight) : 0;
    return pose.nearness * length_squared(at) + 2 * backwards * at.y - 20 * carried;
  });
}

}  // namespace

PieceModel::Batch PieceModel::batch(const Lens& lens, const DiscSprites& discs,
                                    const Paints& paints, bool reflections) {
  constexpr Millimetres kSleeve = 18.5;
  const Pose& pose = lens.camera.pose();
  std::vector<Solid> solids;
  for (const Vec2 peg : kPegs) {
    const Vec2 at = rotated(peg, pose.turn);
    solids.push_back({{at, kSleeve / 2}, kPegRadius, kSleeve, 0.9, Colour::hex(0x26211f), kRubber});
    solids.push_back(
        {{at, kPegHeight - 3}, kPegRadius - 1.4, 6, 2.9, Colour::hex(0xd9a23c), kBrass});
  }
  for (const DiscSprite& disc : discs)
    solids.push_back(solid_of(disc, paints[disc.side], pose.turn));
  sort_by_depth(pose, solids);

  Batch batch{lens};
  const bool mirrored = reflections && pose.pitch < to_radians(70);
  for (const Solid& solid : solids) {
    const Millimetres out = glm::length(Vec2(solid.centre));
    if (solid.face == kBrass || out > kDitchRadius || (out < kHoleRadius && solid.centre.z < 1))
      continue;
    add(solid, out > kSurfaceRadius ? -kDitchDepth : 0, batch.shadows);
    if (mirrored && out < kSurfaceRadius) add(solid, -1, batch.solids);
  }
  for (const Solid& solid : solids) add(solid, 1, batch.solids);
  return batch;
}

void PieceModel::draw(const Batch& batch) const {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  shadow_shader_.use(batch.lens);
  squares_.draw_squares(batch.shadows);
  piece_shader_.use(batch.lens);
  squares_.draw_squares(batch.solids);
}

void PieceModel::draw_icons(PixelSize pixels) const {
  constexpr Millimetres kCell = 2 * kIconReach * kDiscRadius;
  const Rect cells{0, 0, kCell * kPaintNames.size(), kCell * kMaxSides};
  const Camera camera = Camera::close_up(cells, {}, cells.w);
  std::vector<glm::vec4> vectors;
  for (std::size_t paint = 0; paint < kPaintNames.size(); ++paint) {
    for (Side side = 0; side < kMaxSides; ++side)
      add(solid_of({camera.unproject((Vec2(paint, side) + 0.5) * kCell), side},
                   static_cast<Paint>(paint), 0),
          1, vectors);
  }
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  piece_shader_.use({camera, cells, pixels});
  squares_.draw_squares(vectors);
}

}  // namespace crokinole
