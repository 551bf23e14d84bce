#include "src/ui/board/scene_painter.hpp"

#include "src/scene/contrast.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/easing.hpp"
#include "src/ui/board/label_painter.hpp"
#include "src/ui/board/line_call.hpp"

namespace crokinole {

namespace {

struct MarkPainter {
  const Canvas& canvas;
  const BoardPainter& painter;
  const Camera& camera;

  [[nodiscard]] Colour shade(const Ink& ink) const {
    if (!ink.side) return ink.colour;
    const Paint paint = painter.paint_of(*ink.side);
    return (paint == Paint::white ? kWhite : colour_of(paint)).faded(ink.colour.a);
  }

  [[nodiscard]] Colour line_shade(const Ink& ink) const {
    return ink.glows ? shade(ink) : dark_enough_for_wood(shade(ink));
  }

  /// A line on the wood, which narrows with distance. It stays visible on the smallest board.
  void ribbon(std::span<const Vec2> line, Colour colour, Millimetres width) const {
    std::vector<Vec2> points;
    std::vector<Units> widths;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const Vec2 along =
          line[std::min(i + 1, line.size() - 1)] - line[i - std::min<std::size_t>(i, 1)];
      if (along == Vec2(0, 0)) continue;
      const Vec2 ahead = glm::normalize(camera.step_seen(line[i], along));
      const Vec2 across = camera.step_seen(line[i], left_of(glm::normalize(along)) * width);
      points.push_back(camera.project(line[i]));
      widths.push_back(std::max(std::min(width, 1.2), std::abs(cross(ahead, across))));
    }
    canvas.ribbon(points, widths, colour);
  }

  /// Clockwise from the side nearest the viewer, for this share of the way round.
  [[nodiscard]] std::vector<Vec2> arc(Vec2 centre, Millimetres radius, double share = 1) const {
    const int pieces = std::clamp(static_cast<int>(camera.size_of(1.5 * radius, centre)), 8, 96);
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i)
      points.push_back(centre - rotated(camera.far_side(radius), -2 * kPi * share * i / pieces));
    return points;
  }

  void operator()(const mark::Stroke& stroke) const {
    if (!stroke.dashed) return ribbon(stroke.points, line_shade(stroke.ink), stroke.width);
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      const Vec2 from = stroke.points[i - 1];
      const Vec2 to = stroke.points[i];
      canvas.dashes(camera.project(from), camera.project(to), line_shade(stroke.ink),
                    std::max(1.2, camera.size_of(stroke.width, to)));
    }
  }

  void operator()(const mark::Wedge& wedge) const {
    const auto [a, b, c] = wedge.corners;
    canvas.triangle(camera.project(a), camera.project(b), camera.project(c), wedge.colour);
  }

  void operator()(const mark::Ring& ring) const {
    ribbon(arc(ring.at, ring.radius), line_shade(ring.ink), ring.width);
  }

  void operator()(const mark::Spot& spot) const {
    std::vector<Vec2> corners = arc(spot.at, std::max(spot.radius, camera.length_of(1.2, spot.at)));
    corners.pop_back();
    for (Vec2& corner : corners) corner = camera.project(corner);
    canvas.polygon(corners, shade(spot.ink));
  }

  /// The disc itself is drawn with the real ones.
  void operator()(const mark::Ghost& ghost) const {
    (*this)(mark::Ring{ghost.disc.at, kDiscRadius, on_wood(ghost.disc.side), 1.3});
  }

  void operator()(const mark::Spark& spark) const {
    const Vec2 head = camera.project(Vec2(spark.head), spark.head.z);
    const Units radius = std::max(1.3, camera.size_of(1.5, Vec2(spark.head)));
    canvas.line(camera.project(Vec2(spark.tail), spark.tail.z), head, shade(spark.ink.faded(0.6)),
                1.3 * radius);
    canvas.dot(head, radius, shade(spark.ink));
  }

  /// It is never smaller than so many canvas units, and so grows with the interface.
  void operator()(const mark::BeatRing& ring) const {
    // Dark on light shows on any wood, and on the rail.
    constexpr Colour kGreen = Colour::hex(0x0b5f34);
    const Millimetres unit = std::max(1.0, camera.length_of(1, ring.at));
    const Millimetres closed = std::max(kDiscRadius + 5, 13 * unit);
    const auto circle = [&](Millimetres radius, Millimetres width, double opacity) {
      ribbon(arc(ring.at, radius), kWhite.faded(0.9 * opacity), (width + 2.5) * unit);
      ribbon(arc(ring.at, radius), kGreen.faded(opacity), width * unit);
    };
    (*this)(mark::Spot{ring.at, closed,
                       kGood.towards(kWhite, ring.flash).faded(0.3 + 0.6 * ring.flash)});
    circle(closed, 2 + 2 * ring.flash, 1);
    // It fades in, so that the eye stays on the one that has just closed.
    if (ring.open) circle(closed + 72 * unit * *ring.open, 3.5, progress(1 - *ring.open, 0, 0.3));
  }

  void operator()(const mark::Gauge& gauge) const {
    // It must clear the disc's top, which hides more of the wood the lower the eye is.
    const Millimetres unit = std::max(0.8, camera.length_of(1, gauge.at));
    const Millimetres radius = kDiscRadius + 11 * unit + 5 * std::cos(camera.pose().pitch);
    ribbon(arc(gauge.at, radius), kPanel.faded(0.8), 9 * unit);
    if (gauge.power > 0) ribbon(arc(gauge.at, radius, gauge.power), kAccent, 5 * unit);
    ribbon(std::array{arc(gauge.at, radius - 6 * unit, gauge.open_twenty).back(),
                      arc(gauge.at, radius + 8 * unit, gauge.open_twenty).back()},
           kWhite, 2.5 * unit);
  }

  /// On a disc that is about to be removed.
  void cross_out(const DiscSprite& disc) const {
    const Vec2 face = camera.unproject(camera.project(disc.at, disc.height + kDiscThickness));
    ribbon(arc(disc.at, kDiscRadius * (1.7 - 0.45 * disc.marked)),
           dark_enough_for_wood(Colour::hex(0xb3261a)).faded(disc.marked), 2.5);
    for (const Radians angle : {kPi / 4, -kPi / 4}) {
      const Vec2 arm = rotated(camera.far_side(0.62 * kDiscRadius), angle);
      ribbon(std::array{face - arm, face + arm}, kWhite.faded(disc.marked), 0.2 * kDiscRadius);
    }
  }
};

DiscSprites with_ghosts(const BoardScene& scene) {
  DiscSprites discs = scene.discs;
  for (const Mark& each : scene.under_discs) {
    if (const auto* ghost = std::get_if<mark::Ghost>(&each))
      discs.emplace_back(lying(ghost->disc)).opacity = 0.4;
  }
  return discs;
}

}  // namespace

void paint_scene(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                 const BoardScene& scene, const SceneRoom& room) {
  const MarkPainter marks{canvas, painter, camera};
  canvas.clip(room.clip.value_or(canvas.bounds()));
  for (const Mark& mark : scene.under_discs) std::visit(marks, mark);
  painter.pieces(camera, with_ghosts(scene));
  for (const DiscSprite& disc : scene.discs) {
    if (disc.marked > 0) marks.cross_out(disc);
  }
  for (const Mark& mark : scene.over_discs) std::visit(marks, mark);
  canvas.unclip();
  paint_labels(canvas, painter, camera, scene, room.banner);
  if (scene.line_call)
    draw_line_call(canvas, camera, scene, colour_of(painter.paint_of(scene.line_call->side)));
}

}  // namespace crokinole
