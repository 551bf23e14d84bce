#include "src/render/board_painter.hpp"

#include <fmt/format.h>

#include "rules/zones.hpp"

namespace crokinole {

namespace {

/// The row of sprites in sprites.frag.
constexpr std::size_t kPegSprite = 4;
constexpr std::size_t kShadowSprite = 5;
constexpr std::size_t kFirstFaceSprite = 6;
constexpr int kSprites = 10;
constexpr int kSpritePixels = 256;
constexpr double kSpriteReach = 1.15;

/// Shadows fall away from the light in the upper left.
constexpr Vec2 kShadowDirection{0.6, 0.8};

/// How far from the hole a picture can show.
constexpr Millimetres kPictureReach = kBoardRadius + 40;

}  // namespace

BoardPainter::BoardPainter(const Canvas& canvas) : canvas_(canvas) {
  sprites_.paint({kSprites * kSpritePixels, kSpritePixels}, [](const Uniforms& uniforms) {
    uniforms.set("reach", {kSpriteReach});
    for (Side side = 0; side < kMaxSides; ++side) {
      uniforms.set(fmt::format("paints[{}]", side).c_str(),
                   {kSidePaint[side].r, kSidePaint[side].g, kSidePaint[side].b});
    }
  });
  sprites_.make_mipmaps();
}

void BoardPainter::shade_board(ShadedTexture& texture, const Placing& placing) {
  texture.paint(placing.size, [&](const Uniforms& uniforms) {
    uniforms.set("centre", {placing.centre.x, placing.centre.y});
    uniforms.set("pixel", {1 / placing.per_mm});
    uniforms.set("lines", {kFifteenLine, kTenLine, kOuterLine});
    uniforms.set("line_width", {kLineWidth});
    uniforms.set("hole", {kHoleRadius});
    uniforms.set("surface", {kSurfaceRadius});
    uniforms.set("ditch", {kSurfaceRadius + kDitchWidth});
    uniforms.set("rail", {kBoardRadius});
  });
}

void BoardPainter::backdrop(const Camera& camera) {
  if (!painting_) return;
  const Placing placing{canvas_.pixels(), camera.project({0, 0}) * canvas_.pixels_per_unit(),
                        camera.size_of(1) * canvas_.pixels_per_unit()};
  if (placing != placing_) shade_board(backdrop_, placing_ = placing);
  backdrop_.copy_to_window();
  quadrant_lines(camera);
}

Camera BoardPainter::picture(Rect rect, Millimetres span) {
  if (!picture_) {
    constexpr int kPixels = 1280;
    shade_board(picture_.emplace(fragment_shader("board.frag")),
                {{kPixels, kPixels}, Vec2(kPixels / 2.0), kPixels / (2 * kPictureReach)});
    picture_->make_mipmaps();
  }
  const Camera camera = Camera::close_up(rect, {0, 0}, span);
  const double width = span / (2 * kPictureReach);
  canvas_.image(picture_->id(), Rect::around(Vec2(0.5), width, width * rect.h / rect.w), rect,
                span > 2 * kBoardRadius ? rect.w / 2 : 10);
  canvas_.clip(rect);
  quadrant_lines(camera);
  canvas_.unclip();
  return camera;
}

void BoardPainter::ring_values(const Camera& camera) const {
  const Rect board = camera.outline();
  if (board.w < 250) return;
  const auto write = [&](Vec2 offset, Points points) {
    canvas_.text(Rect::around(board.centre() + offset * camera.size_of(1), 60, 40),
                 std::to_string(points), board.w > 600 ? Type::strong : Type::label,
                 kInk.faded(0.42), Align::centre);
  };
  write({0, -kHoleRadius - camera.length_of(board.w > 600 ? 14 : 9)}, kTwenty);
  for (const Millimetres across :
       {0.62 * kFifteenLine, (kFifteenLine + kTenLine) / 2, (kTenLine + kOuterLine) / 2}) {
    for (const double side : {-1, 1}) write({side * across, 0}, zone_points({across, 0}));
  }
  // Discs and labels lie over them.
  canvas_.start_layer();
}

// Drawn apart from the wood, like the pegs, so that they follow the board as it turns.
void BoardPainter::quadrant_lines(const Camera& camera) const {
  for (int line = 0; line < 4; ++line) {
    const Vec2 outwards = direction_at(to_radians(45 + 90 * line));
    canvas_.line(camera.project(outwards * kTenLine), camera.project(outwards * kOuterLine),
                 Colour::hex(0x3f2716).faded(0.92), camera.size_of(0.9 * kLineWidth));
  }
}

void BoardPainter::sprite(std::size_t index, Vec2 centre, Units radius, Colour tint, Vec2 tilt,
                          Vec2 right) const {
  // A tilted disc is foreshortened along the direction of its tilt.
  const double sine_squared = std::min(length_squared(tilt), 0.9);
  const auto foreshortened = [&](Vec2 axis) {
    if (sine_squared < 1e-6) return axis;
    return axis -
           tilt * (glm::dot(axis, tilt) / length_squared(tilt) * (1 - std::sqrt(1 - sine_squared)));
  };
  const Units reach = radius * kSpriteReach;
  canvas_.image(sprites_.id(), Rect{0, 0, 1, 1}.column(index, kSprites, 0), centre,
                foreshortened(right * reach), foreshortened(left_of(right) * reach), tint);
}

void BoardPainter::disc(const Camera& camera, const DiscSprite& disc) const {
  const Vec2 centre = camera.project(disc.at);
  const Units radius =
      camera.size_of(kDiscRadius) * disc.size * (1 + (disc.height > 0 ? 0.18 : 0.05) * disc.height);
  const double light = 1 + 0.26 * std::min(0.0, disc.height);
  sprite(disc.side, centre, radius, {light, light, light, disc.opacity}, camera.seen(disc.tilt));
  sprite(kFirstFaceSprite + disc.side, centre, radius, {light, light, light, disc.opacity},
         camera.seen(disc.tilt), camera.seen(direction_at(disc.turn)));
  if (disc.marked <= 0) return;

  canvas_.dot(centre, radius, kPanel.faded(0.45 * disc.marked));
  canvas_.ring(centre, radius * (1.7 - 0.45 * disc.marked),
               Colour::hex(0xb3261a).faded(disc.marked), 2.5);
  for (const Vec2 arm : {Vec2(0.45, 0.45), Vec2(0.45, -0.45)}) {
    canvas_.line(centre - arm * radius, centre + arm * radius, kWhite.faded(disc.marked),
                 0.2 * radius);
  }
}

void BoardPainter::pieces(const Camera& camera, DiscSprites discs) const {
  std::ranges::stable_sort(discs, {}, &DiscSprite::height);
  const auto shadow = [&](Vec2 at, Millimetres radius, Millimetres fall, double darkness) {
    sprite(kShadowSprite, camera.project(at) + kShadowDirection * camera.size_of(fall),
           camera.size_of(radius), kWhite.faded(darkness));
  };
  for (const DiscSprite& each : discs) {
    const bool in_hole = each.height < 0 && glm::length(each.at) < kHoleRadius;
    const double lift = std::max(0.0, each.height);
    shadow(each.at, 1.16 * kDiscRadius * each.size, 3.4 + 12 * lift,
           (in_hole ? 1 + each.height : 1) * (0.55 - 0.25 * lift) * each.opacity);
  }
  for (const Vec2 peg : kPegs) {
    for (const Millimetres fall : {2.5, 6.0}) shadow(peg, 1.25 * kPegRadius, fall, 0.32);
  }
  for (const Vec2 peg : kPegs)
    sprite(kPegSprite, camera.project(peg), camera.size_of(kPegRadius), kWhite);
  for (const DiscSprite& each : discs) disc(camera, each);
}

void BoardPainter::disc_icon(Vec2 centre, Units radius, Side side, double opacity) const {
  // The faint rim keeps a black disc visible on a dark card.
  canvas_.dot(centre, radius + 1,
              kText.faded((kSidePaint[side].r + kSidePaint[side].b < 0.5 ? 0.5 : 0.16) * opacity));
  for (const std::size_t layer : {side, kFirstFaceSprite + side})
    sprite(layer, centre, radius, kWhite.faded(opacity));
}

}  // namespace crokinole
