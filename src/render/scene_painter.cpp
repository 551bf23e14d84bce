#include "src/render/scene_painter.hpp"

#include "src/render/line_call.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

namespace {

struct MarkPainter {
  const Canvas& canvas;
  const BoardPainter& painter;
  const Camera& camera;

  /// A line stays visible on the smallest board.
  [[nodiscard]] Units width_of(Millimetres width) const {
    return std::max(std::min(width, 1.2), camera.size_of(width));
  }

  void operator()(const mark::Stroke& stroke) const {
    std::vector<Vec2> points;
    for (const Vec2 at : stroke.points) points.push_back(camera.project(at));
    if (!stroke.dashed) return canvas.path(points, stroke.colour, width_of(stroke.width));
    for (std::size_t i = 1; i < points.size(); ++i)
      canvas.dashes(points[i - 1], points[i], stroke.colour, width_of(stroke.width));
  }

  void operator()(const mark::Wedge& wedge) const {
    const auto [a, b, c] = wedge.corners;
    canvas.triangle(camera.project(a), camera.project(b), camera.project(c), wedge.colour);
  }

  void operator()(const mark::Ring& ring) const {
    canvas.ring(camera.project(ring.at), camera.size_of(ring.radius), ring.colour,
                width_of(ring.width));
  }

  void operator()(const mark::Spot& spot) const {
    canvas.dot(camera.project(spot.at), width_of(spot.radius), spot.colour);
  }

  void operator()(const mark::Ghost& ghost) const {
    const auto [at, side] = ghost.disc;
    painter.disc_icon(camera.project(at), camera.size_of(kDiscRadius), side, 0.42);
    (*this)(mark::Ring{at, kDiscRadius, on_wood(side), 1.3});
  }

  void operator()(const mark::SwayGauge& gauge) const {
    const Vec2 centre = camera.project(gauge.at);
    const Units radius = camera.size_of(gauge.radius);
    const Units dot = std::max(3.5, 0.11 * radius);
    const Units reach = radius - dot - 1;
    const auto point = [&](Vec2 error) {
      return centre - error / std::max(1.0, glm::length(error)) * reach;
    };
    const bool clean = glm::length(gauge.error) <= gauge.clean;
    canvas.dot(centre, radius, kPanel.faded(0.86));
    canvas.ring(centre, radius, kQuiet.faded(0.7), 1);
    for (const Vec2 arm : {Vec2(reach, 0), Vec2(0, reach)})
      canvas.line(centre - arm, centre + arm, kQuiet.faded(0.18));
    canvas.dot(centre, gauge.clean * reach + dot / 2, kGood.faded(clean ? 0.75 : 0.3));
    canvas.ring(centre, gauge.clean * reach + dot / 2, kGood, 1.5);
    canvas.line(point(gauge.tail), point(gauge.error), kAccent.faded(0.45), dot);
    canvas.dot(point(gauge.error), dot, clean ? kWhite : kAccent);
  }

  void operator()(const mark::Gauge& gauge) const {
    constexpr int kPieces = 40;
    const Vec2 centre = camera.project(gauge.at);
    const Units radius = camera.size_of(kDiscRadius) + 11;
    const auto point = [&](double share, Units outwards) {
      return centre + direction_at(kPi / 2 + 2 * kPi * share) * (radius + outwards);
    };
    canvas.ring(centre, radius, kPanel.faded(0.8), 9);
    std::vector<Vec2> filled;
    for (int i = 0; i <= kPieces && gauge.power > 0; ++i)
      filled.push_back(point(gauge.power * i / kPieces, 0));
    canvas.path(filled, kAccent, 5);
    canvas.line(point(gauge.open_twenty, -6), point(gauge.open_twenty, 8), kWhite, 2.5);
  }
};

/// Places labels one by one, each where it is clear of those before.
class LabelPainter {
 public:
  LabelPainter(const Canvas& canvas, const Camera& camera)
      : canvas_(canvas), camera_(camera), board_(camera.outline()) {}

  void paint(const BoardLabel& label) {
    const bool large = board_.w > 600;
    if (label.place == BoardLabel::Place::rail) return on_rail(label);
    if (label.place == BoardLabel::Place::banner) {
      const Type type = large ? Type::heading : Type::strong;
      const Vec2 size = size_of(label, type);
      const Units down =
          std::max(size.y / 2, camera_.size_of(kBoardRadius - kSurfaceRadius - kDitchWidth / 2));
      if (const Rect rect = Rect::around(board_.at(0.5, 0) + Vec2(0, down), size.x, size.y);
          take(rect))
        plate(rect, label, type);
      return;
    }
    const Type type = large ? Type::body : Type::small;
    const Vec2 size = size_of(label, type);
    // A label at the edge of the board goes outwards, where it hides nothing in play.
    const double first =
        glm::length(label.at) > kOuterLine - 1 && camera_.seen(label.at).y > 0 ? 1 : -1;
    for (const Vec2 way : {Vec2(0, first), Vec2(0, -first), Vec2(1, 0), Vec2(-1, 0)}) {
      const Rect rect = Rect::around(
          camera_.project(label.at) + way * (size / 2.0 + camera_.size_of(kDiscRadius + 5)), size.x,
          size.y);
      const Rect kept{std::clamp(rect.x, board_.x, std::max(board_.x, board_.right() - rect.w)),
                      std::clamp(rect.y, board_.y, std::max(board_.y, board_.bottom() - rect.h)),
                      rect.w, rect.h};
      if (take(kept)) return plate(kept, label, type);
    }
  }

 private:
  [[nodiscard]] Vec2 size_of(const BoardLabel& label, Type type) const {
    const Units height = canvas_.height_of(type) * 1.3;
    return {std::min(canvas_.text_width(label.text, type) + 0.8 * height, board_.w - 16), height};
  }

  bool take(Rect rect) {
    if (std::ranges::any_of(taken_, [&](const Rect& other) { return other.meets(rect); }))
      return false;
    taken_.push_back(rect);
    return true;
  }

  void plate(Rect rect, const BoardLabel& label, Type type) const {
    canvas_.fill(rect, kPanel.faded(0.9 * label.opacity), rect.h / 2);
    canvas_.name(rect.inset(0.3 * rect.h, 0), label.text, type, label.colour.faded(label.opacity),
                 Align::centre);
  }

  /// Along the rail, clear of the discs in the ditch, and never upside down.
  void on_rail(const BoardLabel& label) {
    const Vec2 size = size_of(label, Type::small);
    const Vec2 seen = camera_.seen(label.at);
    const Units overhang = board_.w > 600 ? std::min({board_.x, board_.y, 8.0}) : 0;
    const Vec2 centre = board_.centre() + seen * (board_.w / 2 - size.y / 2 + overhang);
    const Radians angle = angle_of(left_of(seen.y > 0.1 ? -seen : seen));
    if (!take(Rect::around(centre, size.x, size.y).turned(centre, angle))) return;
    canvas_.turned(centre, angle, [&] {
      plate(Rect::around(canvas_.bounds().centre(), size.x, size.y), label, Type::small);
    });
  }

  const Canvas& canvas_;
  const Camera& camera_;
  Rect board_;
  std::vector<Rect> taken_;
};

}  // namespace

void paint_scene(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                 const BoardScene& scene) {
  const MarkPainter marks{canvas, painter, camera};
  for (const Mark& mark : scene.under_discs) std::visit(marks, mark);
  painter.pieces(camera, scene.discs);
  for (const Mark& mark : scene.over_discs) std::visit(marks, mark);
  LabelPainter labels(canvas, camera);
  for (const BoardLabel& label : scene.labels) labels.paint(label);
  if (scene.line_call) draw_line_call(canvas, camera, *scene.line_call);
}

}  // namespace crokinole
