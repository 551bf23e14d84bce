#include "src/ui/board/label_painter.hpp"

#include <utility>

#include "src/scene/clear_place.hpp"

namespace crokinole {

namespace {

Rect kept_in(Rect room, Rect rect) {
  return {std::clamp(rect.x, room.x, std::max(room.x, room.right() - rect.w)),
          std::clamp(rect.y, room.y, std::max(room.y, room.bottom() - rect.h)), rect.w, rect.h};
}

class LabelPainter {
 public:
  LabelPainter(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
               const DiscSprites& discs)
      : canvas_(canvas),
        painter_(painter),
        camera_(camera),
        room_(camera.room()),
        large_(camera.board_size() > 600),
        taken_(boxes_in_play(camera, discs)) {}

  void banner(const BoardLabel& label, const std::optional<Rect>& banner_room) {
    if (std::exchange(bannered_, true)) return;
    const Units foot = camera_.project(camera_.far_side(kOuterLine), kDiscThickness).y - 2;
    const bool grand = large_ && label.cheered && (banner_room || foot > 90);
    const Type type = grand ? Type::score : (large_ ? Type::heading : Type::strong);
    const Type lesser = large_ ? Type::body : Type::small;
    const Units line = canvas_.height_of(type) * (label.aside.empty() ? 1.3 : 1);
    const Units height = line + (label.aside.empty() ? 0 : canvas_.height_of(lesser) + 5);
    const Units icon = label.cheered ? 0.27 * height : 0;
    const Units words =
        std::max(canvas_.text_width(label.text, type), canvas_.text_width(label.aside, lesser));
    const Units width =
        std::min(words + 2.8 * icon + 0.7 * height + 2, banner_room.value_or(room_).w - 8);
    const Units down = std::max(std::min(foot - height / 2, (foot + camera_.outline().y) / 2),
                                std::max(height / 2, room_.y - 10 + std::min(height / 2, 24.0)));
    const Rect rect = Rect::around(
        banner_room ? banner_room->centre() : Vec2(room_.centre().x, down), width, height);
    taken_.push_back(rect);

    const Units rounding = std::min(height / 2, 22.0);
    canvas_.fill(rect, kPanel.faded(0.94 * label.opacity), rounding);
    if (!label.aside.empty()) canvas_.outline(rect, label.colour.faded(label.opacity), rounding, 2);
    Rect inside = rect.inset(0.3 * height, label.aside.empty() ? 0 : 1);
    if (label.cheered)
      painter_.disc_icon(inside.cut_left(2 * icon, 0.8 * icon).centre(), icon * label.opacity,
                         *label.cheered);
    canvas_.name(inside.cut_top(line), label.text, type, label.colour.faded(label.opacity),
                 Align::centre);
    if (!label.aside.empty())
      canvas_.name(inside.cut_top(canvas_.height_of(lesser)), label.aside, lesser,
                   kText.faded(label.opacity), Align::centre);
  }

  void beside_disc(const BoardLabel& label) {
    const Type type = large_ ? Type::body : Type::small;
    const Vec2 size = size_of(label, type);
    const Rect disc = camera_.box_of(label.at, kDiscRadius + 3, kDiscThickness);
    if (!room_.holds(disc.centre())) return;
    // A label at the edge of the board goes outwards, where it hides nothing in play.
    const double first =
        glm::length(label.at) > kOuterLine - kDiscDiameter && camera_.faced(label.at).y > 0 ? 1
                                                                                            : -1;
    for (const Vec2 way : {Vec2(0, first), Vec2(0, -first), Vec2(1, 0), Vec2(-1, 0), Vec2(1, first),
                           Vec2(-1, first), Vec2(1, -first), Vec2(-1, -first)}) {
      const Rect rect =
          Rect::around(disc.centre() + way * (size + Vec2(disc.w, disc.h)) / 2.0, size.x, size.y);
      const Rect kept = kept_in(room_, rect);
      if (take(kept)) return plate(kept, label, type);
    }
  }

  /// Along the rail, clear of the discs in the ditch, and never upside down.
  void on_rail(const BoardLabel& label) {
    const Vec2 size = size_of(label, Type::small);
    const Vec2 rail = label.at * (kBoardRadius - 4);
    const Vec2 outwards = glm::normalize(camera_.step_seen(rail, label.at));
    const Vec2 wanted =
        camera_.project(rail, kRailHeight) - outwards * (size.y / 2 - (large_ ? 10 : 1));
    const Radians angle = angle_of(left_of(outwards.y > 0.1 ? -outwards : outwards));
    const Rect box = Rect::around(wanted, size.x, size.y).turned(wanted, angle);
    const Rect kept = kept_in(room_.inset(-2, -2).within(canvas_.bounds()), box);
    const Vec2 centre = kept.centre();
    // In a close view the seat is out of sight.
    if (glm::distance(centre, wanted) > 2 * size.y || !take(kept)) return;
    canvas_.laid(centre, direction_at(angle), left_of(direction_at(angle)), [&] {
      plate(Rect::around(canvas_.bounds().centre(), size.x, size.y), label, Type::small);
    });
  }

 private:
  [[nodiscard]] Vec2 size_of(const BoardLabel& label, Type type) const {
    const Units height = canvas_.height_of(type) * 1.3;
    return {std::min(canvas_.text_width(label.text, type) + 0.8 * height, room_.w - 16), height};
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

  const Canvas& canvas_;
  const BoardPainter& painter_;
  const Camera& camera_;
  Rect room_;
  bool large_;
  bool bannered_ = false;
  std::vector<Rect> taken_;
};

}  // namespace

void paint_labels(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                  const BoardScene& scene, const std::optional<Rect>& banner_room) {
  LabelPainter labels(canvas, painter, camera, scene.discs);
  // A banner has only one place, so it goes first and the others make way.
  for (const BoardLabel& label : scene.labels) {
    if (label.place == BoardLabel::Place::banner) labels.banner(label, banner_room);
  }
  for (const BoardLabel& label : scene.labels) {
    if (label.place == BoardLabel::Place::beside_disc) labels.beside_disc(label);
    if (label.place == BoardLabel::Place::rail) labels.on_rail(label);
  }
}

}  // namespace crokinole
