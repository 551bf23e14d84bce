#include "src/ui/graphics/board_painter.hpp"

#include <utility>

#include "rules/zones.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

namespace {

constexpr int kIconPixels = 72;
/// How far from the hole a picture can show.
constexpr Millimetres kPictureReach = kBoardRadius + 40;

}  // namespace

BoardPainter::BoardPainter(const Canvas& canvas) : canvas_(canvas) {
  constexpr PixelSize kSize{kIconPixels * kPaintNames.size(), kIconPixels * kMaxSides};
  icons_.paint(kSize, [&] { pieces_.draw_icons(kSize); });
  icons_.make_mipmaps();
}

void BoardPainter::backdrop(const Camera& camera) {
  if (!painting_) return;
  moved_ = moved_ || camera != backdrop_painted_.lens.camera;
  // A cut to another camera is not a move.
  const double resolution = moved_ && moved_before_ ? quality_.moving_resolution() : 1;
  const glm::ivec2 pixels = glm::ceil(canvas_.pixels().as_vector() * resolution);
  const Painted wanted{{camera, canvas_.bounds(), {pixels.x, pixels.y}}, finish_};
  if (std::exchange(backdrop_painted_, wanted) != wanted)
    backdrop_.paint(wanted.lens.pixels, [&] { board_.draw(wanted.lens, finish_); });
  backdrop_.copy_to_window(canvas_.pixels());
}

bool BoardPainter::note_frame(Seconds time) {
  quality_.note(time, moved_);
  moved_before_ = std::exchange(moved_, false);
  return backdrop_painted_.lens.pixels != canvas_.pixels();
}

Camera BoardPainter::picture(Rect rect, Millimetres span) {
  if (std::exchange(picture_finish_, finish_) != finish_) {
    constexpr int kPixels = 1280;
    const Rect whole{0, 0, kPixels, kPixels};
    const Lens lens{Camera::close_up(whole, {}, 2 * kPictureReach), whole, {kPixels, kPixels}};
    picture_.paint(lens.pixels, [&] { board_.draw(lens, finish_); });
    picture_.make_mipmaps();
  }
  const double width = span / (2 * kPictureReach);
  canvas_.image(picture_.texture(), Rect::around(Vec2(0.5), width, width * rect.h / rect.w), rect,
                span > 2 * kBoardRadius ? rect.w / 2 : 10);
  return Camera::close_up(rect, {}, span);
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
                                kInk.faded(0.36), Align::centre);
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

void BoardPainter::pieces(const Camera& camera, const DiscSprites& discs) const {
  canvas_.draw_directly(
      [this, batch = PieceModel::batch({camera, canvas_.bounds(), canvas_.pixels(), false}, discs,
                                       paints_, quality_.reflections())] { pieces_.draw(batch); });
}

void BoardPainter::disc_icon(Vec2 centre, Units radius, Side side) const {
  // The faint rim keeps a black disc visible on a dark card.
  canvas_.dot(centre, radius + 1, kText.faded(paints_[side] == Paint::black ? 0.5 : 0.16));
  Rect cell = Rect{0, 0, 1, 1.0 / kMaxSides}.column(index_of(paints_[side]), kPaintNames.size(), 0);
  cell.y = cell.h * static_cast<double>(side);
  const Units size = 2 * PieceModel::kIconReach * radius;
  canvas_.image(icons_.texture(), cell, Rect::around(centre, size, size), 0);
}

}  // namespace crokinole
