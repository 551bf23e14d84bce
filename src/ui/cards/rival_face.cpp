#include "src/ui/cards/rival_face.hpp"

#include <algorithm>
#include <vector>
#include "src/ui/cards/portraits.hpp"

namespace crokinole {

namespace {

std::vector<Patch> eyes_of(const Portrait& portrait, Mood mood) {
  const auto [x, y] = std::pair(portrait.eye.x, portrait.eye.y);
  const Rgb ink = portrait.eye_colour;
  switch (mood) {
    case Mood::thinking:
      return {oval({x + 2.5, y - 2.5}, {3.4, 3.4}, ink),
              oval({(portrait.in_profile ? x : kFaceSize - x) + 2.5, y - 2.5}, {3.4, 3.4}, ink),
              oval({72, 24}, {3, 3}, kFaceCream), oval({80, 17}, {5, 5}, kFaceCream)};
    case Mood::pleased:
      return {both(oval({x - 2.4, y}, {4, 1.7}, ink, -40)),
              both(oval({x + 2.4, y}, {4, 1.7}, ink, 40))};
    case Mood::put_out:
      return {both(oval({x, y + 1}, {3, 2.6}, ink)), both(oval({x, y - 4}, {7, 1.7}, ink, 25))};
    case Mood::calm: break;
  }
  return {both(oval(portrait.eye, {3.4, 3.4}, ink))};
}

void draw_patch(const Canvas& canvas, Rect square, const Patch& patch, bool flipped) {
  std::vector<Vec2> corners;
  for (const Vec2 corner : patch.corners)
    corners.push_back(
        square.at((flipped ? kFaceSize - corner.x : corner.x) / kFaceSize, corner.y / kFaceSize));
  if (cross(corners[1] - corners[0], corners[2] - corners[0]) < 0) std::ranges::reverse(corners);
  canvas.polygon(corners, Colour::hex(patch.colour));
}

}  // namespace

bool draw_rival_face(const Canvas& canvas, Vec2 centre, Units radius, std::string_view name,
                     Mood mood) {
  const Portrait* portrait = portrait_of(name);
  if (portrait == nullptr) return false;
  const Rect square = Rect::around(centre, 2 * radius, 2 * radius);
  const auto draw = [&](const std::vector<Patch>& patches) {
    for (const Patch& patch : patches) {
      draw_patch(canvas, square, patch, false);
      if (patch.mirrored && !portrait->in_profile) draw_patch(canvas, square, patch, true);
    }
  };
  canvas.dot(centre, radius, Colour::hex(portrait->backdrop));
  draw(portrait->patches);
  draw(eyes_of(*portrait, mood));
  return true;
}

}  // namespace crokinole
