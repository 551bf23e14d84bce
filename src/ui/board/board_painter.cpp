#include "src/ui/board/board_painter.hpp"

#include "rules/zones.hpp"

namespace crokinole {

Camera BoardPainter::picture(Rect rect, Millimetres span) const {
  const double width = span / (2 * kPictureReach);
  canvas_.image(canvas_.graphics().board_picture(finish_),
                Rect::around(Vec2(0.5), width, width * rect.h / rect.w), rect,
                span > 2 * kBoardRadius ? rect.w / 2 : 10);
  return Camera::close_up(rect, {}, span);
}

void BoardPainter::picture_in(Finish finish, Rect rect) const {
  const double width = kBoardRadius / kPictureReach;
  canvas_.image(canvas_.graphics().board_picture(finish), Rect::around(Vec2(0.5), width, width),
                rect, rect.w / 2);
  const Units scale = rect.w / (2 * kBoardRadius);
  for (const Vec2 peg : kPegs)
    canvas_.dot(rect.centre() + scale * peg, scale * 1.4 * kPegRadius, kInk);
}

void BoardPainter::ring_values(const Camera& camera) const {
  const Units size = camera.board_size();
  if (size < 250 || camera.pose().pitch < to_radians(30)) return;
  const bool large = size > 600;
  const Vec2 away = camera.far_side(1);
  // The letters are laid on the wood, at their own size where they are as far off as the hole.
  const Millimetres unit = camera.length_of(1, {0, 0});
  const auto write = [&](Vec2 at, Points points) {
    if (!camera.room().inset(30, 20).holds(camera.project(at))) return;
    canvas_.laid(camera.project(at), camera.step_seen(at, -left_of(away) * unit),
                 camera.step_seen(at, -away * unit), [&] {
                   canvas_.text(Rect::around(canvas_.bounds().centre(), 60, 40),
                                std::to_string(points),
                                large ? (unit < 0.8 ? Type::heading : Type::strong) : Type::label,
                                kInk.faded(0.72), Align::centre);
                 });
  };
  write(away * (kHoleRadius + (large ? 14 : 9) * std::max(1.0, unit)), kTwenty);
  for (const Millimetres across :
       {0.58 * kFifteenLine, (kFifteenLine + kTenLine) / 2, (kTenLine + kOuterLine) / 2}) {
    for (const double side : {-1, 1})
      write(left_of(away) * (side * across), zone_points({across, 0}));
  }
  // Discs and labels lie over them.
  canvas_.start_layer();
}

void BoardPainter::disc_icon(Vec2 centre, Units radius, Side side) const {
  // The faint rim keeps a black disc visible on a dark card.
  canvas_.dot(centre, radius + 1, kText.faded(paints_[side] == Paint::black ? 0.5 : 0.16));
  Rect cell = Rect{0, 0, 1, 1.0 / kMaxSides}.column(index_of(paints_[side]), kPaintNames.size(), 0);
  cell.y = cell.h * static_cast<double>(side);
  const Units size = 2 * kIconReach * radius;
  canvas_.image(canvas_.graphics().disc_icons(), cell, Rect::around(centre, size, size), 0);
}

}  // namespace crokinole
