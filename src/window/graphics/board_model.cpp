#include "src/window/graphics/board_model.hpp"

#include "rules/mode.hpp"
#include "src/scene/solid.hpp"
#include "src/window/graphics/opengl.hpp"

namespace crokinole {

namespace {

/// Enough for a circle to be true to a tenth of a millimetre.
constexpr int kRoundSides = 128;
/// A flat part's edge is hidden, or cut round by its shader. Thin triangles are slow in software.
constexpr int kFlatSides = 32;
constexpr double kFlatOverlap = 1.012;
constexpr Vec2 kUp{0, 1};
constexpr Vec2 kOut{1, 0};
/// Must match `cloth.frag`, where the cloth fades into it.
constexpr Colour kDarkness = Colour::hex(0x080c0c);

}  // namespace

BoardModel::Part BoardModel::lathe(const std::vector<Bend>& profile, int sides,
                                   std::vector<glm::vec4>& vectors) {
  const std::size_t first = vectors.size();
  Millimetres along = 0;
  for (std::size_t band = 0; band + 1 < profile.size(); ++band) {
    const Millimetres width = glm::distance(profile[band].at, profile[band + 1].at);
    // Each band ends where it began, so the triangles that join it to the next have no area.
    for (int side = 0; side <= sides; ++side) {
      const Vec2 way = direction_at(2 * kPi * (side % sides) / sides);
      for (const std::size_t edge : {band, band + 1}) {
        const auto& [at, normal] = profile[edge];
        vectors.emplace_back(way * at.x, at.y, edge == band ? along : along + width);
        vectors.emplace_back(way * normal.x, normal.y, 0);
      }
    }
    along += width;
  }
  return {first / 2, (vectors.size() - first) / 2};
}

BoardModel::BoardModel() {
  std::vector<glm::vec4> vectors;
  const auto flat = [&](Millimetres from, Millimetres to, Millimetres height) {
    return lathe({{{from, height}, kUp}, {{to * kFlatOverlap, height}, kUp}}, kFlatSides, vectors);
  };
  constexpr Millimetres kFarthest = 2400;
  cloth_ = flat(kDitchRadius, kFarthest, -kBaseDepth);
  ditch_ = flat(kSurfaceRadius - 4, kDitchRadius, -kDitchDepth);
  hole_floor_ = flat(0, kHoleRadius + 2, -kHoleDepth);
  surface_ = flat(0, kSurfaceRadius, 0);
  hole_wall_ = lathe({{{kHoleRadius, -kHoleDepth}, -kOut}, {{kHoleRadius, 2}, -kOut}}, 48, vectors);
  edge_ = lathe({{{kSurfaceRadius - 0.6, 0}, kOut}, {{kSurfaceRadius - 0.6, -kDitchDepth}, kOut}},
                kRoundSides, vectors);

  constexpr int kTopBands = 10;
  constexpr Millimetres kRound = (kBoardRadius - kDitchRadius) / 2;
  const Vec2 middle(kDitchRadius + kRound, kRailHeight - kRound);
  inner_wall_ =
      lathe({{{kDitchRadius, -kDitchDepth}, -kOut}, {{kDitchRadius, middle.y + 1}, -kOut}},
            kRoundSides, vectors);
  std::vector<Bend> rail;
  for (int band = 0; band <= kTopBands; ++band) {
    const Vec2 normal = direction_at(kPi - kPi * band / kTopBands);
    rail.push_back({middle + normal * kRound, normal});
  }
  rail.push_back({{kBoardRadius, -kBaseDepth}, kOut});
  rail_ = lathe(rail, kRoundSides, vectors);
  vertices_.fill(vectors);

  constexpr int kGrainPixels = 1280;
  grain_.paint({kGrainPixels, kGrainPixels}, [&] {
    const Program shader(kGrainShader);
    shader.use();
    vertices_.draw_strip(0, 3);
  });
  grain_.make_mipmaps();
}

void BoardModel::draw_frame(Part part, const Wood& wood, double gloss, Millimetres floor) const {
  frame_shader_.set_colour("pale", wood.pale);
  frame_shader_.set_colour("dark", wood.dark);
  frame_shader_.set("gloss", {gloss});
  frame_shader_.set("foot", {floor});
  vertices_.draw_strip(part.first, part.count);
}

void BoardModel::draw(const Lens& lens, Finish finish) const {
  const FinishFacts& facts = kFinishFacts[index_of(finish)];
  glClearColor(static_cast<float>(kDarkness.r), static_cast<float>(kDarkness.g),
               static_cast<float>(kDarkness.b), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glBindTexture(GL_TEXTURE_2D, grain_.texture());
  glFrontFace(lens.top_row_first ? GL_CW : GL_CCW);
  glEnable(GL_CULL_FACE);
  cloth_shader_.use(lens);
  cloth_shader_.set_colour("cloth", facts.cloth);
  vertices_.draw_strip(cloth_.first, cloth_.count);

  // Edges are smoothed by fading into what was drawn before.
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const Wood bare{facts.surface.dark, facts.surface.dark.towards(facts.lines, 0.35)};
  const Wood pit{bare.dark, bare.dark};
  frame_shader_.use(lens);
  draw_frame(ditch_, facts.ditch, 0.07, -kBaseDepth);
  draw_frame(inner_wall_, facts.rail, 0.8, -kDitchDepth);
  draw_frame(hole_floor_, pit, 0, -kBaseDepth);
  draw_frame(hole_wall_, bare, 0, -kHoleDepth);
  draw_frame(edge_, bare, 0.4, -kDitchDepth);

  surface_shader_.use(lens);
  surface_shader_.set_colour("pale", facts.surface.pale);
  surface_shader_.set_colour("dark", facts.surface.dark);
  surface_shader_.set_colour("ink", facts.lines);
  vertices_.draw_strip(surface_.first, surface_.count);

  frame_shader_.use();
  draw_frame(rail_, facts.rail, 1, -kBaseDepth);
  glDisable(GL_BLEND);
  glDisable(GL_CULL_FACE);
}

}  // namespace crokinole
