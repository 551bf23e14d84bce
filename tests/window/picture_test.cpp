#include <epoxy/gl.h>
#include <fmt/format.h>
#include <imgui.h>

#include <regex>

#include "tests/support/games.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

class AtTheSeat : public WindowTest {
 protected:
  void settle() {
    run_until([&] { return !app().top().board().gliding(); });
  }

  /// What the last frame shows at a point of the board.
  [[nodiscard]] Colour colour_at(Vec2 at, Millimetres height = 0) const {
    const glm::ivec2 pixel = camera().project(at, height) * app().canvas().scale();
    std::array<float, 3> rgb{};
    glReadPixels(pixel.x, app().canvas().pixels().height - 1 - pixel.y, 1, 1, GL_RGB, GL_FLOAT,
                 rgb.data());
    return {rgb[0], rgb[1], rgb[2]};
  }

  void finger(std::uint32_t type, SDL_FingerID id, Vec2 point) {
    const Rect bounds = app().canvas().bounds();
    SDL_Event event{.tfinger = {.type = type,
                                .touchId = 7,
                                .fingerId = id,
                                .x = static_cast<float>(point.x / bounds.w),
                                .y = static_cast<float>(point.y / bounds.h)}};
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    frames(1);
  }
};

TEST_F(AtTheSeat, ThePictureIsWhereTheCameraSaysInBothViews) {
  paint(Painting::always);
  const Vec2 disc(150, 60);
  start_game(position_with({{disc, 1}}));
  for (int view = 0; view < 2; ++view) {
    const Colour face = colour_at(disc + Vec2(8, 0), kDiscThickness);
    const Colour wood = colour_at(disc - Vec2(kDiscRadius + 3, 0));
    EXPECT_GT(face.b, face.r + 0.2);
    EXPECT_GT(wood.r, wood.b + 0.2);
    EXPECT_LT(colour_at({-kTenLine, 0}).r, colour_at({-kTenLine - 3, 0}).r - 0.2);
    EXPECT_LT(colour_at({0, -kSurfaceRadius - 30}, -kDitchDepth).r, 0.4);
    keys("c");
    settle();
  }
}

TEST_F(AtTheSeat, TheMouseAndTheKeysOrbitAndZoomAndOneKeyReturns) {
  start_game();
  const Camera home = camera();
  const auto and_back = [&](const std::function<void()>& go_back) {
    settle();
    const Camera strayed = camera();
    go_back();
    settle();
    EXPECT_EQ(camera(), home);
    return strayed;
  };
  move_to(on_canvas({0, 0}));
  xdotool("mousedown 3 mousemove_relative 100 30 mouseup 3");
  EXPECT_GT(and_back([&] { keys("x"); }).pose().turn, 0.3);
  xdotool("click --repeat 3 --delay 1 4");
  EXPECT_GT(and_back([&] { click("View"); }).size_of(1, {0, 0}), 1.4 * home.size_of(1, {0, 0}));
  keys("q q shift+e equal");
  const Camera by_keys = and_back([&] { keys("x"); });
  EXPECT_NEAR(by_keys.pose().turn, to_radians(15), 1e-9);
  EXPECT_GT(by_keys.pose().pitch, home.pose().pitch);
  EXPECT_EQ(game().cursor, kRoot);
}

TEST_F(AtTheSeat, TwoFingersZoomAndDoNotShoot) {
  start_game();
  const Camera home = camera();
  finger(SDL_FINGERDOWN, 1, {700, 400});
  finger(SDL_FINGERDOWN, 2, {800, 400});
  finger(SDL_FINGERMOTION, 1, {650, 450});
  finger(SDL_FINGERMOTION, 2, {850, 350});
  finger(SDL_FINGERUP, 2, {850, 350});
  finger(SDL_FINGERMOTION, 1, {650, 700});
  finger(SDL_FINGERUP, 1, {650, 700});
  EXPECT_GT(camera().size_of(1, {0, 0}), 1.8 * home.size_of(1, {0, 0}));
  EXPECT_EQ(game().cursor, kRoot);
}

TEST_F(AtTheSeat, AFinishAndAColourAreKeptAndPlayedWith) {
  paint(Painting::always);
  frames();
  const Colour maple = colour_at({0, kBoardRadius - 9}, kRailHeight);
  for (const char* label : {"Settings", "Your table…", "Birch and green", "Blue"}) click(label);
  restart();
  EXPECT_GT(colour_at({0, kBoardRadius - 9}, kRailHeight).g, maple.g + 0.15);
  click("More");
  click("Start");
  const Colour own = colour_at(start_at(Seat::south, 0) + Vec2(-9, 0), kDiscThickness);
  EXPECT_GT(own.b, own.r + 0.2);
}

TEST_F(AtTheSeat, AHiddenWindowDrawsNothing) {
  paint(Painting::always);
  start_game();
  SDL_HideWindow(SDL_GL_GetCurrentWindow());
  frames();
  const int drawn = ImGui::GetFrameCount();
  frames(5);
  EXPECT_EQ(ImGui::GetFrameCount(), drawn);
  SDL_ShowWindow(SDL_GL_GetCurrentWindow());
  frames();
  EXPECT_GT(ImGui::GetFrameCount(), drawn);
}

TEST_F(AtTheSeat, EveryShaderIsAlsoWebGl2) {
  for (const ShaderFiles& files :
       {kGrainShader, kClothShader, kFrameShader, kSurfaceShader, kShadowShader, kPieceShader})
    EXPECT_EQ(error_of([&] { const Program program(files, Dialect::webgl); }), "no error");
}

TEST_F(WindowTest, AShaderThatTheDriverRejectsIsAnError) {
  EXPECT_THAT(error_of([] { const Program program({"cover.vert", "absent.frag"}); }),
              testing::HasSubstr("rejected the shader absent.frag"));
}

// GLSL leaves smoothstep undefined unless its first edge is the lower. This finds the edges that
// are two numbers, or one name with a number added or taken away.
TEST(Shaders, HaveNoSmoothstepWithReversedEdges) {
  const std::regex call(R"(smoothstep\(([a-zA-Z]*)([-+ 0-9.]*), \1([-+ 0-9.]*),)");
  const auto value = [](std::string number) {
    std::erase(number, ' ');
    return number.empty() ? 0 : std::stod(number);
  };
  int calls = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(Path(CROKINOLE_SOURCE) / "assets/shaders")) {
    const std::string text = contents(file.path());
    for (std::sregex_iterator each(text.begin(), text.end(), call), end; each != end;
         ++each, ++calls)
      EXPECT_LT(value((*each)[2]), value((*each)[3])) << each->str();
  }
  EXPECT_GT(calls, 10);
}

// Not a check, but for `scripts/screenshots --motion`: three shots from close by, frame by frame.
TEST_F(AtTheSeat, DISABLED_FramesOfWoodInMotion) {
  const Position target = position_with({{{200, -120}, 1}});
  const Vec2 start = start_at(Seat::south, 0);
  for (const auto& [name, position, shot, sight] :
       {std::tuple("twenty", opening_position(Mode::singles), shot_towards(start, {4, 0}, 960),
                   Vec2(0, 0)),
        {"lip-out", opening_position(Mode::singles), shot_towards(start, {7, 0}, 1080), Vec2(0, 0)},
        {"takeout", target, shot_towards(start, {200, -120}, 2600), Vec2(300, 20)}}) {
    start_game(position);
    move_to(on_canvas(sight));
    xdotool("click --repeat 9 --delay 1 4");
    settle();
    line_up(shot);
    keys("space");
    for (int taken = 0; taken < 72; ++taken) {
      frames(1);
      screenshot(fmt::format("{}-{:02}", name, taken));
    }
  }
}

}  // namespace

}  // namespace crokinole
